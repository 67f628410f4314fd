#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/maze/captions.h"
#include "core/formats/maze/micromouse.h"
#include "core/import/endpoints.h"

#include <algorithm>

namespace gridwright {

// A maze drawn with posts and walls, as micromouse contests publish theirs:
//
//     o---o---o
//     | S   G |
//     o---o---o
namespace micromouse_format {
namespace {

constexpr std::string_view posts = "oO+.";
constexpr std::string_view sideWalls = "|!:";

bool startsWithPost(std::string_view line)
{
    return holdsAny(trimmed(line).substr(0, 1), posts);
}

// The columns from one post to the next, if this is a top wall. Other programs draw narrower cells.
std::optional<std::size_t> pitchOf(std::string_view line)
{
    line = trimmed(line);
    if (!startsWithPost(line) || !holdsAny(line, "-_=") || !holdsOnly(line, "oO+.-_= "))
        return std::nullopt;
    const std::size_t pitch = line.find(line.front(), 1);
    return pitch >= 2 && pitch <= 6 && line.size() % pitch == 1 && line.back() == line.front()
               ? std::optional(pitch)
               : std::nullopt;
}

// The index of the top wall, or the number of lines.
std::size_t topWallOf(const Source& source)
{
    const Lines lines = source.lines();
    for (std::size_t at = 0; at < source.topLines().size() && at + 1 < lines.size(); ++at) {
        if (pitchOf(lines[at]) && holdsAny(lines[at + 1], sideWalls))
            return at;
    }
    return lines.size();
}

class Reader {
public:
    explicit Reader(Source& source)
        : m_source(source),
          m_top(topWallOf(source)),
          m_lines(source.lines().subspan(m_top)),
          m_pitch(*pitchOf(m_lines[0])),
          m_margin(m_lines[0].find_first_of(posts)),
          m_length(trimmed(m_lines[0]).size())
    {
    }

    Maze read()
    {
        const Size size{static_cast<int>(m_length / m_pitch), countRows()};
        Maze maze(squareTopology(size), WallStyle::Thin);
        for (int y = 0; y < size.height; ++y) {
            m_source.reach(y, size.height);
            for (int x = 0; x < size.width; ++x)
                readCell(maze, {x, y});
        }
        if (!m_gaps.empty())
            m_source.noteLoss(0, phrase("Files", "The gaps in its outer wall would be closed."));
        chooseMissingEndpoints(maze);
        readCaptions(maze, m_source, m_lines.first(2 * size.height + 1));
        return maze;
    }

private:
    Error fault(std::size_t index, Message cause) const
    {
        return Error::atLine(static_cast<std::int64_t>(m_top + index + 1), std::move(cause));
    }

    int countRows() const
    {
        std::size_t last = 0;
        for (;
             last + 2 < m_lines.size() && startsWithPost(m_lines[last + 2]) && !holdsWord(m_lines[last + 2]);
             last += 2) {
            requireLength(last + 1, 0);
            requireLength(last + 2, m_length);
        }
        const auto isDrawing = [](std::string_view line) {
            return holdsAny(trimmed(line).substr(0, 1), sideWalls);
        };
        if (last == 0 || std::ranges::any_of(m_lines.subspan(last + 1), isDrawing))
            throw fault(std::min(last + 2, m_lines.size() - 1),
                        phrase("Files", "The drawing breaks off here. Expected a line of posts and walls."));
        return static_cast<int>(last / 2);
    }

    void requireLength(std::size_t index, std::size_t least) const
    {
        const std::string_view line = trimmedRight(m_lines[index]);
        if (!trimmed(line.substr(0, m_margin)).empty() || line.size() > m_margin + m_length ||
            (least > 0 && line.size() < m_margin + least))
            throw fault(
                index,
                phrase("Files",
                       "This line does not fit the top wall of the drawing, which is %1 characters long.")
                    .arg(static_cast<std::int64_t>(m_length)));
    }

    // Blanks at the end of a line may have been trimmed.
    std::string_view textAt(std::size_t index, std::size_t column, std::size_t length) const
    {
        return trimmed(m_lines[index].substr(std::min(m_margin + column, m_lines[index].size()), length));
    }

    void readCell(Maze& maze, Point point)
    {
        const Size size = maze.size();
        const CellId cell = cellId(size.indexOf(point));
        const std::size_t index = 2 * static_cast<std::size_t>(point.y) + 1;
        const std::size_t left = m_pitch * point.x;
        const std::size_t middle = left + m_pitch / 2;
        readMark(maze.endpoints, cell, index, textAt(index, left + 1, m_pitch - 1));

        const auto readSide = [&](Direction side, std::size_t line, std::size_t column) {
            const std::string_view drawn = textAt(line, column, 1);
            const bool isOpen = drawn.empty();
            if (!holdsOnly(drawn, "|!:-_="))
                throw fault(
                    line,
                    phrase("Files", "A wall is drawn as \"%1\". It must be a line or a space.").arg(drawn));
            if (size.contains(point + side))
                maze.setOpen(cell, portOf(side), isOpen);
            else if (isOpen)
                addGap(cell, line);
        };
        readSide(Direction::Up, index - 1, middle);
        readSide(Direction::Left, index, left);
        readSide(Direction::Right, index, left + m_pitch);
        readSide(Direction::Down, index + 1, middle);
    }

