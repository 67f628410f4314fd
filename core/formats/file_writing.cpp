#include "core/formats/file_writing.h"

#include "core/base/error.h"
#include "core/formats/files.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace gridwright {

namespace {

// Through a buffer, a write that stops short loses the system's reason.
constexpr QIODevice::OpenMode forWriting = QIODevice::WriteOnly | QIODevice::Unbuffered;

Error cannotSave(const QString& path, const QFileDevice& file)
{
    return Error(inFile(path, phrase("Files", "Cannot save it: %1.").arg(file.errorString().toStdString())));
}

bool isPipeOrDevice(const QString& path)
{
    std::error_code missing;
    return std::filesystem::is_other(QFileInfo(path).filesystemFilePath(), missing);
}

bool writeAll(QFileDevice& file, std::span<const char> bytes)
{
    while (!bytes.empty()) {
        const qint64 count = file.write(bytes.data(), std::ssize(bytes));
        if (count <= 0)
            return false;
        bytes = bytes.subspan(count);
    }
    return true;
}

// Gives the new file the old one's owner. False if it still could not take the old one's place.
bool canStandIn([[maybe_unused]] const QSaveFile& fresh, [[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    struct stat old{};
    struct stat made{};
    if (stat(QFile::encodeName(path), &old) != 0 || fstat(fresh.handle(), &made) != 0)
        return true;
    const bool isSameOwner = old.st_uid == made.st_uid && old.st_gid == made.st_gid;
    return old.st_nlink <= 1 && (isSameOwner || fchown(fresh.handle(), old.st_uid, old.st_gid) == 0);
#else
    return true;
#endif
}

bool syncToDisk(QFileDevice& file)
{
#ifdef Q_OS_UNIX
    return file.flush() && fsync(file.handle()) == 0;
#else
    return file.flush();
#endif
}

// This cannot be atomic, so a whole copy stands beside the file until it is done.
void overwriteInPlace(const QString& path, std::string_view bytes, const std::function<void()>& lastCheck)
{
    QTemporaryFile copy(QFileInfo(path).canonicalFilePath() + ".XXXXXX");
    if (!static_cast<QFile&>(copy).open(forWriting | QIODevice::ReadOnly) || !writeAll(copy, bytes) ||
        !syncToDisk(copy))
        throw cannotSave(path, copy);
    lastCheck();
    QFile file(path);
    if (!file.open(forWriting | QIODevice::ReadOnly))
        throw cannotSave(path, file);
    if (writeAll(file, bytes) && file.resize(std::ssize(bytes)) && syncToDisk(file))
        return;
    copy.setAutoRemove(false);
    throw Error(phrase("Files", "%1 The whole of it is in %2.")
                    .arg(cannotSave(path, file).message())
                    .arg(QDir::toNativeSeparators(copy.fileName()).toStdString()));
}

} // namespace

void requireWritable(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir())
        throw Error(inFile(path, phrase("Files", "This is a folder. Name a file.")));
    if (!file.dir().exists())
        throw Error(inFile(path, phrase("Files", "Its folder does not exist.")));
    if (file.exists() && !file.isWritable())
        throw Error(inFile(path, phrase("Files", "It is read-only.")));
    // Only trying tells of a read-only disk. Without a commit, nothing is left behind.
    if (QSaveFile trial(path); !isPipeOrDevice(path) && !trial.open(forWriting))
        throw cannotSave(path, trial);
}

void replaceFile(const QString& path, std::string_view bytes, const std::function<void()>& lastCheck)
{
    if (isPipeOrDevice(path)) {
        if (QFile stream(path); !stream.open(forWriting) || !writeAll(stream, bytes))
            throw cannotSave(path, stream);
        return;
    }
    QSaveFile file(path);
    if (!file.open(forWriting))
        throw cannotSave(path, file);
    if (!canStandIn(file, path)) {
        overwriteInPlace(path, bytes, lastCheck);
        return;
    }
    if (!writeAll(file, bytes))
        throw cannotSave(path, file);
    lastCheck();
    if (!file.commit())
        throw cannotSave(path, file);
}

} // namespace gridwright
