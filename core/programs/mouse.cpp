#include "core/programs/mouse.h"

namespace gridwright {
namespace {

constexpr std::array<Point, 8> halfStepOf{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// The corners, clockwise from the bottom left.
std::array<Point, 4> cornersOf(Size size)
{
    return {{{0, size.height - 1}, {0, 0}, {size.width - 1, 0}, {size.width - 1, size.height - 1}}};
}

// 4 if the start is in no corner.
int cornerOfStart(const Maze& maze)
{
    const std::array corners = cornersOf(maze.size());
    return static_cast<int>(std::ranges::find(corners, maze.topology().pointOf(*maze.endpoints.start)) -
                            corners.begin());
}

bool isCentre(Point place)
{
    return place.x % 2 == 1 && place.y % 2 == 1;
}

} // namespace

Message Mouse::objectionTo(const Maze& maze)
{
    if (!maze.topology().isPlainSquare())
        return phrase("Program", "A micromouse needs a maze of squares with one floor.");
    if (maze.endpoints.start && cornerOfStart(maze) == 4)
        return phrase("Program", "A micromouse starts in a corner. Move the start to one.");
    return {};
}

Mouse::Mouse(const Maze& maze) : m_maze(maze), m_quarters(cornerOfStart(maze))
{
    returnToStart();
}

Size Mouse::sizeForProgram() const
{
    const Size size = m_maze.size();
    return m_quarters % 2 == 0 ? size : Size{size.height, size.width};
}

CellId Mouse::cellForProgram(Point point) const
{
    if (!sizeForProgram().contains(point))
        return noCell;
    const Point east = offset(directionForProgram(Direction::Right));
    const Point north = offset(directionForProgram(Direction::Up));
    return m_maze.topology().cellAt(
        cornersOf(m_maze.size())[m_quarters] +
        Point{point.x * east.x + point.y * north.x, point.x * east.y + point.y * north.y});
}

Point Mouse::pointForProgram() const
{
    const Point away = m_maze.topology().pointOf(m_cell) - cornersOf(m_maze.size())[m_quarters];
    return m_quarters % 2 == 0 ? Point{std::abs(away.x), std::abs(away.y)}
                               : Point{std::abs(away.y), std::abs(away.x)};
}

Direction Mouse::directionForProgram(Direction compass) const
{
    return allDirections[(static_cast<int>(compass) + m_quarters) % 4];
}

std::optional<Mouse::Obstacle> Mouse::look(Heading turn, int halfSteps) const
{
    const Heading heading = (m_heading + turn + 8) % 8;
    for (Point place = m_place; halfSteps > 0; --halfSteps, place = place + halfStepOf[heading]) {
        if (const auto obstacle = obstacleAt(place, heading))
            return obstacle;
    }
    return std::nullopt;
}

void Mouse::advance()
{
    m_cell = cellAhead(m_place, m_heading);
    m_place = m_place + halfStepOf[m_heading];
}

void Mouse::returnToStart()
{
    const Point start = cornersOf(m_maze.size())[m_quarters];
    m_place = {2 * start.x + 1, 2 * start.y + 1};
    m_heading = 2 * m_quarters;
    m_cell = m_maze.topology().cellAt(start);
}

std::optional<Mouse::Obstacle> Mouse::obstacleAt(Point place, Heading heading) const
{
    const Point next = place + halfStepOf[heading];
    if (next.x % 2 == 0 && next.y % 2 == 0)
        return Obstacle();
    if (isCentre(next)) // The mouse stands in an opening, so the cell beyond it is free.
        return std::nullopt;
    const CellId cell = cellAhead(place, heading);
    const Point point = m_maze.topology().pointOf(cell);
    const Direction side =
        *std::ranges::find(allDirections, next - Point{2 * point.x + 1, 2 * point.y + 1}, offset);
    return m_maze.passage(cell, portOf(side)) ? std::nullopt : std::optional(Obstacle{cell, side});
}

// A half-step that meets no post lies within one cell, and so does its midpoint.
CellId Mouse::cellAhead(Point place, Heading heading) const
{
    const Point twiceMidpoint = place + place + halfStepOf[heading];
    return m_maze.topology().cellAt({twiceMidpoint.x / 4, twiceMidpoint.y / 4});
}

} // namespace gridwright
