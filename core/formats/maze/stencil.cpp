#include "core/formats/maze/stencil.h"

#include "core/base/error.h"
#include "core/formats/decoding.h"
#include "core/import/picture/picture_file.h"

#include <algorithm>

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
    if (const std::string_view data(bytes.constData(), bytes.size()); isPicture(data))
        return stencilOf(greyPictureOf(pictureOf(data)));
    constexpr qsizetype longestSide = 5000;
    const QString text = QString::fromStdString(decodeText(bytes));
    const QStringList rows = text.count('\n') < longestSide ? text.split('\n') : QStringList();
    const qsizetype width = rows.isEmpty() ? 0 : std::ranges::max(rows, {}, &QString::size).size();
    if (rows.isEmpty() || width > longestSide)
        throw Error(
            phrase("Files", "A shape drawn in text may have at most %1 rows and columns.").arg(longestSide));
    return cropped({static_cast<int>(width), static_cast<int>(rows.size())}, [&](Point point) {
        const QString& row = rows[point.y];
        return point.x < row.size() && !row[point.x].isSpace() && row[point.x] != '.';
    });
}

} // namespace gridwright
