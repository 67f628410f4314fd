#include "core/import/picture/middle_rooms.h"

#include "core/base/rectangle.h"
#include "core/import/endpoints.h"
#include "core/import/picture/pixels.h"
#include "core/import/reading.h"

namespace gridwright {
namespace {

bool leads(const Maze& maze, Point cell, Direction way)
{
    const CellId id = maze.topology().cellAt(cell);
    return maze.isFloor(id) && maze.passage(id, portOf(way));
}

// Of all squares of four cells with no wall between them.
Rectangle boundsOfRooms(const Maze& maze)
{
    using enum Direction;
    Rectangle bounds;
    for (const Point cell : pointsOf({maze.size().width - 1, maze.size().height - 1})) {
        if (leads(maze, cell, Right) && leads(maze, cell, Down) && leads(maze, cell + Right, Down) &&
            leads(maze, cell + Down, Right))
            bounds = bounds.including(cell).including(cell + Right + Down);
    }
    return bounds;
}

bool isMiddleOf(Size maze, Rectangle room)
{
    const auto fits = [](int first, int extent, int whole) {
        return 3 * extent <= whole && 6 * std::abs(2 * first + extent - whole) <= whole;
    };
    return !room.isEmpty() && fits(room.origin.x, room.size.width, maze.width) &&
           fits(room.origin.y, room.size.height, maze.height);
}

// The rules fix its size, its goal, and the start in a corner that opens only upwards.
bool isMicromouseMaze(const Maze& maze, Rectangle room)
{
    constexpr Size classic{16, 16};
    const Point start{0, classic.height - 1};
    return maze.style() == WallStyle::Thin && maze.size() == classic && room == Rectangle{{7, 7}, {2, 2}} &&
           leads(maze, start, Direction::Up) && !leads(maze, start, Direction::Right);
}

} // namespace

void placeGoalInMiddleRoom(Transcript& transcript, const Maze& maze)
{
    SymbolGrid& grid = transcript.grids.front();
    if (grid.start || !grid.goals.empty() || !transcript.endpointDoubt.isEmpty())
        return;
    const std::vector<Point> openings = openingsOf(maze, grid);
    const Rectangle room = boundsOfRooms(maze);
    if (!isMiddleOf(maze.size(), room) || grid.symbols[room.centre()] != floorSymbol)
        return;
    if (openings.empty() && isMicromouseMaze(maze, room)) {
        grid.start = Point{0, maze.size().height - 1};
        for (const Point cell : pointsOf(room.size))
            grid.goals.push_back(room.origin + cell);
        transcript.endpointRemark = phrase("Import", "No start or goal is marked, so the bottom left and the "
                                                     "middle were taken, as in a micromouse maze.");
    } else if (gapsAmong(maze, openings).size() == 1) {
        grid.goals = {room.centre()};
        transcript.endpointRemark = phrase("Import", "No goal is marked, so the middle was taken.");
    }
}

} // namespace gridwright
