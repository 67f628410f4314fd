#include "app/gui/files/file_encodings.h"

#include "core/formats/file_stamp.h"
#include "editor/widgets/settings.h"

namespace gridwright {

namespace {

QString stampTextOf(const QString& path)
{
    const FileStamp stamp = FileStamp::of(path);
    return QString("%1 %2").arg(stamp.modified).arg(stamp.size);
}

} // namespace

QString rememberedEncodingOf(const QString& path)
{
    const QStringList entry =
        settings::fileEncodings.value().value(QFileInfo(path).canonicalFilePath()).toStringList();
    return entry.value(1) == stampTextOf(path) ? entry.first() : QString();
}

void rememberEncoding(const QString& path, const QString& encoding)
{
    QVariantMap entries = settings::fileEncodings.value();
    entries[QFileInfo(path).canonicalFilePath()] = QStringList{encoding, stampTextOf(path)};
    settings::fileEncodings.set(entries);
}

} // namespace gridwright
