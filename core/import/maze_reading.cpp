#include "core/base/rectangle.h"
#include "core/graph/statistics.h"
#include "core/import/maze_survey.h"
#include "core/import/perfect_mazes.h"
#include "core/import/reading.h"

#include <algorithm>

namespace gridwright {
namespace {

Tile tileFor(Role role)
{
    if (role == Role::Outside)
        return Tile::Void;
    return role == Role::Wall ? Tile::Solid : Tile::Floor;
}

bool hasWallOn(const SymbolGrid& grid, Point point, Direction side)
{
    return (grid.walls[point] & maskOf(portOf(side))) != 0;
}

void raiseThinWalls(Maze& maze, const SymbolGrid& grid)
{
    for (const Point point : pointsOf(grid.size())) {
        const CellId cell = cellId(grid.size().indexOf(point));
        for (const Direction side : allDirections) {
            if (!maze.isFloor(cell) || hasWallOn(grid, point, side))
                maze.setOpen(cell, portOf(side), false);
        }
    }
}

// Some generators draw only the right and the bottom wall of each cell, or only the other two.
bool lacksTwoSides(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    const auto isOpen = [&](Direction side) {
        const auto count =
            std::ranges::count_if(openings, [&](Point cell) { return !maze.size().contains(cell + side); });
        return 2 * count >= std::ssize(edgeOf({{}, maze.size()}, side));
    };
    return transcript.isText && maze.style() == WallStyle::Tiles &&
           isOpen(Direction::Up) == isOpen(Direction::Left) &&
           isOpen(Direction::Down) == isOpen(Direction::Right) &&
           isOpen(Direction::Up) != isOpen(Direction::Down) && isOwnProof(statisticsOf(maze));
}

// Whether a text that is open in its first and its last cell runs between them, so that the open stretches of
// its edge are no gaps. Spaces there may be only the margin of a shape.
bool runsBetweenCorners(const Maze& maze, const Transcript& transcript, const std::vector<Point>& openings)
{
    if (!transcript.isText || maze.style() == WallStyle::Thin || !hasFloorInCorners(maze))
        return false;
    const auto& [start, goals] = maze.endpoints;
    const bool hasManyGaps = gapsAmong(maze, openings).size() > 2;
    if (!start && goals.empty())
        return !hasOuterWall(maze, openings.size()) ||
               (hasManyGaps && transcript.symbols[transcript.grids.front().symbols[{0, 0}]].name != " ");
    return hasManyGaps && (start == cellId(0) || goals == std::vector{cellId(maze.size().area() - 1)});
}

// Which of two marks is the start makes no other puzzle.
Legend mazeEssenceOf(Legend legend, const Maze& maze)
{
    if (maze.endpoints.goals.size() == 1)
        std::ranges::replace(legend, Role::Start, Role::Goal);
    return legend;
}

void announceGuesses(Reading& reading, const Transcript& transcript, const EndpointChoice& choice)
{
    reading.guessesEndpoints = choice.basis != EndpointChoice::Basis::Marks;
    if (reading.guessesEndpoints)
        reading.guesses.push_back(choice.announcement);
    if (!transcript.endpointRemark.isEmpty())
        reading.guesses.push_back(transcript.endpointRemark);
    if (transcript.grids.size() > 1)
        reading.guesses.push_back(gridsLeftOut(transcript.grids.size() - 1));
}

} // namespace

Maze mazeFrom(const SymbolGrid& grid, const Legend& legend)
{
    Maze maze(squareTopology(grid.size()), grid.hasThinWalls() ? WallStyle::Thin : WallStyle::Tiles);
    std::size_t index = 0;
    for (const SymbolId symbol : grid.symbols) {
        const CellId cell = cellId(index++);
        if (legend[symbol] == Role::Start)
            maze.endpoints.start = cell;
        else if (legend[symbol] == Role::Goal)
            maze.endpoints.goals.push_back(cell);
        else if (legend[symbol] != Role::Floor)
            maze.setTile(cell, tileFor(legend[symbol]));
    }
    if (grid.hasThinWalls())
        raiseThinWalls(maze, grid);
    if (grid.start && !maze.endpoints.start)
        maze.endpoints.start = maze.topology().cellAt(*grid.start);
    if (maze.endpoints.goals.empty()) {
        for (const Point goal : grid.goals)
            maze.endpoints.goals.push_back(maze.topology().cellAt(goal));
    }
    maze.title = grid.title;
    return maze;
}

std::vector<Point> openingsOf(const Maze& maze, const SymbolGrid& grid)
{
    if (!grid.hasThinWalls())
        return openingsOf(maze);
    const Size size = grid.size();
    return pointsWhere(size, [&](Point point) {
        const auto leadsOut = [&](Direction side) {
            return !hasWallOn(grid, point, side) &&
                   (!size.contains(point + side) ||
                    maze.tiles()[cellId(size.indexOf(point + side))] == Tile::Void);
        };
        return maze.isFloor(cellId(size.indexOf(point))) && std::ranges::any_of(allDirections, leadsOut);
    });
}

Reading mazeReading(const Transcript& transcript, const Proposal& proposal)
{
    const SymbolGrid& grid = transcript.grids.front();
    Reading reading{proposal.legend, mazeFrom(grid, proposal.legend), proposal.penalty};
    auto& maze = std::get<Maze>(reading.content);
    const std::vector<Point> openings = openingsOf(maze, grid);
    const bool isHalfWalled = lacksTwoSides(maze, transcript, openings);
    const EndpointChoice choice = chooseMissingEndpoints(
        maze,
        isHalfWalled || runsBetweenCorners(maze, transcript, openings) ? std::vector<Point>() : openings,
        grid.entrance);
    reading.essence = mazeEssenceOf(proposal.legend, maze);
    if (const std::vector<Finding> problems = problemsOf(maze); !problems.empty()) {
        reading.penalty += ruledOut;
        reading.doubt = problems.front().text;
        return reading;
    }
    announceGuesses(reading, transcript, choice);

    MazeSurvey survey{transcript, proposal, maze, openings, choice.basis, isHalfWalled};
    survey.walk();
    reading.penalty += penaltyForShape(survey);
    MazeDoubt doubt = doubtAboutMaze(survey);
    reading.doubt = std::move(doubt.cause);
    reading.lacksEndpoints = doubt.isAboutEndpoints;
    return reading;
}

} // namespace gridwright
