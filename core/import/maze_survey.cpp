#include "core/import/maze_survey.h"

#include "core/graph/repeated_bfs.h"

#include <algorithm>

namespace gridwright {

std::size_t edgeCellsOf(Size size)
{
    return 2 * (static_cast<std::size_t>(size.width) + size.height - 2);
}

bool hasOuterWall(const Maze& maze, std::size_t openings)
{
    return maze.style() == WallStyle::Thin || 3 * openings <= edgeCellsOf(maze.size());
}

bool hasFloorInCorners(const Maze& maze)
{
    return maze.isFloor(cellId(0)) && maze.isFloor(cellId(maze.size().area() - 1));
}

void MazeSurvey::walk()
{
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    const std::vector<CellId>& cells = search.from(*maze.endpoints.start);
    std::vector<CellId> goals = maze.endpoints.goals;
    std::ranges::sort(goals);
    floor = static_cast<std::size_t>(std::ranges::count(maze.tiles(), Tile::Floor));
    reached = cells.size();
    hasRoute =
        std::ranges::any_of(cells, [&](CellId cell) { return std::ranges::binary_search(goals, cell); });
}

bool MazeSurvey::isOpenAllRound() const
{
    return openings.size() == edgeCellsOf(maze.size());
}

bool MazeSurvey::isWallAt(Point cell) const
{
    return maze.size().contains(cell) && maze.tiles()[cellId(maze.size().indexOf(cell))] == Tile::Solid;
}

// Digits and letters are walls in one program and floor in the next. Beside one kind of wall, a second may
// be anything.
bool MazeSurvey::hasFirmWalls() const
{
    const Legend& legend = proposal.legend;
    const auto wall = std::ranges::find(legend, Role::Wall);
    return wall == legend.end() ||
           (std::ranges::count(legend, Role::Wall) == 1 &&
            transcript.symbols[wall - legend.begin()].inMaze[Role::Floor] >= clearLead);
}

} // namespace gridwright
