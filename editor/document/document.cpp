#include "editor/document/document.h"

#include "core/formats/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {

Document::Document()
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] { ++m_revision; });
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    connect(this, &Document::detailsChanged, this, &Document::fileStateChanged); // The title may be its name.
}

Document::~Document()
{
    // A dying stack clears itself, and would announce that to a half-destroyed document.
    m_undoStack.disconnect();
}

StrokeId Document::beginStroke(const QString& name)
{
    m_stroke = static_cast<StrokeId>(static_cast<std::int64_t>(m_stroke) + 1);
    m_strokeName = name;
    return m_stroke;
}

void Document::setMidStroke(bool isMidStroke)
{
    if (std::exchange(m_isMidStroke, isMidStroke) && !isMidStroke)
        emit strokeEnded();
}

void Document::setFile(const QString& path, const Format& format, FileStamp stamp)
{
    m_path = QFileInfo(path).absoluteFilePath();
    m_format = format;
    m_stamp = stamp;
    // Of several entries for one file, a SaveTarget heeds every loss and the last stamp.
    std::erase_if(m_inputs,
                  [&](const InputFile& input) { return input.path == m_path && input.loss.isEmpty(); });
    m_inputs.push_back({m_path, stamp});
    emit fileStateChanged();
}

bool Document::isChangedOnDisk() const
{
    return m_stamp.isOutdatedBy(m_path);
}

QString Document::displayName() const
{
    constexpr int longestTitle = 40;
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return title().empty() ? m_nameUntilSaved : QString::fromStdString(title()).left(longestTitle);
}

QString Document::fileStem() const
{
    static const QRegularExpression unfit("[/\\\\:*?\"<>|]"); // On one system or another.
    return m_path.isEmpty() ? displayName().replace(unfit, "-") : QFileInfo(m_path).completeBaseName();
}

void Document::setNameUntilSaved(const QString& name)
{
    m_nameUntilSaved = name;
    emit fileStateChanged();
}

void Document::save(const SaveTarget& target, const Format& format)
{
    const auto write = [target, format, content = contentSnapshot()](const JobContext<>&) {
        target.write(fileBytesOf(content(), format));
        return FileStamp::of(target.path());
    };
    const auto onFinished = [this, path = target.path(), format, revision = m_revision](FileStamp stamp) {
        // After an edit during the save, no state in the history is known to match the file.
        if (revision == m_revision)
            m_undoStack.setClean();
        else
            m_undoStack.resetClean();
        setFile(path, format, stamp);
        emit saved();
        for (const auto& action : std::exchange(m_afterSaving, {}))
            action();
    };
    const auto onFailed = [this](const Message& cause) {
        m_afterSaving.clear();
        emit saveFailed(cause);
    };
    m_saving.start(write, {.onFinished = onFinished, .onFailed = onFailed});
}

} // namespace gridwright
