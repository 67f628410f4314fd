#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace gridwright {

// Tells one state of a file on disk from another.
struct FileStamp {
    qint64 modified = 0; // In milliseconds since 1970.
    qint64 size = -1;

    static FileStamp of(const QString& path)
    {
        const QFileInfo file(path);
        return file.isFile() ? FileStamp{file.lastModified().toMSecsSinceEpoch(), file.size()} : FileStamp();
    }

    // A file that is gone holds nothing that could be lost.
    bool isOutdatedBy(const QString& path) const
    {
        const FileStamp now = of(path);
        return now != FileStamp() && now != *this;
    }

    friend bool operator==(FileStamp, FileStamp) = default;
};

} // namespace gridwright
