#include "core/formats/pictures.h"

#include "core/base/error.h"
#include "core/maze/topology.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace gridwright {

namespace {

struct Reading {
    explicit Reading(QByteArrayView bytes)
    {
        buffer.setData(QByteArray::fromRawData(bytes.data(), bytes.size()));
        reader.setDevice(&buffer);
        reader.setAutoTransform(true); // A camera only notes which way up it was held.
    }

    QBuffer buffer;
    QImageReader reader;
};

} // namespace

bool isPicture(std::string_view bytes)
{
    static const QByteArrayList kinds{"png", "bmp", "gif", "jpeg", "pbm", "pgm", "ppm"};
    const Reading reading(bytes);

    // A text may start with the two letters that are all the signature of some of these.
    return kinds.contains(reading.reader.format()) &&
           (bytes.substr(1).starts_with("PNG") || reading.reader.size().isValid());
}

QImage greyPictureOf(std::string_view bytes)
{
    Reading reading(bytes);
    if (const QSize size = reading.reader.size(); size.isValid())
        squareTopology({size.width(), size.height()}); // Throws past the limit.
    QImageReader::setAllocationLimit(static_cast<int>(4 * maxMazeCells >> 20U) + 1);
    const QImage picture = reading.reader.read();
    if (picture.isNull())
        throw Error(
            phrase("Files", "The picture is damaged: %1.").arg(reading.reader.errorString().toStdString()));
    QImage grey(picture.size(), QImage::Format_Grayscale8);
    if (grey.isNull())
        throw Error(outOfMemory());
    grey.fill(Qt::white);
    QPainter(&grey).drawImage(grey.rect(), picture);
    return grey;
}

} // namespace gridwright
