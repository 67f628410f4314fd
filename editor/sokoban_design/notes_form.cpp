#include "editor/sokoban_design/notes_form.h"

#include "core/base/text.h"
#include "editor/widgets/controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>

#include <utility>

namespace gridwright {

namespace {

QPlainTextEdit* makeNotesField(const char* name, const Message& purpose)
{
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    setLiveName(field, purpose);
    setLive(field, "placeholderText", purpose);
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false); // The document's history has it.
    field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    field->setMinimumHeight(2 * field->fontMetrics().lineSpacing() + 10);
    return field;
}

QLineEdit* makeLineField(const char* name, const Message& purpose)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    setLiveName(field, purpose);
    setLive(field, "placeholderText", purpose);
    setLiveToolTip(field, purpose);
    return field;
}

// A file keeps no blank lines round its notes.
Notes notesIn(const QPlainTextEdit& field)
{
    Notes notes;
    for (const QString& line : field.toPlainText().split('\n'))
        notes.push_back(line.trimmed().isEmpty() ? std::string() : line.toStdString());
    return withoutBlankEnds(std::move(notes));
}

void showNotes(QPlainTextEdit& field, const Notes& notes)
{
    QStringList lines;
    for (const std::string& note : notes)
        lines += QString::fromStdString(note);
    const QSignalBlocker quiet(field);
    field.setPlainText(lines.join('\n'));
}

} // namespace

NotesForm::NotesForm(SokobanDocument& document)
    : m_document(document),
      m_levelNotes(makeNotesField("levelNotes", TR("Notes on this level"))),
      m_title(makeLineField("collectionTitle", TR("Collection title"))),
      m_author(makeLineField("collectionAuthor", TR("Its author"))),
      m_collectionNotes(makeNotesField("collectionNotes", TR("Notes on the collection")))
{
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(5);
    layout->addWidget(makeHint(TR("This level")));
    layout->addWidget(m_levelNotes, 1);
    layout->addWidget(makeHint(TR("The whole collection")));
    layout->addLayout(makeRow({m_title, m_author}));
    layout->addWidget(m_collectionNotes, 1);

    for (const QPlainTextEdit* field : {m_levelNotes, m_collectionNotes})
        connect(field, &QPlainTextEdit::textChanged, this, [this, field] { edit(field); });
    for (const QLineEdit* field : {m_title, m_author})
        connect(field, &QLineEdit::textEdited, this, [this, field] { edit(field); });
    connect(&document, &Document::detailsChanged, this, [this] {
        if (!m_document.isEditing(m_stroke))
            showMetadata();
    });
    showMetadata();
}

void NotesForm::edit(const QWidget* field)
{
    if (std::exchange(m_typedIn, field) != field || m_document.stroke() != m_stroke)
        m_stroke = m_document.beginStroke(tr("Edit Notes"));
    Metadata metadata = m_document.metadata();
    if (field == m_levelNotes)
        metadata.levelNotes = notesIn(*m_levelNotes);
    else if (field == m_collectionNotes)
        metadata.collectionNotes = notesIn(*m_collectionNotes);
    else
        metadata.collection = {m_title->text().simplified().toStdString(),
                               m_author->text().simplified().toStdString()};
    m_document.setMetadata(metadata);
}

void NotesForm::showMetadata()
{
    const Metadata metadata = m_document.metadata();
    showNotes(*m_levelNotes, metadata.levelNotes);
    showNotes(*m_collectionNotes, metadata.collectionNotes);
    m_title->setText(QString::fromStdString(metadata.collection.title));
    m_author->setText(QString::fromStdString(metadata.collection.author));
    m_title->setCursorPosition(0);
    m_author->setCursorPosition(0);
}

} // namespace gridwright
