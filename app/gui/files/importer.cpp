#include "app/gui/files/importer.h"

#include "app/gui/files/known_games.h"
#include "core/formats/files.h"
#include "editor/document/loader.h"
#include "editor/import_dialog/import_dialog.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/notice_bar.h"

#include <QFileInfo>

namespace gridwright {

Importer::Importer(Workspace& workspace, NoticeBar& notices) : m_workspace(workspace), m_notices(notices)
{
    connect(&workspace, &QTabWidget::currentChanged, this, &Importer::showNotice);
    connect(&notices, &NoticeBar::otherReadingRequested, this, &Importer::changeReading);
    connect(&notices, &NoticeBar::readingDismissed, this, [this] {
        m_entries[m_workspace.currentPage()].notice = {};
        showNotice();
    });
}

void Importer::add(std::unique_ptr<Document> document, const Loaded& loaded, const ImportOrigin& origin)
{
    if (origin.path.isEmpty())
        document->undoStack().resetClean(); // It is in no file yet.
    announce(m_workspace.addUnsaved(std::move(document), origin.name), loaded, origin);
}

void Importer::announce(Page& page, const Loaded& loaded, const ImportOrigin& origin)
{
    if (loaded.notice.isEmpty() ||
        !m_entries.emplace(&page, Entry{loaded.import, origin, loaded.notice, &page}).second)
        return;
    connect(&page, &QObject::destroyed, this, [this](const QObject* gone) { m_entries.erase(gone); });
    showNotice();
}

void Importer::showNotice()
{
    const auto entry = m_entries.find(m_workspace.currentPage());
    m_notices.showReading(entry == m_entries.end() ? Message() : entry->second.notice, canChangeReading());
}

bool Importer::canChangeReading() const
{
    const auto entry = m_entries.find(m_workspace.currentPage());
    return entry != m_entries.end() && entry->second.import;
}

void Importer::changeReading()
{
    if (!canChangeReading())
        return;
    Entry question = m_entries.at(m_workspace.currentPage());
    question.notice = {};
    enqueue(std::move(question));
}

void Importer::ask(const Ambiguous& error, const ImportOrigin& origin)
{
    const QString name = origin.path.isEmpty() ? origin.name : QFileInfo(origin.path).fileName();
    const Entry question{error.attempt(), origin, inFile(name, error.doubt())};
    if (!error.isSlip()) {
        enqueue(question);
        return;
    }
    m_notices.addProblem(error.message());
    m_notices.offerRemedy(TR("Import It…"), [this, question] {
        m_notices.dismissProblems();
        enqueue(question);
    });
}

void Importer::enqueue(Entry question)
{
    m_questions.push_back(std::move(question));
    if (m_questions.size() == 1)
        askFirst();
}

void Importer::askFirst()
{
    const Entry& question = m_questions.front();
    auto* dialog = new ImportDialog(question.import, question.origin.name, question.notice, &m_workspace);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted)
            accept(dialog->import(), m_questions.front());
        m_questions.pop_front();
        if (!m_questions.empty())
            askFirst();
    });
    openDialog(dialog);
}

void Importer::accept(const std::shared_ptr<const Import>& import, const Entry& question)
{
    if (const KnownGame game = import->tilesLearned();
        !game.empty() && import->interpretation.reading.kind() == Kind::Sokoban)
        rememberGame(game);
    if (Page* old = question.page;
        old && old->document().undoStack().count() == 0 && old->document().path().isEmpty())
        m_workspace.remove(*old);
    Loaded loaded = loadedFrom(import);
    std::unique_ptr<Document> document = documentFor(std::move(loaded.content));
    if (!question.origin.path.isEmpty()) {
        document->setInputs({{question.origin.path, {}, loaded.loss}});
        emit accepted(question.origin.path);
    }
    add(std::move(document), loaded, question.origin);
    if (!import->hints.labels.empty() || import->hints.fixesGrid())
        m_workspace.currentPage()
            ->document()
            .undoStack()
            .resetClean(); // Closing it would lose the user's work.
}

} // namespace gridwright
