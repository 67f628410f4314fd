#include "core/import/picture/pointers.h"

namespace gridwright {
namespace {

struct Doorway {
    Point cell;
    Direction side;
};

// Empty if the picture ends there.
cv::Rect marginBefore(const Lattice& lattice, Point cell, Direction side, cv::Size picture)
{
    const int axis = axisOf(side);
    const Ruling& ruling = lattice[axis];
    const double line = isAtOrigin(side) ? ruling.lines.front() : ruling.lines.back();
    const double outwards = isAtOrigin(side) ? -1 : 1;
    const double clear = ruling.wallWidth / 2 + std::max(1.5, 0.12 * ruling.pitch());
    const auto [from, to] = std::minmax(
        {cvRound(line + outwards * clear), cvRound(line + outwards * (clear + ruling.pitch() / 2))});
    cv::Rect margin = middleOf(lattice, cell, 0.7, picture);
    (axis == 0 ? margin.x : margin.y) = from;
    (axis == 0 ? margin.width : margin.height) = to - from;
    return margin & cv::Rect({0, 0}, picture);
}

double coverOf(const cv::Mat3b& margin, const Palette& palette)
{
    const float contrast = distanceBetween(palette.floor(), palette.wall()) / 3;
    const auto isDrawn = [&](const cv::Vec3b& pixel) {
        return distanceBetween(pixel, palette.floor()) > contrast;
    };
    return static_cast<double>(std::ranges::count_if(margin, isDrawn)) / static_cast<double>(margin.total());
}

} // namespace

bool openWallAtPointers(SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr double leastCover = 0.15;
    std::vector<Doorway> pointed;
    for (const Direction side : allDirections) {
        for (const Point cell : edgeOf({{}, maze.grid.size()}, side)) {
            const cv::Rect margin = marginBefore(maze.lattice, cell, side, colours.size());
            if (!margin.empty() && coverOf(colours(margin), maze.palette) > leastCover)
                pointed.push_back({cell, side});
            else if (isPassable(maze.grid, cell, side))
                return false;
            if (pointed.size() > 2)
                return false;
        }
    }
    // Two on one side may be the letters of a caption, and two that lie together one drawing.
    if (pointed.size() < 2 || pointed[0].side == pointed[1].side ||
        manhattanDistance(pointed[0].cell, pointed[1].cell) <= 2)
        return false;
    for (const auto& [cell, side] : pointed)
        maze.grid.walls[cell] &= static_cast<PortMask>(~maskOf(portOf(side)));
    return true;
}

} // namespace gridwright
