#include "core/import/picture/maze_shapes.h"

#include "core/graph/repeated_bfs.h"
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

bool isEmptyRoom(const SymbolGrid& grid)
{
    const auto isInnerWall = [&](Point cell) {
        return !grid.size().isOnBorder(cell) && grid.symbols[cell] == wallSymbol;
    };
    return !grid.hasThinWalls() && std::ranges::none_of(pointsOf(grid.size()), isInnerWall);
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
    return openRingShareOf(maze) == 1 && std::ranges::all_of(allDirections, isWalled) &&
           isInMargin(marked.start.value_or(Point())) && std::ranges::all_of(marked.goals, isInMargin);
}

// A route that is drawn on the floor meets the rest of it at every fork. One that never does lies between
// what are really the walls.
bool hasRouteApartFromFloor(const SampledMaze& sampled, const Maze& maze, const MazeStatistics& statistics)
{
    if (sampled.marked.size() < fewestCellsOfProof || statistics.components == 1)
        return false;
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    const std::size_t reached =
        search.from(maze.topology().cellAt(sampled.marked[sampled.marked.size() / 2].cell)).size();
    return reached <= sampled.marked.size() && 2 * reached > sampled.marked.size() &&
           std::cmp_less(3 * reached, 2 * statistics.cells);
}

class MazeShape {
public:
    MazeShape(const SampledMaze& sampled, const SymbolGrid& marked, const Maze& maze,
              const MazeStatistics& statistics, const Outskirts& outskirts)
        : m_sampled(sampled), m_marked(marked), m_maze(maze), m_statistics(statistics), m_outskirts(outskirts)
    {
        const std::vector<Point> openings = openingsOf(maze, sampled.grid);
        m_openings = std::ssize(openings);
        m_gaps = gapsAmong(maze, openings).size();
    }

    Penalty penalty() const
    {
        // One line with no turning off it may be any drawing, unless both its ends are shown.
        if (isPerfect(m_statistics) && m_statistics.deadEnds <= 2 && lacksEnd() && m_gaps < 2)
            return misfit;
        // Thin lines are walls far more often than paths.
        if (wallShare() > 0.85)
            return 3 * clearLead;
        if (hasRouteApartFromFloor(m_sampled, m_maze, m_statistics))
            return 4 * clearLead;
        if (isThin() ? m_gaps == 0 && hasFrameForOuterWall(m_marked, m_maze)
                     : areTilesLikelierPaths() || isMereTable())
            return 4 * clearLead;
        const bool hasSureWalls = m_sampled.unclear == 0 &&
                                  hasIslandsForWalls(m_sampled.grid, m_statistics) &&
                                  (!lacksEnd() || hasDarkWalls());
        const bool isImplausible =
            isShapeless() || (!hasSureWalls && isUnenclosedByLight()) ||
            ((!hasSureWalls || lacksEnd()) && hasCorridorForOuterWall(m_maze, m_statistics));
        return (!hasSureWalls && seemsInverted() ? 6 : 0) + (isImplausible ? 10 : 0) +
               (hasDarkWalls() ? 0 : 1);
    }

private:
    bool isThin() const { return m_sampled.grid.hasThinWalls(); }
    bool hasDarkWalls() const { return m_sampled.palette.hasDarkWalls(); }
    double wallShare() const { return m_sampled.lattice[0].wallWidth / m_sampled.lattice[0].pitch(); }
    std::ptrdiff_t halfEdge() const { return m_maze.size().width + m_maze.size().height; }
    std::ptrdiff_t wallTiles() const { return std::ranges::count(m_sampled.grid.symbols, wallSymbol); }
    bool lacksEnd() const { return !m_marked.start || m_marked.goals.empty(); }
    // Without marks or gaps, only its shape says that this is a maze, and which colour its walls have.
    bool isBare() const { return !m_marked.start && m_marked.goals.empty() && m_gaps == 0; }

    // An open room may be any drawing, and so may strokes with no wall round them, unless they prove a maze.
    bool isShapeless() const
    {
        return (lacksEnd() && m_gaps == 0 && 4 * m_statistics.loops() > m_statistics.cells) ||
               (isBare() && m_openings > 0 &&
                (m_statistics.cells < fewestCellsOfProof || (isThin() && !isPerfect(m_statistics))));
    }

