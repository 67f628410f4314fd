#include "editor/draw/properties_form.h"

#include "core/base/text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/size_field.h"

#include <QLineEdit>

namespace gridwright {

PropertiesForm::PropertiesForm(Document& document, int longestSide)
    : m_document(document),
      m_rows(makeFormLayout()),
      m_title(new QLineEdit),
      m_author(new QLineEdit),
      m_size(new SizeField(longestSide)),
      m_resize(makeButton("resize", TR("Resize"), TR("Extend or cut the board at the right and the bottom"))),
      m_warning(makeLabel())
{
    m_title->setObjectName("title");
    m_author->setObjectName("author");
    addRow(TR("Title"), m_title);
    addRow(TR("Author"), m_author);
    addRow(TR("Size"), m_size);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addWidget(makeHeading(TR("Properties")));
    layout->addLayout(m_rows);
    layout->addWidget(m_warning);
    layout->addWidget(m_resize);

    for (const QLineEdit* field : {m_title, m_author}) {
        connect(field, &QLineEdit::textEdited, this, &PropertiesForm::editDetails);
        connect(field, &QLineEdit::editingFinished, this, [this] { m_isTyping = false; });
    }
    const auto confirm = [this] {
        if (proposedSize() != m_document.boardSize())
            emit sizeConfirmed(proposedSize());
    };
    connect(m_size, &SizeField::edited, this, &PropertiesForm::offerResize);
    connect(m_size, &SizeField::entered, this, confirm);
    connect(m_resize, &QPushButton::clicked, this, confirm);
    connect(&document, &Document::detailsChanged, this, &PropertiesForm::showDetails);
    connect(&document, &Document::boardChanged, this, &PropertiesForm::showSize);
    showDetails();
    showSize();
}

void PropertiesForm::addRow(const LiveText& label, QWidget* field)
{
    addLiveRow(m_rows, label, field);
}

Size PropertiesForm::proposedSize() const
{
    return m_size->value();
}

void PropertiesForm::setSizeWarning(const LiveText& text)
{
    setLiveText(m_warning, text);
    m_warning->setVisible(!text().isEmpty());
}

void PropertiesForm::editDetails()
{
    if (!std::exchange(m_isTyping, true))
        m_document.beginStroke(tr("Edit Properties"));
    m_document.setDetails(
        {m_title->text().simplified().toStdString(), m_author->text().simplified().toStdString()});
}

void PropertiesForm::showDetails()
{
    const auto show = [](QLineEdit* field, const std::string& value) {
        // Leave alone the space that has just been typed between two words.
        if (const QString text = QString::fromStdString(value); text != field->text().simplified()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    };
    show(m_title, m_document.details().title);
    show(m_author, m_document.details().author);
}

void PropertiesForm::showSize()
{
    m_isTyping = false;
    m_size->setValue(m_document.boardSize());
    m_resize->hide();
    setSizeWarning({});
}

void PropertiesForm::offerResize()
{
    m_resize->setVisible(proposedSize() != m_document.boardSize());
    setSizeWarning({});
    emit sizeProposed();
}

} // namespace gridwright
