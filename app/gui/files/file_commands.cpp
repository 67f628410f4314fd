#include "app/gui/files/file_commands.h"

#include "app/gui/files/file_dialogs.h"
#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "core/sokoban/validation.h"
#include "editor/document/sokoban_document.h"
#include "editor/widgets/notice_bar.h"

#include <QPointer>
#include <QTimer>

namespace gridwright {

FileCommands::FileCommands(Workspace& workspace, NoticeBar& notices)
    : m_workspace(workspace), m_notices(notices)
{
    connect(&workspace, &Workspace::closeRequested, this, [this](Page& page) { close(page); });
    connect(&workspace, &Workspace::pageAdded, this, [this](Page& page) {
        const Document* document = &page.document();
        connect(document, &Document::saveFailed, &page,
                [this, &page](const Message& cause) { report(page, cause); });
        connect(document, &Document::saved, this, [this, document] { announce(*document); });
    });
}

bool FileCommands::save(Page& page)
{
    const Document& document = page.document();
    if (document.isSaving()) { // It may be about to get another name.
        afterSaving(page, [this, &page] { save(page); });
        return true;
    }
    if (!document.format() || !document.format()->write)
        return saveAs(page);

    return saveTo(page, document.path(), *document.format());
}

bool FileCommands::saveAs(Page& page, bool avoidsOwnFile)
{
    if (page.document().isSaving()) {
        afterSaving(page, [this, &page] { saveAs(page); });
        return true;
    }
    try {
        const auto choice = askWhereToSave(&m_workspace, page.document(), avoidsOwnFile);
        return choice && saveTo(page, choice->path, *choice->format);
    } catch (const Error& error) {
        report(page, error.message());
        return false;
    }
}

void FileCommands::close(Page& page, const std::function<void()>& then)
{
    const Document& document = page.document();
    if (!document.isSaving() && page.hasUnsavedWork()) {
        m_workspace.setCurrentWidget(&page);
        const Answer answer = askAboutUnsavedWork(&m_workspace, document, page.hasUnkeptResults());
        if (answer == Answer::Save)
            page.keepResults();
        if (answer == Answer::Cancel || (answer == Answer::Save && !save(page)))
            return;
    }
    if (document.isSaving()) {
        // Ask again afterwards: there may have been more edits. After a failure the page just stays.
        afterSaving(page, [this, &page, then] { close(page, then); });
        return;
    }
    m_workspace.remove(page);
    if (then)
        then();
}

Page* FileCommands::firstUnsettledPage() const
{
    const QList<Page*> pages = m_workspace.pages();
    const auto found = std::ranges::find_if(
        pages, [](const Page* page) { return page->hasUnsavedWork() || page->document().isSaving(); });
    return found == pages.end() ? nullptr : *found;
}

bool FileCommands::saveTo(Page& page, const QString& path, const Format& format)
{
    Document& document = page.document();
    std::optional<SaveTarget> target;
    try {
        document.requireFits(format);
        target.emplace(path, document.inputs());
    } catch (const Error& obstacle) {
        return offerSaveAs(&m_workspace, obstacle.message()) && saveAs(page, true);
    }
    const Message losses = document.lossesIn(format);
    if (!losses.isEmpty() && !confirmLosses(&m_workspace, path, losses, format.kind))
        return false;
    if (target->hasChanged()) {
        target->acceptChange();
        if (const Answer answer = askAboutChangedFile(&m_workspace, path); answer != Answer::Save)
            return answer == Answer::SaveAs && saveAs(page, true);
    }
    m_notices.dismissProblems();
    document.save(*target, format);
    return true;
}

// Several may be waiting. One may close the page, and none may do so under a dialog that is about it.
void FileCommands::afterSaving(Page& page, const std::function<void()>& action)
{
    page.document().afterSaving([this, &page, action] {
        auto* attempts = new QTimer(&page);
        m_waiting.add(attempts);
        connect(attempts, &QTimer::timeout, this, [this, &page, action, attempts] {
            if (isAwaitingAnswer())
                return;
            attempts->stop();
            attempts->deleteLater();
            if (m_workspace.indexOf(&page) >= 0)
                action();
        });
        attempts->start(10);
    });
}

// A level that the panel calls solvable is still saved without a solution unless one has been kept.
void FileCommands::announce(const Document& saved)
{
    emit this->saved(saved.path());
    emit remarked(tr("Saved."));
    m_counting.reset();
    const auto* levels = qobject_cast<const SokobanDocument*>(&saved);
    if (!levels)
        return;
    m_counting = std::make_unique<Job>([collection = levels->snapshot()](const JobContext& context) {
        return static_cast<int>(std::ranges::count_if(collection->levels, [&](const Level& level) {
            return !context.stop.stop_requested() && problemsOf(level.board).empty() &&
                   solutionsOf(level).empty();
        }));
    });
    connect(m_counting.get(), &Job::finished, this, [this] {
        if (const int lacking = m_counting->takeResult<int>(); lacking > 0)
            emit remarked(
                tr("Saved. %Ln level(s) without a stored solution. Shift+F5 looks for solutions to keep.",
                   nullptr, lacking));
    });
}

void FileCommands::report(Page& page, const Message& cause)
{
    m_notices.addProblem(tr("Not saved. %1").arg(translated(cause)));
    m_notices.offerRemedy(tr("Save As…"), [this, page = QPointer(&page)] {
        if (page && m_workspace.indexOf(page) >= 0)
            saveAs(*page, true);
    });
}

} // namespace gridwright
