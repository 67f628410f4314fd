#include "editor/book_dialog/page_form.h"

#include "editor/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gridwright {

PageForm::PageForm(Book& book) : m_book(book), m_form(makeFormLayout())
{
    QVBoxLayout* column = makePanelLayout(this);
    column->addLayout(m_form);
    column->addStretch();
    PageSetup& pages = book.pages;
    addText("bookTitle", TR("Title"), book.title);
    addText("bookAuthor", TR("Author"), book.author);
    addTrimSize();
    QWidget* margin =
        addNumber("margin", TR("Margin"), pages.margin, PageSetup::leastMargin, PageSetup::mostMargin);
    QWidget* gutter = addNumber("gutter", TR("Gutter"), pages.gutter, 0, PageSetup::mostGutter);
    setLiveToolTip(gutter, TR("It is added to the margin at the spine"));
    for (QWidget* length : {margin, gutter})
        setLive(length, "suffix", TR(" mm"));
    addNumber("puzzlesOnPage", TR("Puzzles a page"), pages.perPage, 1, PageSetup::mostOnPage);
    setLive(addNumber("answersOnPage", TR("Answers a page"), pages.answersPerPage, 0, PageSetup::mostOnPage),
            "specialValueText", TR("No answers"));
    addSwitch("landscape", TR("Landscape"), pages.isLandscape);
    addSwitch("titlePage", TR("Title page"), pages.hasTitlePage);
    addSwitch("pageNumbers", TR("Page numbers"), pages.hasPageNumbers);
    addSwitch("bands", TR("Say how hard each maze is"), book.showsBands);
    addSwitch("nameLine", TR("A line for a name"), pages.hasNameLine);
    addSwitch("seeds", TR("Seeds"), book.showsSeeds);
    showBook();
}

void PageForm::showBook()
{
    const QSignalBlocker quiet(this);
    for (const auto& show : m_showers)
        show();
}

void PageForm::addText(const char* name, const Message& label, std::string& value)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    addLiveRow(m_form, label, field);
    m_showers.emplace_back([field, &value] { field->setText(QString::fromStdString(value)); });
    connect(field, &QLineEdit::textEdited, this, [this, &value](const QString& text) {
        value = text.simplified().toStdString();
        emit edited();
    });
}

void PageForm::addTrimSize()
{
    auto* field = new QComboBox;
    field->setObjectName("trimSize");
    for (const TrimSize& trim : trimSizes())
        addLiveItem(field, trim.name);
    addLiveRow(m_form, TR("Trim size"), field);
    m_showers.emplace_back(
        [this, field] { field->setCurrentIndex(static_cast<int>(m_book.pages.trim - trimSizes().data())); });
    connect(field, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_book.pages.trim = &trimSizes()[index];
        emit edited();
    });
}

QWidget* PageForm::addNumber(const char* name, const Message& label, int& value, int least, int most)
{
    QSpinBox* field = makeNumberField(name, least, most, value);
    addLiveRow(m_form, label, field);
    m_showers.emplace_back([field, &value] { field->setValue(value); });
    connect(field, &QSpinBox::valueChanged, this, [this, &value](int number) {
        value = number;
        emit edited();
    });
    return field;
}

void PageForm::addSwitch(const char* name, const Message& label, bool& value)
{
    QCheckBox* box = makeCheckBox(name, label);
    m_form->addRow(box);
    m_showers.emplace_back([box, &value] { box->setChecked(value); });
    connect(box, &QCheckBox::toggled, this, [this, &value](bool isOn) {
        value = isOn;
        emit edited();
    });
}

} // namespace gridwright
