#include "core/formats/stencil.h"

#include "core/base/error.h"
#include "core/formats/decoding.h"

#include <QBuffer>
#include <QImageReader>

namespace gridwright {
namespace {

template <typename Predicate>
Grid<bool> cropped(Size size, Predicate isSet)
{
    QRect bounds;
    for (const Point point : pointsOf(size)) {
        if (isSet(point))
            bounds |= QRect(point.x, point.y, 1, 1);
    }
    if (bounds.isEmpty())
        throw Error(phrase(
            "Files",
            "The shape is blank. Draw it in a dark colour, or with any characters but spaces and dots."));
    Grid<bool> stencil({bounds.width(), bounds.height()});
    for (const Point point : pointsOf(stencil.size()))
        stencil[point] = isSet(point + Point{bounds.x(), bounds.y()});
    return stencil;
}

} // namespace

Grid<bool> stencilOf(const QImage& picture)
{
    return cropped({picture.width(), picture.height()}, [&](Point point) {
        const QRgb pixel = picture.pixel(point.x, point.y);
        return qAlpha(pixel) >= 128 && qGray(pixel) < 160;
    });
}

Grid<bool> readStencil(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    if (QImageReader reader(&buffer); reader.canRead()) {
        const QImage picture = reader.read();
        if (picture.isNull())
            throw Error(phrase("Files", "Cannot read it: %1.").arg(reader.errorString().toStdString()));
        return stencilOf(picture);
    }
    constexpr qsizetype longestSide = 5000;
    const QStringList rows = QString::fromStdString(decodeText(bytes, {})).split('\n');
    const qsizetype width = std::ranges::max(rows, {}, &QString::size).size();
    if (std::max(width, rows.size()) > longestSide)
        throw Error(
            phrase("Files", "A shape drawn in text may have at most %1 rows and columns.").arg(longestSide));
    return cropped({static_cast<int>(width), static_cast<int>(rows.size())}, [&](Point point) {
        const QString& row = rows[point.y];
        return point.x < row.size() && !row[point.x].isSpace() && row[point.x] != '.';
    });
}

} // namespace gridwright
