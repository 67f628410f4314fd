#include "core/formats/maze_drawing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/maze/square_topology.h"

namespace gridwright {
namespace {

constexpr Port right = portOf(Direction::Right);
constexpr Port down = portOf(Direction::Down);

// The rows of a drawing, without indentation, each of a checked length.
class Rows {
public:
    Rows(Lines lines, std::size_t first, int count) : m_lines(lines), m_first(first)
    {
        while (m_first < m_lines.size() && trimmed(m_lines[m_first]).empty())
            ++m_first;
        while (m_lines.size() > m_first && trimmed(m_lines.back()).empty())
            m_lines = m_lines.first(m_lines.size() - 1);
        const auto found = static_cast<int>(m_lines.size() - m_first);
        if (found != count) {
            throw fault(found < count ? found - 1 : count,
                        phrase("Files", "The drawing has %1, but its size calls for %2.")
                            .arg(plural("Files", "%Ln line(s)").counting(found))
                            .arg(count));
        }
    }

    std::string_view row(int index) const { return trimmed(m_lines[m_first + index]); }

    void requireLength(int index, int length) const
    {
        if (std::ssize(row(index)) != length) {
            throw fault(index, phrase("Files", "This line of the drawing has %1, but its size calls for %2.")
                                   .arg(plural("Files", "%Ln character(s)").counting(std::ssize(row(index))))
                                   .arg(length));
        }
    }

    void requireSymbol(int index, std::string_view row, int column, std::string_view allowed) const
    {
        if (allowed.find(row[column]) == std::string_view::npos) {
            throw fault(index,
                        phrase("Files", "Character %1 of the drawing is \"%2\", but must be one of \"%3\".")
                            .arg(column + 1)
                            .arg(characterAt(row, column))
                            .arg(allowed));
        }
    }

private:
    Error fault(int index, Message cause) const
    {
        return Error::atLine(static_cast<std::int64_t>(m_first) + index + 1, std::move(cause));
    }

    Lines m_lines;
    std::size_t m_first;
};

Maze readTiles(const Rows& rows, Size size)
{
    for (int y = 0; y < size.height; ++y)
        rows.requireLength(y, size.width);
    Maze maze(squareTopology(size), WallStyle::Tiles);
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = rows.row(y);
        for (int x = 0; x < size.width; ++x) {
            rows.requireSymbol(y, row, x, "#.");
            maze.setTile(cellId(size.indexOf({x, y})), row[x] == '#' ? Tile::Solid : Tile::Floor);
        }
    }
    return maze;
}

Maze readThinWalls(const Rows& rows, Size size)
{
    rows.requireLength(0, 2 * size.width - 1);
    for (int x = 0; x < 2 * size.width - 1; ++x)
        rows.requireSymbol(0, rows.row(0), x, "_");
    for (int y = 0; y < size.height; ++y)
        rows.requireLength(y + 1, 2 * size.width + 1);

    Maze maze(squareTopology(size), Plane<PortMask>(size.area()));
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = rows.row(y + 1);
        rows.requireSymbol(y + 1, row, 0, "|");
        for (int x = 0; x < size.width; ++x) {
            rows.requireSymbol(y + 1, row, 2 * x + 1, y == size.height - 1 ? "_" : "_ ");
            rows.requireSymbol(y + 1, row, 2 * x + 2, x == size.width - 1 ? "|" : "|_ ");
            const CellId cell = cellId(size.indexOf({x, y}));
            maze.setOpen(cell, down, row[2 * x + 1] != '_');
            maze.setOpen(cell, right, row[2 * x + 2] != '|');
        }
    }
    return maze;
}

void appendThinCell(std::string& text, const Maze& maze, CellId cell)
{
    const bool hasFloor = !maze.isOpen(cell, down);
    text += hasFloor ? '_' : ' ';
    if (!maze.isOpen(cell, right))
        text += '|';
    else // Only for the eye: it joins two floors into one line.
        text += hasFloor && !maze.isOpen(cellId(indexOf(cell) + 1), down) ? '_' : ' ';
}

} // namespace

Maze readMazeDrawing(Lines lines, std::size_t first, Size size, WallStyle style)
{
    return style == WallStyle::Tiles ? readTiles(Rows(lines, first, size.height), size)
                                     : readThinWalls(Rows(lines, first, size.height + 1), size);
}

void appendMazeDrawing(std::string& text, const Maze& maze)
{
    const Size size = maze.size();
    const bool isThin = maze.style() == WallStyle::Thin;
    if (isThin)
        text += ' ' + std::string(2 * size.width - 1, '_') + '\n';
    for (int y = 0; y < size.height; ++y) {
        if (isThin)
            text += '|';
        for (int x = 0; x < size.width; ++x) {
            const CellId cell = cellId(size.indexOf({x, y}));
            if (isThin)
                appendThinCell(text, maze, cell);
            else
                text += maze.isFloor(cell) ? '.' : '#';
        }
        text += '\n';
    }
}

} // namespace gridwright
