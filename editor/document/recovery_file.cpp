#include "editor/document/recovery_file.h"

#include "core/base/error.h"
#include "core/formats/file_writing.h"
#include "core/formats/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace gridwright {

// A line of JSON with the origin, and then the content in its native format.
namespace {

constexpr int version = 1;
constexpr const char* versionKey = "gridwright_recovery";
constexpr const char* extension = ".recovery";

QJsonObject readHeader(QFile& file)
{
    constexpr qint64 longestHeader = 1 << 16;
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine(longestHeader)).object()
                                          : QJsonObject();
}

} // namespace

std::shared_ptr<RecoveryFile> RecoveryFile::makeIn(const QString& folder)
{
    auto file = std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + extension));
    file->removeWhenDropped();
    return file;
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claimOrphansIn(const QString& folder)
{
    std::vector<std::shared_ptr<RecoveryFile>> orphans;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({QString('*') + extension}, QDir::Files)) {
        auto orphan = std::make_shared<RecoveryFile>(entry.filePath());
        QFile file(entry.filePath());
        if (!orphan->claim() || !file.exists())
            continue;
        const QJsonObject header = readHeader(file);
        orphan->m_origin = {header["name"].toString(entry.fileName()),
                            header["path"].toString(),
                            header["format"].toString(),
                            {header["modified"].toInteger(), header["size"].toInteger()},
                            header["level"].toInt()};
        if (header.contains("partly_read"))
            orphan->m_origin.partlyRead = header["partly_read"].toVariant().toStringList();
        orphans.push_back(std::move(orphan));
    }
    std::ranges::sort(orphans, {}, [](const auto& orphan) { return orphan->origin().name; });
    return orphans;
}

RecoveryFile::RecoveryFile(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Only its owner's death makes it stale, however long the editing goes on.
}

RecoveryFile::~RecoveryFile()
{
    if (!m_isKept)
        QFile::remove(m_path);
}

void RecoveryFile::write(const Origin& origin, const Content& content)
{
    const std::scoped_lock lock(m_writing);
    if (m_isFinal)
        return;
    const QString folder = QFileInfo(m_path).path();
    if (!m_lock.isLocked() && !(QDir().mkpath(folder) && m_lock.tryLock()))
        throw Error(
            phrase("Files", "Cannot write in %1.").arg(QDir::toNativeSeparators(folder).toStdString()));
    const QJsonObject header{
        {versionKey, version},
        {"name", origin.name},
        {"path", origin.path},
        {"format", origin.format},
        {"modified", origin.stamp.modified},
        {"size", origin.stamp.size},
        {"level", origin.level},
        {"partly_read", QJsonArray::fromStringList(origin.partlyRead.value_or(QStringList()))}};
    replaceFile(m_path, QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + '\n' +
                            fileBytesOf(content, nativeFormatOf(kindOf(content))));
}

void RecoveryFile::writeLast(const Origin& origin, const Content& content)
{
    const std::scoped_lock lock(m_writing);
    m_isKept = true;
    write(origin, content);
    m_isFinal = true;
}

Loaded RecoveryFile::read(const Progress& onProgress) const
{
    QFile file(m_path);
    if (const int found = readHeader(file).value(versionKey).toInt(); found != version) {
        const Message cause =
            found > version ? phrase("Files", "%1 was left by a newer Gridwright. Restore it with that one.")
                            : phrase("Files", "%1 is damaged, and cannot be restored.");
        throw Error(cause.arg(QDir::toNativeSeparators(m_path).toStdString()));
    }
    Loaded loaded =
        readDevice(file, m_origin.name, {.onProgress = onProgress, .importing = Importing::Nothing});
    loaded.inputs = partlyReadFiles();
    return loaded;
}

// A crash may leave the lock empty, and then it names no owner that could be found dead. Removing it fails
// for as long as any process holds it.
bool RecoveryFile::claim()
{
    return m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock());
}

std::vector<InputFile> RecoveryFile::partlyReadFiles() const
{
    std::vector<InputFile> files;
    for (const QString& path : m_origin.partlyRead.value_or(QStringList()))
        files.push_back({path, {}, phrase("Files", "Not all of it could be read when this work was begun.")});
    if (m_origin.partlyRead || !QFileInfo(m_origin.path).isFile())
        return files;
    try {
        return readFile(m_origin.path).inputs;
    } catch (const Error& error) {
        return {{m_origin.path, {}, error.message()}};
    }
}

} // namespace gridwright
