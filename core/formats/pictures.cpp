#include "core/formats/pictures.h"

#include "core/base/error.h"
#include "core/maze/topology.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace gridwright {

namespace {

template <typename Function>
auto withReader(std::string_view bytes, Function use)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    QImageReader reader(&buffer);
    return use(reader);
}

} // namespace

bool isPicture(std::string_view bytes)
{
    static const QByteArrayList kinds{"png", "bmp", "gif", "jpeg", "pbm", "pgm", "ppm"};
    return withReader(bytes, [&](const QImageReader& reader) {
        // A text may start with the two letters that are all the signature of some of these.
        return kinds.contains(reader.format()) &&
               (bytes.substr(1).starts_with("PNG") || reader.size().isValid());
    });
}

QImage greyPictureOf(std::string_view bytes)
{
    const QImage picture = withReader(bytes, [](QImageReader& reader) {
        if (const QSize size = reader.size(); size.isValid())
            squareTopology({size.width(), size.height()});
        QImageReader::setAllocationLimit(static_cast<int>(4 * maxMazeCells >> 20U) + 1);
        QImage read = reader.read();
        if (read.isNull())
            throw Error(
                phrase("Files", "The picture is damaged: %1.").arg(reader.errorString().toStdString()));
        return read;
    });
    QImage grey(picture.size(), QImage::Format_Grayscale8);
    if (grey.isNull())
        throw Error(outOfMemory());
    grey.fill(Qt::white);
    QPainter(&grey).drawImage(grey.rect(), picture);
    return grey;
}

} // namespace gridwright