    bool areTilesLikelierPaths() const
    {
        const bool standOnOpenGround =
            isBare() && !isPerfect(m_statistics) && 3 * m_openings > 4 * halfEdge();
        const bool areFewAndLight = !hasDarkWalls() && 10 * wallTiles() < m_statistics.cells;
        // The walls of a maze with loops lie in scraps, when they are taken for its floor.
        const bool leaveScraps =
            lacksEnd() && m_statistics.components > 5 && m_statistics.loops() < m_statistics.components / 4;
        return standOnOpenGround || areFewAndLight || leaveScraps;
    }

    // A field with no wall at all needs two painted tiles.
    bool isMereTable() const
    {
        return wallTiles() == 0 && (m_sampled.marked.size() != 2 ||
                                    !std::ranges::all_of(m_sampled.marked, &MarkedCell::fillsCell));
    }

    // With the floor's colour round it, a light outer wall is no mere margin.
    bool standsOnFloor() const
    {
        const auto hasFloor = [&](Direction side) { return m_outskirts.hasLineOfFloor(side); };
        return !isThin() && m_statistics.components == 1 &&
               std::ranges::count_if(allDirections, hasFloor) >= 2;
    }

    // A mark makes floor of its tile either way, but inverting turns each loop into floor that is cut off.
    bool seemsInverted() const
    {
        return (!isThin() || wallShare() > 0.5) && (lacksEnd() || m_statistics.components > 1) &&
               (openRingShareOf(m_maze) > 0.88 || (isBare() && !hasDarkWalls() && !standsOnFloor()));
    }

    // Light walls are the rarer kind, and must at least enclose the maze.
    bool isUnenclosedByLight() const { return !hasDarkWalls() && 3 * m_openings > halfEdge(); }

    const SampledMaze& m_sampled;
    const SymbolGrid& m_marked;
    const Maze& m_maze;
    const MazeStatistics& m_statistics;
    const Outskirts& m_outskirts;
    std::ptrdiff_t m_openings;
    std::size_t m_gaps;
};

} // namespace

Penalty penaltyForShape(const SampledMaze& sampled, const SymbolGrid& marked, const Maze& maze,
                        const MazeStatistics& statistics, const Outskirts& outskirts)
{
    return MazeShape(sampled, marked, maze, statistics, outskirts).penalty();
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

bool hasFloorLikeWalls(const SampledMaze& sampled)
{
    constexpr std::size_t shortestRoute = 12;
    if (sampled.grid.hasThinWalls() || sampled.marked.size() < shortestRoute)
        return false;
    const auto squaresIn = [](const cv::Mat1b& floor) {
        cv::Mat1b isSquare;
        cv::erode(floor, isSquare, cv::Mat::ones(2, 2, CV_8U), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
        return cv::countNonZero(isSquare);
    };
    cv::Mat1b isBare = maskOfTiles(sampled.grid, floorSymbol);
    const int withMarks = squaresIn(isBare);
    for (const MarkedCell& mark : sampled.marked)
        isBare(mark.cell.y, mark.cell.x) = 0;
    const int without = squaresIn(isBare);
    return cv::countNonZero(isBare) >= fewestCellsOfProof && 10 * without < cv::countNonZero(isBare) &&
           withMarks - without > std::ssize(sampled.marked);
}

bool hasMarksForWalls(const SampledMaze& sampled)
{
    return sampled.marked.size() > std::max<std::size_t>(4, sampled.grid.size().area() / 10) &&
           isEmptyRoom(sampled.grid);
}

bool mayHavePageForWall(const SampledMaze& sampled)
{
    const int halfEdge = sampled.grid.size().width + sampled.grid.size().height;
    return isEmptyRoom(sampled.grid) && std::ranges::count(sampled.grid.symbols, wallSymbol) > halfEdge;
}

bool mayHaveLostWall(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    constexpr int manyCells = 200;
    const bool hasFewLoops = statistics.loops() <= 2;
    if (!sampled.grid.hasThinWalls() || statistics.cells < manyCells || statistics.loops() == 0 ||
        (!hasFewLoops && 4 * std::ssize(sampled.marked) > statistics.cells))
        return false;
    SymbolGrid unmarked = sampled.grid;
    for (const MarkedCell& mark : sampled.marked)
        unmarked.symbols[mark.cell] = mark.colour ? wallSymbol : unmarked.symbols[mark.cell];
    const auto elsewhere = statisticsOf(mazeFrom(unmarked, pictureLegend())).loops();
    return hasFewLoops ? elsewhere < statistics.loops() : elsewhere == 0 && sampled.marked.size() > 2;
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
