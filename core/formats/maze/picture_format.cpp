#include "core/base/error.h"
#include "core/formats/format.h"
#include "core/formats/maze/default_endpoints.h"
#include "core/formats/pictures.h"

namespace gridwright {

// A maze as a picture: one pixel is one tile, and dark ones are walls.
namespace picture_format {
namespace {

constexpr int leastLightGrey = 128;

bool isDark(const QImage& grey, int x, int y)
{
    return grey.constScanLine(y)[x] < leastLightGrey;
}

// A light margin round a walled maze would be a way round it.
QRect withoutMargin(const QImage& grey)
{
    QRect ink;
    for (int y = 0; y < grey.height(); ++y) {
        const std::span row(grey.constScanLine(y), grey.width());
        const auto isPaintTool = [](uchar value) { return value < leastLightGrey; };
        if (const auto first = std::ranges::find_if(row, isPaintTool); first != row.end()) {
            const auto end = std::ranges::find_if(std::views::reverse(row), isPaintTool).base();
            ink |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    int dark = 0;
    for (int x = ink.left(); x <= ink.right(); ++x)
        dark += (isDark(grey, x, ink.top()) ? 1 : 0) + (isDark(grey, x, ink.bottom()) ? 1 : 0);
    for (int y = ink.top(); y <= ink.bottom(); ++y)
        dark += (isDark(grey, ink.left(), y) ? 1 : 0) + (isDark(grey, ink.right(), y) ? 1 : 0);
    const bool isWalled =
        std::min(ink.width(), ink.height()) >= 3 && 2 * dark >= 3 * (ink.width() + ink.height());
    return isWalled ? ink : grey.rect();
}

Content read(Source& source)
{
    const QImage grey = greyPictureOf(source.bytes());
    const QRect part = withoutMargin(grey);
    const Size size{part.width(), part.height()};
    Maze maze(squareTopology(size), WallStyle::Tiles);
    std::size_t midTones = 0;
    for (int y = 0; y < size.height; ++y) {
        source.reach(y, size.height);
        const uchar* row = grey.constScanLine(part.top() + y) + part.left();
        for (int x = 0; x < size.width; ++x) {
            if (row[x] < leastLightGrey)
                maze.setTile(cellId(size.indexOf({x, y})), Tile::Solid);
            midTones += std::abs(row[x] - leastLightGrey) < leastLightGrey / 2 ? 1 : 0;
        }
    }
    if (midTones > 0)
        source.warn(0, plural("Files", "The picture has %Ln pixel(s) that are neither dark nor light. Those "
                                       "darker than middle grey became walls.")
                           .counting(static_cast<std::int64_t>(midTones)));
    chooseMissingEndpoints(maze);
    return maze;
}

} // namespace
} // namespace picture_format

Format pictureFormat()
{
    return {.id = "picture",
            .kind = Kind::Maze,
            .name = phrase("Files", "Black-and-white picture"),
            .extensions = {".png", ".bmp", ".gif", ".jpg", ".pbm"},
            .recognises = [](const Source& source) { return isPicture(source.bytes()); },
            .read = picture_format::read};
}

} // namespace gridwright
