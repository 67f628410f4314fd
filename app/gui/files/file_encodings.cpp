#include "app/gui/files/file_encodings.h"

#include "core/formats/file_stamp.h"

#include <QSettings>

namespace gridwright {

namespace {

constexpr const char* encodingsKey = "files/encodings"; // By path: the encoding, and the file's stamp.

QString stampTextOf(const QString& path)
{
    const FileStamp stamp = FileStamp::of(path);
    return QString("%1 %2").arg(stamp.modified).arg(stamp.size);
}

} // namespace

QString rememberedEncodingOf(const QString& path)
{
    const QStringList entry =
        QSettings().value(encodingsKey).toMap().value(QFileInfo(path).canonicalFilePath()).toStringList();
    return entry.value(1) == stampTextOf(path) ? entry.first() : QString();
}

void rememberEncoding(const QString& path, const QString& encoding)
{
    QVariantMap entries = QSettings().value(encodingsKey).toMap();
    entries[QFileInfo(path).canonicalFilePath()] = QStringList{encoding, stampTextOf(path)};
    QSettings().setValue(encodingsKey, entries);
}

} // namespace gridwright
