#include "app/gui/files/opener.h"

#include "app/gui/files/encoding_dialog.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/file_encodings.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "editor/document/autosave.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/notice_bar.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>

namespace gridwright {

namespace {

// A post names its one level and that level's author. Levels that are added to it later are not theirs.
void creditLoneLevel(Content& content)
{
    auto* collection = std::get_if<Collection>(&content);
    if (!collection || collection->levels.size() != 1)
        return;
    Level& level = collection->levels.front();
    if (level.author.empty())
        std::swap(level.author, collection->author);
    if (level.title.empty() || level.title == collection->title)
        level.title = std::exchange(collection->title, {});
}

} // namespace

Opener::Opener(Workspace& workspace, NoticeBar& notices, QString recoveryFolder)
    : m_workspace(workspace), m_notices(notices), m_recoveryFolder(std::move(recoveryFolder))
{
    connect(&m_loader, &Loader::started, this,
            [this](const QString& name) { m_notices.beginWork(TR("Opening %1…").arg(verbatim(name))); });
    connect(&m_loader, &Loader::progressed, &notices, &NoticeBar::showShareOfWork);
    connect(&m_loader, &Loader::idle, &notices, &NoticeBar::endWork);
    connect(&m_loader, &Loader::problemFound, this,
            [this](const Message& cause) { m_notices.addProblem(cause); });
    connect(&notices, &NoticeBar::cancelRequested, &m_loader, &Loader::cancel);
    connect(&notices, &NoticeBar::restoreRequested, this, &Opener::restoreOrphans);
    connect(&notices, &NoticeBar::discardRequested, this, &Opener::discardOrphans);
    connect(&workspace, &Workspace::pageAdded, this, [this](const Page& page) { keepSafe(page.document()); });
}

void Opener::open(const QStringList& paths)
{
    if (!paths.isEmpty())
        m_notices.dismissProblems();
    for (const QString& path : paths)
        load(path, {});
}

void Opener::openText(const QString& text)
{
    m_notices.dismissProblems();
    const QString name = tr("Pasted text");
    m_loader.load({name,
                   [text, name](const Progress& onProgress) {
                       QBuffer buffer;
                       buffer.setData(text.toUtf8());
                       buffer.open(QIODevice::ReadOnly);
                       Loaded loaded =
                           readDevice(buffer, name, {.encoding = "UTF-8", .onProgress = onProgress});
                       creditLoneLevel(loaded.content);
                       return loaded;
                   },
                   [this, name](std::unique_ptr<Document> document, const Format*) {
                       document->undoStack().resetClean(); // It is in no file yet.
                       m_workspace.addUnsaved(std::move(document), name);
                   }});
}

void Opener::reopenWithEncoding(const QString& path)
{
    auto* dialog = new EncodingDialog(path, &m_workspace);
    connect(dialog, &EncodingDialog::chosen, this, [this, path](const QString& encoding) {
        m_notices.dismissProblems();
        load(path, encoding);
    });
    openDialog(dialog);
}

void Opener::offerRecovery()
{
    m_orphans = RecoveryFile::claimOrphansIn(m_recoveryFolder);
    QStringList names;
    for (const auto& orphan : m_orphans)
        names += orphan->origin().name;
    if (!names.isEmpty())
        m_notices.offerRecovery(
            TR("Gridwright ended before this work was saved: %1").arg(verbatim(names.join(", "))));
}

void Opener::load(const QString& path, const QString& chosenEncoding)
{
    const QString name = QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).fileName();
    const QString encoding = chosenEncoding.isEmpty() ? rememberedEncodingOf(path) : chosenEncoding;
    const auto read = [path, encoding](const Progress& onProgress) {
        return readFile(path, {.encoding = encoding.toStdString(), .onProgress = onProgress});
    };
    const auto receive = [=, this](std::unique_ptr<Document> document, const Format* format) {
        emit opened(QFileInfo(path).absoluteFilePath());
        if (!format) {
            m_workspace.addUnsaved(std::move(document), name);
            return;
        }
        if (!chosenEncoding.isEmpty())
            rememberEncoding(path, chosenEncoding);
        document->setFile(path, *format, document->inputs().front().stamp);
        show(std::move(document), !chosenEncoding.isEmpty());
    };
    m_loader.load({name, read, receive, [this, path] {
                       m_notices.offerRemedy(TR("Choose Encoding…"),
                                             [this, path] { reopenWithEncoding(path); });
                   }});
}

void Opener::show(std::unique_ptr<Document> document, bool isWantedAnew)
{
    for (Page* page : m_workspace.pages()) {
        const Document& open = page->document();
        if (open.path().isEmpty() || QFileInfo(open.path()) != QFileInfo(document->path()))
            continue;
        if (!isWantedAnew && !open.isChangedOnDisk()) {
            m_workspace.setCurrentWidget(page);
            return;
        }
        if (!page->hasUnsavedWork() && !open.isSaving() &&
            !QApplication::activeModalWidget()) // A dialog may be about it.
            m_workspace.remove(*page);
    }
    m_workspace.add(std::move(document));
}

void Opener::keepSafe(Document& document)
{
    // A document has one already if it was restored.
    const auto* autosave = document.findChild<Autosave*>();
    if (!autosave)
        autosave = new Autosave(document, m_recoveryFolder);
    connect(autosave, &Autosave::failed, this, [this, &document](const Message& cause) {
        m_notices.addProblem(TR("“%1” cannot be autosaved, so a crash would lose its changes. %2")
                                 .arg(verbatim(document.displayName()))
                                 .arg(cause));
    });
}

void Opener::restoreOrphans()
{
    m_notices.offerRecovery({});
    for (const auto& orphan : std::exchange(m_orphans, {})) {
        m_loader.load({orphan->origin().name,
                       [orphan](const Progress& onProgress) { return orphan->read(onProgress); },
                       [this, orphan](std::unique_ptr<Document> document, const Format*) {
                           restore(*document, orphan->origin());
                           new Autosave(*document, m_recoveryFolder, orphan);
                           show(std::move(document), true);
                       }});
    }
}

void Opener::discardOrphans()
{
    confirmDiscardingRecovery(&m_workspace, [this] {
        m_notices.offerRecovery({});
        for (const auto& orphan : std::exchange(m_orphans, {}))
            orphan->removeWhenDropped();
    });
}

} // namespace gridwright
