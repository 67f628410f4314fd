#include "editor/document/autosave.h"

#include "editor/document/sokoban_document.h"

#include <algorithm>

namespace gridwright {

namespace {

Origin originOf(const Document& document)
{
    const auto* levels = qobject_cast<const SokobanDocument*>(&document);
    QStringList partlyRead;
    for (const InputFile& input : document.inputs()) {
        if (!input.loss.isEmpty())
            partlyRead += input.path;
    }
    return {document.displayName(),
            document.path(),
            document.format() ? QString::fromUtf8(document.format()->id) : QString(),
            document.stamp(),
            levels ? levels->currentIndex() : 0,
            partlyRead};
}

} // namespace

Autosave::Autosave(Document& document, QString folder, std::shared_ptr<RecoveryFile> restoredFrom)
    : QObject(&document), m_document(document), m_folder(std::move(folder)), m_file(std::move(restoredFrom))
{
    if (m_file)
        m_file->removeWhenDropped();
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(3));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::followDocument);
    connect(&document, &Document::fileStateChanged, this, &Autosave::followDocument);
    followDocument();
}

void Autosave::keepForNextStart()
{
    if (!m_document.isModified())
        return;
    if (!m_file)
        m_file = RecoveryFile::makeIn(m_folder);
    m_file->writeLast(originOf(m_document), m_document.contentSnapshot()());
}

void Autosave::followDocument()
{
    if (!m_document.isModified()) {
        m_delay.stop();
        m_writing.cancel();
        m_file.reset();
    } else if (!m_delay.isActive()) { // Further edits must not put it off.
        m_delay.start();
    }
}

void Autosave::write()
{
    if (m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_file)
        m_file = RecoveryFile::makeIn(m_folder);
    auto work = [file = m_file, origin = originOf(m_document),
                 snapshot = m_document.contentSnapshot()](const JobContext<>&) mutable {
        // While the snapshot is held, an edit has to copy the whole document.
        const Content content = std::exchange(snapshot, {})();
        file->write(origin, content);
        return Nothing();
    };
    const auto onFailed = [this](const Message& cause) {
        if (!std::exchange(m_isFailing, true))
            emit failed(cause);
        followDocument(); // There may be room again later.
    };
    m_writing.start(std::move(work),
                    {.onFinished = [this](Nothing) { m_isFailing = false; }, .onFailed = onFailed});
}

void restore(Document& document, const Origin& origin)
{
    document.setNameUntilSaved(origin.name);
    const auto format = std::ranges::find(formats(), origin.format.toStdString(), &Format::id);
    if (!origin.path.isEmpty() && format != formats().end() && format->kind == document.kind())
        document.setFile(origin.path, *format, origin.stamp);
    if (auto* levels = qobject_cast<SokobanDocument*>(&document))
        levels->setCurrentIndex(origin.level);
    document.undoStack().resetClean();
}

} // namespace gridwright
