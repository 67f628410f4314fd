#include "core/import/picture/maze_shapes.h"

#include "core/import/endpoints.h"
#include "core/import/perfect_mazes.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/reading.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

cv::Mat1b maskOfTiles(const SymbolGrid& grid, SymbolId symbol)
{
    cv::Mat1b mask(grid.size().height, grid.size().width);
    std::ranges::transform(grid.symbols, mask[0], [&](SymbolId id) { return id == symbol; });
    return mask;
}

// The share of the way round just inside the outer wall that is open. It is nearly all of it where walls and
// floor have been taken for each other, since the outer wall then seems to be a corridor.
double openRingShareOf(const Maze& maze)
{
    const int inset = maze.style() == WallStyle::Tiles ? 1 : 0;
    const Rectangle ring = Rectangle{{}, maze.size()}.grownBy(-inset);
    int open = 0;
    int steps = 0;
    Point cell = ring.origin;
    for (const Direction way : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        for (; ring.contains(cell + way); cell = cell + way, ++steps)
            open += maze.isFloor(maze.topology().cellAt(cell)) &&
                            maze.passage(maze.topology().cellAt(cell), portOf(way))
                        ? 1
                        : 0;
    }
    return steps < 12 ? 0 : static_cast<double>(open) / steps;
}

// An open field may have floor along two whole edges. In a maze of corridors, that is likelier the outer
// wall.
bool hasCorridorForOuterWall(const Maze& maze, const MazeStatistics& statistics)
{
    const auto isFloor = [&](Point cell) { return maze.isFloor(maze.topology().cellAt(cell)); };
    const auto isOpen = [&](Direction side) {
        return std::ranges::all_of(edgeOf({{}, maze.size()}, side), isFloor);
    };
    return maze.style() == WallStyle::Tiles && 10 * statistics.loops() < statistics.cells &&
           std::ranges::count_if(allDirections, isOpen) >= 2;
}

// Taken for floor, such walls would lie in scraps, so the two have not been mistaken for each other.
bool hasIslandsForWalls(const SymbolGrid& grid, const MazeStatistics& statistics)
{
    constexpr int fewestIslands = 6;
    cv::Mat1i labels;
    const int islands = cv::connectedComponents(maskOfTiles(grid, wallSymbol), labels, 4) - 1;
    const bool areAllPosts = 10 * std::ranges::count(grid.symbols, wallSymbol) < 11 * std::int64_t{islands};
    return !grid.hasThinWalls() && !areAllPosts && islands >= fewestIslands + 2 * (statistics.components - 1);
}

// A few light lines on a dark ground are likelier to be paths. With no wall at all, it may be any table.
bool isImplausibleField(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    const auto walls = std::ranges::count(sampled.grid.symbols, wallSymbol);
    const auto isWhole = [](const MarkedCell& mark) { return mark.share > 0.9; };
    return !sampled.grid.hasThinWalls() &&
           (sampled.palette.hasDarkWalls()
                ? walls == 0 && (sampled.marked.size() != 2 || !std::ranges::all_of(sampled.marked, isWhole))
                : 10 * walls < statistics.cells);
}

// The margin inside a frame passes for a corridor, which would lead round the maze from end to end.
bool hasFrameForOuterWall(const SymbolGrid& marked, const Maze& maze)
{
    const auto isInMargin = [&](Point cell) {
        return !Rectangle{{}, marked.size()}.grownBy(-2).contains(cell);
    };
    const auto isWalled = [&](Direction side) {
        const std::vector<Point> edge = edgeOf(Rectangle{{}, marked.size()}.grownBy(-1), side);
        return 2 * std::ranges::count_if(edge, [&](Point cell) { return !isPassable(marked, cell, side); }) >
               std::ssize(edge);
    };
    return marked.hasThinWalls() && openRingShareOf(maze) == 1 &&
           std::ranges::all_of(allDirections, isWalled) && isInMargin(marked.start.value_or(Point())) &&
           std::ranges::all_of(marked.goals, isInMargin);
}

// The walls of a maze with loops do, when they are taken for its floor.
bool liesInScraps(const MazeStatistics& statistics)
{
    return statistics.components > 5 && statistics.loops() < statistics.components / 4;
}

} // namespace

