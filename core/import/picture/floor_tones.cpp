#include "core/import/picture/floor_tones.h"

namespace gridwright {
namespace {

struct CellTone {
    Colour mean;
    bool isFlat = false;
};

CellTone toneOfCell(const SampledMaze& maze, Point cell, const cv::Mat3b& colours)
{
    constexpr double mostGrain = 6;
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(colours(middleOf(maze.lattice, cell, 0.55, colours.size())), mean, deviation);
    return {Colour(cv::Vec3d(mean[0], mean[1], mean[2])), cv::norm(deviation, cv::NORM_INF) < mostGrain};
}

} // namespace

bool hasWallsBetweenTones(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float otherTone = 40;
    constexpr int widestSample = 30;
    const Size size = maze.grid.size();
    std::array<int, 2> sides{}; // Open, and walled.
    std::array<int, 2> changes{};
    for (const Point cell :
         pointsOf({std::min(size.width - 1, widestSample), std::min(size.height - 1, widestSample)})) {
        const Colour own = toneOfCell(maze, cell, colours).mean;
        for (const Direction side : {Direction::Right, Direction::Down}) {
            const int kind = (maze.grid.walls[cell] & maskOf(portOf(side))) != 0 ? 1 : 0;
            ++sides[kind];
            changes[kind] +=
                distanceBetween(own, toneOfCell(maze, cell + side, colours).mean) > otherTone ? 1 : 0;
        }
    }
    return 5 * changes[1] > 4 * sides[1] && 10 * changes[0] < sides[0];
}

int stepsInFloorOf(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float step = 100;
    constexpr double leastPitch = 8; // In smaller cells, the walls tinge the floor.
    if (maze.lattice[0].pitch() - maze.lattice[0].wallWidth < leastPitch)
        return 0;
    Grid<CellTone> tones(maze.grid.size());
    for (const Point cell :
         pointsWhere(tones.size(), [&](Point at) { return maze.grid.symbols[at] == floorSymbol; }))
        tones[cell] = toneOfCell(maze, cell, colours);
    for (const MarkedCell& mark : maze.marked)
        tones[mark.cell] = {};
    int steps = 0;
    for (const Point cell : pointsOf(tones.size())) {
        steps += static_cast<int>(
            std::ranges::count_if(std::array{Direction::Right, Direction::Down}, [&](Direction side) {
                return tones.contains(cell + side) && (maze.grid.walls[cell] & maskOf(portOf(side))) == 0 &&
                       tones[cell].isFlat && tones[cell + side].isFlat &&
                       distanceBetween(tones[cell].mean, tones[cell + side].mean) > step;
            }));
    }
    return steps;
}

void dropShadesOfFloor(SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float nextShade = 10;
    const Size size = maze.grid.size();
    Grid<bool> isMarked(size);
    for (const MarkedCell& mark : maze.marked)
        isMarked[mark.cell] = true;
    std::vector<Point> plain = pointsWhere(size, [&](Point cell) { return !isMarked[cell]; });
    while (!plain.empty()) {
        const Point from = plain.back();
        plain.pop_back();
        for (const Direction side : allDirections) {
            if (!size.contains(from + side) || !isMarked[from + side])
                continue;
            const CellTone tone = toneOfCell(maze, from + side, colours);
            if (tone.isFlat && distanceBetween(tone.mean, toneOfCell(maze, from, colours).mean) < nextShade) {
                isMarked[from + side] = false;
                plain.push_back(from + side);
            }
        }
    }
    std::erase_if(maze.marked, [&](const MarkedCell& mark) { return !isMarked[mark.cell]; });
}

} // namespace gridwright
