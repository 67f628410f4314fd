#include "core/import/text/gap_captions.h"

#include "core/base/text.h"
#include "core/import/text/stated_roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {
namespace {

struct Caption {
    bool isStart;
    qsizetype first; // Columns of the text.
    qsizetype last;
};

// None if the line has numbers or any other word, as a title or a pair of coordinates would.
std::vector<Caption> captionsIn(std::string_view line)
{
    constexpr std::size_t longestLine = 1000;
    static const QRegularExpression word("[\\p{L}\\d]{2,}|\\d");
    std::vector<Caption> captions;
    for (const auto& match : word.globalMatch(QString::fromUtf8(line.substr(0, longestLine)))) {
        const std::optional<Role> role = roleInWords(match.captured());
        if (role != Role::Start && role != Role::Goal)
            return {};
        captions.push_back({role == Role::Start, match.capturedStart(), match.capturedEnd() - 1});
    }
    return captions;
}

// Those of the first line with any text that is met by steps from `edge`, the outermost row.
std::vector<Caption> captionsBeyond(std::ptrdiff_t edge, int step, Lines lines)
{
    constexpr int reach = 3;
    for (std::ptrdiff_t at = edge + step; at >= 0 && at < std::ssize(lines) && std::abs(at - edge) <= reach;
         at += step) {
        if (!trimmed(lines[at]).empty())
            return captionsIn(lines[at]);
    }
    return {};
}

// The columns of the text that the cells of a drawing are spread over.
struct Extent {
    qsizetype first;
    qsizetype width;
};

// Of the `gaps` in a row of `cells`, the one nearest to the caption, if it is right by it.
std::optional<Point> gapAt(const Caption& caption, const std::vector<Point>& gaps, int cells, Extent extent)
{
    const double pitch = static_cast<double>(extent.width) / cells;
    const auto distance = [&](Point gap) {
        const double column = static_cast<double>(extent.first) + ((gap.x + 0.5) * pitch) - 0.5;
        return std::abs(column - (static_cast<double>(caption.first + caption.last) / 2));
    };
    const auto nearest = std::ranges::min_element(gaps, {}, distance);
    const double reach = (static_cast<double>(caption.last - caption.first) / 2) + pitch + 2;
    return nearest != gaps.end() && distance(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
}

std::vector<Point> gapsOn(Direction side, const Maze& maze, const SymbolGrid& grid)
{
    std::vector<Point> gaps = openingsOf(maze, grid);
    std::erase_if(gaps, [&](Point cell) {
        return maze.size().contains(cell + side) ||
               (grid.hasThinWalls() && (grid.walls[cell] & maskOf(portOf(side))) != 0);
    });
    return gaps;
}

} // namespace

void blankPointers(std::vector<std::string_view>& lines)
{
    const auto isPointer = [](std::string_view line) {
        const auto blanks = std::ranges::count(line, ' ');
        return holdsOnly(line, " |vV^↓↑") && std::ssize(line) > blanks && std::ssize(line) <= blanks + 6;
    };
    const auto blankFrom = [&](std::ptrdiff_t at, int step) {
        for (; at >= 0 && at < std::ssize(lines) && isPointer(lines[at]); at += step)
            lines[at] = {};
    };
    for (std::ptrdiff_t at = 0; at + 1 < std::ssize(lines); ++at) {
        if (isPointer(lines[at + 1]) && !captionsIn(lines[at]).empty())
            blankFrom(at + 1, 1);
        else if (isPointer(lines[at]) && !captionsIn(lines[at + 1]).empty())
            blankFrom(at, -1);
    }
}

std::optional<Transcript> withCaptionedGaps(const Interpretation& unplaced, const TokenGrid& drawing,
                                            Lines lines)
{
    const auto* maze = std::get_if<Maze>(&unplaced.reading.content);
    if (!maze || !unplaced.reading.guessesEndpoints || drawing.endLine == 0 || drawing.endLine > lines.size())
        return std::nullopt;
    const SymbolGrid& grid = unplaced.transcript.grids.front();
    std::optional<Point> start;
    std::optional<Point> goal;
    for (const auto& [side, edge] :
         {std::pair(Direction::Up, drawing.firstLine), {Direction::Down, drawing.endLine - 1}}) {
        const auto indent = static_cast<qsizetype>(lines[edge].find_first_not_of(' '));
        const Extent extent{indent, QString::fromUtf8(trimmed(lines[edge])).size()};
        const int step = side == Direction::Up ? -1 : 1;
        for (const Caption& caption : captionsBeyond(static_cast<std::ptrdiff_t>(edge), step, lines)) {
            if (const auto gap = gapAt(caption, gapsOn(side, *maze, grid), grid.size().width, extent))
                (caption.isStart ? start : goal) = gap;
        }
    }
    if (start == goal)
        return std::nullopt;
    Transcript placed = unplaced.transcript;
    SymbolGrid& first = placed.grids.front();
    if (!captionsIn(first.title).empty())
        first.title.clear();
    if (start)
        first.start = start;
    if (goal)
        first.goals = {*goal};
    return placed;
}

} // namespace gridwright