Penalty penaltyForShape(const SampledMaze& sampled, const SymbolGrid& marked, const Maze& maze,
                        const MazeStatistics& statistics)
{
    const bool hasThinCorridors =
        !sampled.grid.hasThinWalls() || 2 * sampled.lattice[0].wallWidth > sampled.lattice[0].pitch();
    const std::vector<Point> openings = openingsOf(maze, sampled.grid);
    const std::size_t gaps = gapsAmong(maze, openings).size();
    // Without marks or gaps, only its shape says that this is a maze, and which colour its walls have.
    const bool isBare = !marked.start && marked.goals.empty() && gaps == 0;
    // One line with no turning off it, or an open room, may be any drawing unless both its ends are shown.
    const bool lacksEnd = !marked.start || marked.goals.empty();
    if (isPerfect(statistics) && statistics.deadEnds <= 2 && lacksEnd && gaps < 2)
        return misfit;
    const bool isShapeless = (lacksEnd && gaps == 0 && 4 * statistics.loops() > statistics.cells) ||
                             (isBare && !openings.empty() && statistics.cells < fewestCellsOfProof);
    // Without an outer wall either, its lines may as well be paths, and its corners are only the ground.
    if (isBare && !sampled.grid.hasThinWalls() && !isPerfect(statistics) &&
        3 * std::ssize(openings) > 4 * std::ptrdiff_t{maze.size().width + maze.size().height})
        return 4 * clearLead;
    // Thin lines are walls far more often than paths.
    if (sampled.lattice[0].wallWidth > 0.85 * sampled.lattice[0].pitch())
        return 3 * clearLead;
    if (isImplausibleField(sampled, statistics) || (gaps == 0 && hasFrameForOuterWall(marked, maze)) ||
        (lacksEnd && !sampled.grid.hasThinWalls() && liesInScraps(statistics)))
        return 4 * clearLead;
    const Penalty forLightWalls = sampled.palette.hasDarkWalls() ? 0 : 1;
    if (sampled.unclear == 0 && hasIslandsForWalls(sampled.grid, statistics) &&
        (!lacksEnd || forLightWalls == 0))
        return (isShapeless || (lacksEnd && hasCorridorForOuterWall(maze, statistics)) ? 10 : 0) +
               forLightWalls;
    // A mark makes floor of its tile either way, but inverting turns each loop into floor that is cut off.
    const bool seemsInverted = hasThinCorridors && (lacksEnd || statistics.components > 1) &&
                               (openRingShareOf(maze) > 0.88 || (isBare && !sampled.palette.hasDarkWalls()));
    // Light walls are the rarer kind, and must at least enclose the maze.
    const bool isUnlikely =
        !sampled.palette.hasDarkWalls() && 3 * std::ssize(openings) > maze.size().width + maze.size().height;
    const bool isImplausible = isShapeless || isUnlikely || hasCorridorForOuterWall(maze, statistics);
    return (seemsInverted ? 6 : 0) + (isImplausible ? 10 : 0) + forLightWalls;
}

bool hasMassiveWalls(const SymbolGrid& grid)
{
    const auto isWall = [&](Point cell) {
        return grid.size().contains(cell) && grid.symbols[cell] == wallSymbol;
    };
    const auto isBuried = [&](Point cell) {
        return isWall(cell) &&
               std::ranges::all_of(allDirections, [&](Direction side) { return isWall(cell + side); });
    };
    return 4 * std::ranges::count_if(pointsOf(grid.size()), isBuried) >
           std::ranges::count(grid.symbols, wallSymbol);
}

bool hasFloorLikeWalls(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    if (sampled.grid.hasThinWalls() || 4 * statistics.loops() <= statistics.cells ||
        5 * std::ssize(sampled.marked) <= statistics.cells)
        return false;
    cv::Mat1b isBare = maskOfTiles(sampled.grid, floorSymbol);
    for (const MarkedCell& mark : sampled.marked)
        isBare(mark.cell.y, mark.cell.x) = 0;
    cv::Mat1b isBroad;
    cv::erode(isBare, isBroad, cv::Mat::ones(2, 2, CV_8U), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return cv::countNonZero(isBare) >= fewestCellsOfProof &&
           10 * cv::countNonZero(isBroad) < cv::countNonZero(isBare);
}

bool hasMarksForWalls(const SampledMaze& sampled)
{
    const Size size = sampled.grid.size();
    const auto isInnerWall = [&](Point cell) {
        return !size.isOnBorder(cell) && sampled.grid.symbols[cell] == wallSymbol;
    };
    return !sampled.grid.hasThinWalls() &&
           sampled.marked.size() > std::max<std::size_t>(4, size.area() / 10) &&
           std::ranges::none_of(pointsOf(size), isInnerWall);
}

bool mayHaveLostWall(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    constexpr int manyCells = 200;
    if (!sampled.grid.hasThinWalls() || statistics.cells < manyCells || statistics.loops() == 0 ||
        statistics.loops() > 2)
        return false;
    SymbolGrid unmarked = sampled.grid;
    for (const MarkedCell& mark : sampled.marked)
        unmarked.symbols[mark.cell] = mark.colour ? wallSymbol : unmarked.symbols[mark.cell];
    return statisticsOf(mazeFrom(unmarked, pictureLegend())).loops() < statistics.loops();
}

bool areMereOutlines(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    const bool hasHardlyAWall = 3 * statistics.loops() > 2 * statistics.cells;
    const bool isOpen = 5 * statistics.loops() > statistics.cells;
    const bool isPainted = 5 * std::ssize(sampled.marked) > 4 * statistics.cells;
    const bool hasNoFloor = 5 * sampled.lattice[0].wallWidth > 3 * sampled.lattice[0].pitch();
    const bool isVeryOpen = 3 * statistics.loops() > statistics.cells;
    const bool isSmall = statistics.cells / (isVeryOpen ? 2 : 1) < fewestCellsOfProof;
    return hasHardlyAWall || (isOpen && (isPainted || hasNoFloor || (isSmall && sampled.marked.size() > 2)));
}

} // namespace gridwright
