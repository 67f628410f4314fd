#include "app/gui/files/opener.h"

#include "app/gui/files/encoding_dialog.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/file_encodings.h"
#include "app/gui/files/known_games.h"
#include "core/book/book_file.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "core/programs/python_file.h"
#include "editor/document/autosave.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/notice_bar.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QMimeData>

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

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

// A picture as another program has encoded it, so that a worker can check its size and decode it.
QByteArray encodedPictureIn(const QMimeData& data)
{
    for (const char* type :
         {"image/png", "image/svg+xml", "image/webp", "image/jpeg", "image/gif", "image/bmp"}) {
        if (data.hasFormat(type))
            return data.data(type);
    }
    return {};
}

Loaded readPasted(const QByteArray& bytes, const QString& name, ReadOptions options)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    options.encoding = "UTF-8";
    Loaded loaded = readDevice(buffer, name, options);
    creditLoneLevel(loaded.content);
    return loaded;
}

} // namespace

Opener::Opener(Workspace& workspace, NoticeBar& notices, QString recoveryFolder)
    : m_workspace(workspace),
      m_notices(notices),
      m_recoveryFolder(std::move(recoveryFolder)),
      m_importer(workspace, notices)
{
    connect(&m_loader, &Loader::started, this,
            [this](const QString& name) { m_notices.beginWork(TR("Opening %1…").arg(verbatim(name))); });
    connect(&m_loader, &Loader::progressed, &notices, &NoticeBar::showShareOfWork);
    connect(&m_loader, &Loader::started, this, [this] { m_isLoading = true; });
    connect(&m_loader, &Loader::idle, this, [this] {
        m_isLoading = false;
        m_notices.endWork();
        announceAlgorithms();
    });
    connect(&m_loader, &Loader::problemFound, this,
            [this](const Message& cause) { m_notices.addProblem(cause); });
    connect(&notices, &NoticeBar::cancelRequested, &m_loader, &Loader::cancel);
    connect(&notices, &NoticeBar::restoreRequested, this, &Opener::restoreOrphans);
    connect(&notices, &NoticeBar::discardRequested, this, &Opener::discardOrphans);
    connect(&m_importer, &Importer::accepted, this, &Opener::opened);
    connect(&workspace, &Workspace::pageAdded, this, [this](const Page& page) { keepSafe(page.document()); });
}

void Opener::open(const QStringList& paths)
{
    if (!paths.isEmpty())
        m_notices.dismissProblems();
    for (const QString& path : paths) {
        if (isPythonFile(path))
            m_unsorted += path;
        else if (isBookFile(path))
            openBook(path);
        else
            load(path, {});
    }
    if (!m_unsorted.isEmpty())
        sortPythonFiles();
}

void Opener::openBook(const QString& path)
{
    emit opened(QFileInfo(path).absoluteFilePath());
    emit bookFound(path);
}

void Opener::sortPythonFiles()
{
    const auto findAlgorithms = [paths = m_unsorted](const JobContext<>&) {
        QStringList algorithms;
        std::ranges::copy_if(paths, std::back_inserter(algorithms), isAlgorithmFile);
        return algorithms;
    };
    const auto onFinished = [this](const QStringList& algorithms) {
        for (const QString& path : std::exchange(m_unsorted, {})) {
            if (!algorithms.contains(path))
                load(path, {});
        }
        m_algorithms += algorithms;
        if (!m_isLoading)
            announceAlgorithms();
    };
    m_sorting.start(findAlgorithms, {.onFinished = onFinished, .onFailed = [this](const Message& cause) {
                                         m_notices.addProblem(cause);
                                     }});
}

void Opener::announceAlgorithms()
{
    for (const QString& path : std::exchange(m_algorithms, {}))
        emit algorithmFound(path);
}

bool Opener::canOpen(const QMimeData& data)
{
    return data.hasUrls() || data.hasImage() || data.hasText();
}

void Opener::openData(const QMimeData& data)
{
    if (const QStringList paths = localFilesIn(data); !paths.isEmpty()) {
        open(paths);
        return;
    }
    // A spreadsheet offers its cells both as rows of text and as a picture of them.
    const bool isPicture = !data.text().trimmed().contains('\n');
    const QString pictureName = tr("Pasted picture");
    if (const QByteArray bytes = isPicture ? encodedPictureIn(data) : QByteArray(); !bytes.isEmpty()) {
        openPasted(pictureName, std::bind_front(readPasted, bytes, pictureName));
    } else if (isPicture && data.hasImage()) {
        openPasted(pictureName, std::bind_front(readPicture, qvariant_cast<QImage>(data.imageData())));
    } else {
        const QByteArray text = data.hasUrls() ? data.urls().value(0).toEncoded() : data.text().toUtf8();
        openPasted(tr("Pasted text"), std::bind_front(readPasted, text, tr("Pasted text")));
    }
}

void Opener::openClipboard()
{
    const QMimeData nothing;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    openData(data ? *data : nothing);
}

void Opener::openPasted(const QString& name, const std::function<Loaded(const ReadOptions&)>& read)
{
    m_notices.dismissProblems();
    const ImportOrigin origin{name};
    m_loader.load({.name = name,
                   .read =
                       [read, games = knownGames()](const Progress& onProgress) {
                           return read({.hints = {.knownGames = games}, .onProgress = onProgress});
                       },
                   .receive =
                       [this, origin](std::unique_ptr<Document> document, const Loaded& loaded) {
                           m_importer.add(std::move(document), loaded, origin);
                       },
                   .onAmbiguous = [this, origin](const Ambiguous& error) { m_importer.ask(error, origin); }});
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
    const auto read = [path, encoding, games = knownGames()](const Progress& onProgress) {
        return readFile(
            path,
            {.encoding = encoding.toStdString(), .hints = {.knownGames = games}, .onProgress = onProgress});
    };
    const ImportOrigin origin{QFileInfo(path).isDir() ? name : QFileInfo(path).completeBaseName(),
                              QFileInfo(path).absoluteFilePath()};
    const auto receive = [=, this](std::unique_ptr<Document> document, const Loaded& loaded) {
        emit opened(origin.path);
        if (!chosenEncoding.isEmpty())
            rememberEncoding(path, chosenEncoding);
        if (!loaded.format) {
            m_importer.add(std::move(document), loaded, origin);
            return;
        }
        document->setFile(path, *loaded.format, document->inputs().front().stamp);
        show(std::move(document), !chosenEncoding.isEmpty());
        m_importer.announce(*m_workspace.currentPage(), loaded, origin);
    };
    const auto offerEncodings = [this, path] {
        m_notices.offerRemedy(TR("Choose Encoding…"), [this, path] { reopenWithEncoding(path); });
    };
    m_loader.load({name, read, receive, offerEncodings,
                   [this, origin](const Ambiguous& error) { m_importer.ask(error, origin); }});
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
                       [this, orphan](std::unique_ptr<Document> document, const Loaded&) {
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
