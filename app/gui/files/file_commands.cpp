#include "app/gui/files/file_commands.h"

#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "core/sokoban/validation.h"
#include "editor/document/sokoban_document.h"
#include "editor/widgets/notice_bar.h"

#include <QApplication>
#include <QPointer>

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

void FileCommands::save(Page& page, const Continuation& then)
{
    const Document& document = page.document();
    if (document.isSaving()) // It may be about to get another name.
        whenFree(page, [this, &page, then] { save(page, then); });
    else if (!document.format() || !document.format()->write)
        saveAs(page, false, then);
    else
        saveTo(page, document.path(), *document.format(), then);
}

void FileCommands::saveAs(Page& page, bool avoidsOwnFile, const Continuation& then)
{
    if (page.document().isSaving()) {
        whenFree(page, [=, this, &page] { saveAs(page, avoidsOwnFile, then); });
        return;
    }
    askWhereToSave(&page, page.document(), avoidsOwnFile,
                   [this, &page, then](const QString& path, const Format& chosen) {
                       try {
                           saveTo(page, path, formatToSaveAs(path, chosen), then);
                       } catch (const Error& error) {
                           report(page, error.message());
                       }
                   });
}

void FileCommands::close(Page& page, const Continuation& then)
{
    const Continuation remove = [this, &page, then] {
        m_workspace.remove(page);
        then();
    };
    // There may have been more edits by the end of a save. After a failure the page just stays.
    const Continuation closeLater = [this, &page, then] {
        whenFree(page, [this, &page, then] { close(page, then); });
    };
    const Continuation saveFirst = [this, &page, closeLater] {
        page.keepResults();
        save(page, closeLater);
    };
    if (page.document().isSaving()) {
        closeLater();
    } else if (page.hasUnsavedWork()) {
        m_workspace.setCurrentWidget(&page);
        askAboutUnsavedWork(&page, page.document(), page.hasUnkeptResults(), saveFirst, remove);
    } else {
        remove();
    }
}

Page* FileCommands::firstUnsettledPage() const
{
    const QList<Page*> pages = m_workspace.pages();
    const auto found = std::ranges::find_if(
        pages, [](const Page* page) { return page->hasUnsavedWork() || page->document().isSaving(); });
    return found == pages.end() ? nullptr : *found;
}

void FileCommands::saveTo(Page& page, const QString& path, const Format& format, const Continuation& then)
{
    const Document& document = page.document();
    std::optional<SaveTarget> target;
    try {
        document.requireFits(format);
        target.emplace(path, document.inputs());
    } catch (const Error& obstacle) {
        offerSaveAs(&page, obstacle.message(), [this, &page, then] { saveAs(page, true, then); });
        return;
    }
    const Continuation proceed = [=, this, &page] { write(page, *target, format, then); };
    if (const Message losses = document.lossesIn(format); !losses.isEmpty())
        confirmLosses(&page, path, losses, format.kind, proceed);
    else
        proceed();
}

void FileCommands::write(Page& page, SaveTarget target, const Format& format, const Continuation& then)
{
    const bool hasChanged = target.hasChanged();
    if (hasChanged)
        target.acceptChange();
    const Continuation begin = [=, this, &page] {
        m_notices.dismissProblems();
        page.document().save(target, format);
        then();
    };
    if (hasChanged)
        askAboutChangedFile(&page, target.path(), begin, [this, &page, then] { saveAs(page, true, then); });
    else
        begin();
}

// Several actions may be waiting for one save. Each waits in turn for any save or question that an earlier
// one began.
void FileCommands::whenFree(Page& page, const Continuation& action)
{
    if (m_workspace.indexOf(&page) < 0)
        return;
    const Continuation retry = [this, &page, action] { whenFree(page, action); };
    if (page.document().isSaving())
        page.document().afterSaving(retry);
    else if (const QWidget* dialog = QApplication::activeModalWidget())
        connect(dialog, &QObject::destroyed, &page, retry, Qt::QueuedConnection);
    else
        action();
}

// A level that the panel calls solvable is still saved without a solution unless one has been kept.
void FileCommands::announce(const Document& saved)
{
    emit this->saved(saved.path());
    emit remarked(tr("Saved."));
    m_counting.cancel();
    const auto* levels = qobject_cast<const SokobanDocument*>(&saved);
    if (!levels)
        return;
    const auto count = [collection = levels->snapshot()](const JobContext<>& context) {
        return static_cast<int>(std::ranges::count_if(collection->levels, [&](const Level& level) {
            return !context.stop.stop_requested() && problemsOf(level.board).empty() &&
                   solutionsOf(level).empty();
        }));
    };
    const auto onFinished = [this](int lacking) {
        if (lacking > 0)
            emit remarked(
                tr("Saved. %Ln level(s) without a stored solution. Shift+F5 looks for solutions to keep.",
                   nullptr, lacking));
    };
    m_counting.start(count, {.onFinished = onFinished,
                             .onFailed = [this](const Message& cause) { m_notices.addProblem(cause); }});
}

void FileCommands::report(Page& page, const Message& cause)
{
    m_notices.addProblem(TR("Not saved. %1").arg(cause));
    m_notices.offerRemedy(TR("Save As…"), [this, page = QPointer(&page)] {
        if (page && m_workspace.indexOf(page) >= 0)
            saveAs(*page, true);
    });
}

} // namespace gridwright
