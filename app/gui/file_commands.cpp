#include "app/gui/file_commands.h"

#include "app/gui/file_dialogs.h"
#include "app/gui/recent_files.h"
#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "editor/widgets/notice_bar.h"

#include <QFileInfo>

namespace gridwright {
FileCommands::FileCommands(Workspace& workspace, NoticeBar& notices)
    : m_workspace(workspace),
      m_notices(notices),
      m_loader([this](auto document) { receive(std::move(document)); })
{
    connect(&m_loader, &Loader::started, this, [this](const QString& path) {
        m_notices.beginWork(tr("Opening %1…").arg(QFileInfo(path).fileName()));
    });
    connect(&m_loader, &Loader::idle, &notices, &NoticeBar::endWork);
    connect(&m_loader, &Loader::failed, this, &FileCommands::report);
    connect(&notices, &NoticeBar::cancelRequested, &m_loader, &Loader::cancel);
    connect(&workspace, &Workspace::closeRequested, this, [this](Page& page) { close(page); });
    connect(&workspace, &Workspace::pageAdded, this, [this](const Page& page) {
        const Document* document = &page.document();
        connect(document, &Document::saveFailed, this, &FileCommands::report);
        connect(document, &Document::saved, this, [this, document] { remember(document->path()); });
    });
}

void FileCommands::open(const QStringList& paths)
{
    if (!paths.isEmpty())
        m_notices.dismissProblems();
    for (const QString& path : paths)
        m_loader.load(path);
}

bool FileCommands::save(Page& page)
{
    Document& document = page.document();
    if (document.isSaving()) { // It may be about to get another name.
        document.afterSaving([this, &page] { save(page); });
        return true;
    }
    if (document.isChangedOnDisk() && !confirmOverwriting(&m_workspace, document))
        return false;
    return document.format() ? saveTo(page, document.path(), *document.format()) : saveAs(page);
}

bool FileCommands::saveAs(Page& page)
{
    if (page.document().isSaving()) {
        page.document().afterSaving([this, &page] { saveAs(page); });
        return true;
    }
    const QString path = askWhereToSave(&m_workspace, page.document());
    if (path.isEmpty())
        return false;
    try {
        return saveTo(page, path, formatForName(path.toStdString(), page.document().kind()));
    } catch (const Error& error) {
        report(error.message());
        return false;
    }
}

void FileCommands::close(Page& page, const std::function<void()>& then)
{
    Document& document = page.document();
    if (!document.isSaving() && document.isModified()) {
        m_workspace.setCurrentWidget(&page);
        const Answer answer = askAboutUnsavedWork(&m_workspace, document);
        if (answer == Answer::Cancel || (answer == Answer::Save && !save(page)))
            return;
    }
    if (document.isSaving()) {
        // Ask again afterwards: there may have been more edits. After a failure the page just stays.
        document.afterSaving([this, &page, then] { close(page, then); });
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
        pages, [](const Page* page) { return page->document().isModified() || page->document().isSaving(); });
    return found == pages.end() ? nullptr : *found;
}

void FileCommands::receive(std::unique_ptr<Document> document)
{
    remember(document->path());
    for (Page* page : m_workspace.pages()) {
        const Document& open = page->document();
        if (open.path().isEmpty() || QFileInfo(open.path()) != QFileInfo(document->path()))
            continue;
        if (!open.isChangedOnDisk()) {
            m_workspace.setCurrentWidget(page);
            return;
        }
        if (!open.isModified() && !open.isSaving())
            m_workspace.remove(*page);
    }
    m_workspace.add(std::move(document));
}

bool FileCommands::saveTo(Page& page, const QString& path, const Format& format)
{
    const Message losses = page.document().lossesIn(format);
    if (!losses.isEmpty() && !confirmLosses(&m_workspace, path, losses))
        return false;
    m_notices.dismissProblems();
    page.document().save(path, format);
    return true;
}

void FileCommands::remember(const QString& path)
{
    rememberFile(path);
    emit recentFilesChanged();
}

void FileCommands::report(const Message& cause)
{
    m_notices.addProblem(translated(cause));
}

} // namespace gridwright