    void readMark(Endpoints& endpoints, CellId cell, std::size_t index, std::string_view mark) const
    {
        if (mark.empty())
            return;
        if (mark.size() > 1 || !holdsOnly(mark, "SsGgEe"))
            throw fault(
                index,
                phrase("Files", "A cell holds \"%1\". It may hold only S for the start or G for a goal.")
                    .arg(mark));
        if (!holdsOnly(mark, "Ss"))
            endpoints.goals.push_back(cell);
        else if (std::exchange(endpoints.start, cell))
            throw fault(index, phrase("Files", "This is a second start. A maze has only one."));
    }

    void addGap(CellId cell, std::size_t index)
    {
        if (m_gaps.size() == 2)
            throw fault(
                index,
                phrase("Files",
                       "The outer wall has a third gap here. It may have one way in and one way out."));
        m_gaps.push_back(cell);
    }

    void chooseMissingEndpoints(Maze& maze)
    {
        auto& [start, goals] = maze.endpoints;
        const Endpoints usual = contestEndpoints(maze.size());
        std::erase_if(m_gaps, [&](CellId gap) { return gap == start || maze.endpoints.isGoal(gap); });
        const bool lacksStart = !start;
        const bool lacksGoal = goals.empty();
        const bool startsAtGap = !start && !m_gaps.empty();
        if (!start)
            start = startsAtGap ? m_gaps.front() : usual.start;
        if (goals.empty())
            goals = m_gaps.size() > (startsAtGap ? 1 : 0) ? std::vector{m_gaps.back()} : usual.goals;
        m_source.announce(guessedEndpoints(maze, lacksStart, lacksGoal));
    }

    Source& m_source;
    std::size_t m_top;
    Lines m_lines;
    std::size_t m_pitch;
    std::size_t m_margin;
    std::size_t m_length;
    std::vector<CellId> m_gaps;
};

bool canHold(const Maze& maze)
{
    return maze.topology().isPlainSquare() && maze.style() == WallStyle::Thin;
}

std::size_t leastBytes(const Topology& topology, WallStyle style)
{
    if (!topology.isPlainSquare() || style != WallStyle::Thin)
        throw Error(phrase(
            "Files",
            "A micromouse drawing holds only one floor of squares with thin walls. Save the maze as .maze."));
    return 8 * topology.cellCount();
}

std::string write(const Content& content)
{
    const auto& maze = std::get<Maze>(content);
    leastBytes(maze.topology(), maze.style()); // Throws for any other grid.
    const Size size = maze.size();
    std::string text = "o";
    for (int x = 0; x < size.width; ++x)
        text += "---o";
    text += '\n';
    const std::size_t lineLength = text.size();
    for (int y = 0; y < size.height; ++y) {
        std::string below = "\no";
        text += '|';
        for (int x = 0; x < size.width; ++x) {
            text += maze.isOpen(cellId(size.indexOf({x, y})), rightSide) ? "    " : "   |";
            below += maze.isOpen(cellId(size.indexOf({x, y})), bottomSide) ? "   o" : "---o";
        }
        text += below + '\n';
    }
    const auto mark = [&](CellId cell, char letter) {
        const Point point = size.pointAt(indexOf(cell));
        text[lineLength * (2 * point.y + 1) + std::size_t{4} * point.x + 2] = letter;
    };
    for (const CellId goal : maze.endpoints.goals)
        mark(goal, 'G');
    if (maze.endpoints.start)
        mark(*maze.endpoints.start, 'S');
    return text;
}

Message losses(const Maze& maze)
{
    if (!canHold(maze))
        return {}; // Writing refuses it.
    if (!maze.title.empty() || !maze.author.empty() || maze.recipe || maze.hasTerrain() ||
        std::ranges::count(maze.tiles(), Tile::Floor) < std::ssize(maze.tiles()))
        return phrase("Files", "A micromouse drawing keeps only the walls, the start and the goals: no "
                               "title, author, seed, terrain or mask.");
    if (!problemsOf(maze).empty() || maze.endpoints.isGoal(*maze.endpoints.start))
        return phrase(
            "Files",
            "A micromouse drawing needs the start and the goal in two cells, or it reopens with others.");
    return {};
}

} // namespace
} // namespace micromouse_format

Format micromouseFormat()
{
    return {
        .id = "micromouse",
        .kind = Kind::Maze,
        .name = phrase("Files", "Micromouse drawing"),
        .extensions = {".mouse.txt"},
        .recognises =
            [](const Source& source) { return micromouse_format::topWallOf(source) < source.lines().size(); },
        .read = [](Source& source) -> Content { return micromouse_format::Reader(source).read(); },
        .write = micromouse_format::write,
        .mazeLosses = micromouse_format::losses,
        .leastBytes = micromouse_format::leastBytes};
}

} // namespace gridwright
