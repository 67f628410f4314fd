#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>

namespace gridwright {
namespace {

using ByteSet = std::bitset<256>;

ByteSet inkOf(std::string_view line)
{
    ByteSet bytes;
    for (const char byte : line)
        bytes.set(static_cast<unsigned char>(byte));
    return bytes.reset(' ').reset('\t');
}

// A drawing in letters repeats a few of them, and a word does not.
bool isProse(std::string_view line)
{
    constexpr std::size_t longestSample = 300;
    if (trimmed(line).starts_with("```") || trimmed(line) == "/*" || trimmed(line) == "/**" ||
        trimmed(line) == "*/" || line.find("=(") != std::string_view::npos)
        return true;
    if (holdsOnly(trimmed(line), "0123456789abcdefABCDEF") && holdsAny(line, "0123456789"))
        return false;
    static const QRegularExpression words("\\p{L}{3,}");
    for (const auto& match : words.globalMatch(QString::fromUtf8(line.substr(0, longestSample)))) {
        QString letters = match.captured();
        const qsizetype length = letters.size();
        std::ranges::sort(letters);
        const qsizetype different = std::ranges::unique(letters).begin() - letters.begin();
        if (different >= 3 && 5 * different >= 3 * length)
            return true;
    }
    return false;
}

// A row of pieces may spell a word by chance, but it has the walls of the row above.
bool continuesDrawing(std::string_view line, std::string_view above)
{
    line = trimmed(line);
    above = trimmed(above);
    const bool isWalled =
        line.size() >= 3 && line.front() == line.back() && holdsAny(above, line.substr(0, 1));
    const ByteSet usual = inkOf(above);
    const auto shared = std::ranges::count_if(line, [&](unsigned char byte) { return usual[byte]; });
    const bool isAlike =
        2 * (inkOf(line) & usual).count() >= inkOf(line).count() || 2 * shared > std::ssize(line);
    return isWalled || (line.size() == above.size() && isAlike);
}

// A size, a place, a rule or a bracket at either end of a drawing.
bool isCaption(std::string_view line, Lines others)
{
    constexpr std::size_t rowsSampled = 200;
    ByteSet usual;
    std::size_t width = 0;
    for (const std::string_view other : others | std::views::take(rowsSampled)) {
        if (!holdsOnly(other, "0123456789 ,-") || !holdsAny(other, "0123456789") ||
            !holdsAny(trimmed(other), " ,"))
            usual |= inkOf(other);
        width = std::max(width, trimmed(other).size());
    }
    const std::string_view bare = trimmed(line);
    if (bare.size() == width && width >= 5 && holdsOnly(bare, "0123456789") && (inkOf(line) & usual).any())
        return false; // A row of digits may have the only start.
    if (holdsOnly(bare, "0123456789 \t,;x-()[]") && holdsAny(bare, "0123456789") &&
        (bare.size() != width || (inkOf(line) & ~usual).any()) && bare.size() <= 12)
        return 2 * bare.size() <= width || holdsAny(bare, " \t,;x") || (inkOf(line) & ~usual).any();
    const bool mayBeSize = 2 * bare.size() <= width || holdsAny(bare.substr(1, 3), "x");
    if (mayBeSize && std::isdigit(static_cast<unsigned char>(bare.front())) != 0 &&
        (inkOf(line) & ~usual).count() >= 3) // A size, followed by the symbols in use.
        return true;
    const bool isMark = bare.size() == 1 && holdsOnly(bare, "SsGgEeAaBb");
    const bool isOuterWall = bare.size() + 4 >= width && bare.size() <= width && !holdsAny(bare, "`\"'") &&
                             !(holdsAny(bare, " ") && holdsAny(bare, "0123456789"));
    return (inkOf(line) & usual).none() && !isMark && !isOuterWall;
}

// Whether it is empty, but for the sign of a comment that its `neighbour` is drawn in.
bool isEmptyComment(std::string_view line, std::string_view neighbour)
{
    const std::string_view sign = trimmed(line);
    return sign.empty() || (sign == "#" && trimmed(neighbour).starts_with("# "));
}

Lines withoutCaptions(Lines run)
{
    constexpr int mostCaptions = 8;
    for (int dropped = 0; dropped < mostCaptions && run.size() > 2; ++dropped) {
        if (isEmptyComment(run.front(), run[1]) || isCaption(run.front(), run.subspan(1)))
            run = run.subspan(1);
        else if (isEmptyComment(run.back(), run[run.size() - 2]) ||
                 isCaption(run.back(), run.first(run.size() - 1)))
            run = run.first(run.size() - 1);
        else
            break;
    }
    return run;
}

// A line of only spaces at either end is a row of floor if all rows are just as long, and the walls do not
// end before it.
Lines withBlankRows(Lines rows, Lines lines)
{
    const std::size_t width = rows.front().size();
    const auto isBlankRow = [&](std::string_view line) {
        return line.size() == width && holdsOnly(line, " ");
    };
    const auto isOpen = [](std::string_view row) {
        return 2 * std::ranges::count(row, ' ') >= std::ssize(row);
    };
    if (!std::ranges::all_of(rows, [&](std::string_view row) { return row.size() == width; }))
        return rows;
    std::size_t first = rows.data() - lines.data();
    std::size_t end = first + rows.size();
    while (first > 0 && isOpen(rows.front()) && isBlankRow(lines[first - 1]))
        --first;
    while (end < lines.size() && isOpen(rows.back()) && isBlankRow(lines[end]))
        ++end;
    return lines.subspan(first, end - first);
}

// A file of several cases may have nothing between their drawings but the size of the next.
bool isSizeBetween(std::string_view line, std::string_view above)
{
    return holdsOnly(line, "0123456789 ") && holdsAny(trimmed(line), " ") &&
           (holdsOnly(above, "0123456789") || !holdsAny(above, "0123456789"));
}

// Dashes between two closed walls part one level from the next, unless they are just as long as a row.
bool isRuleBetween(Lines lines, std::size_t at)
{
    const auto isClosedWall = [](std::string_view row) { return holdsAny(row, "#") && holdsOnly(row, "# "); };
    return at > 0 && at + 1 < lines.size() && !lines[at].empty() && holdsOnly(lines[at], "-=") &&
           isClosedWall(lines[at - 1]) && isClosedWall(lines[at + 1]) &&
           lines[at].size() != lines[at - 1].size();
}

// The rows from `first` on. Between two of them, a line of enough spaces is one too.
Lines runFrom(std::size_t first, Lines lines)
{
    std::size_t end = first + 1;
    for (std::size_t at = end; at < lines.size(); ++at) {
        const std::string_view above = lines[end - 1];
        if (trimmed(lines[at]).empty()) {
            if (lines[at].size() + 1 < trimmedRight(above).size() || lines[at].size() < 3)
                break;
            continue;
        }
        if ((end >= first + 3 && isSizeBetween(lines[at], above)) || isRuleBetween(lines, at) ||
            (isProse(lines[at]) && !continuesDrawing(lines[at], above)))
            break;
        end = at + 1;
    }
    return lines.subspan(first, end - first);
}

// What all rows begin with, of these characters.
std::string_view sharedStartOf(Lines rows, std::string_view characters)
{
    std::string_view shared = rows.front().substr(0, rows.front().find_first_not_of(characters));
    for (const std::string_view row : rows) {
        if (!trimmed(row).empty())
            shared = shared.substr(0, std::ranges::mismatch(shared, row).in1 - shared.begin());
    }
    return shared;
}

// The indentation, with the sign of a comment. A drawing that has that sign too must have a closed top.
std::string_view leftMarginOf(Lines rows)
{
    const std::string_view shared = sharedStartOf(rows, " \t/*;#");
    const std::string_view margin = shared.substr(0, shared.find_last_of(" \t") + 1);
    const auto drawsSign = [&](std::string_view row) {
        return holdsAny(row.substr(std::min(margin.size(), row.size())), trimmed(margin));
    };
    const std::string_view top = trimmed(rows.front().substr(margin.size()));
    const bool isClosed =
        trimmed(margin) == "#" && top.starts_with("#") && top.find("###") != std::string_view::npos;
    return isClosed || std::ranges::none_of(rows, drawsSign) ? margin : sharedStartOf(rows, " \t");
}

TokenGrid gridOfRows(Lines rows, Lines lines)
{
    const std::string_view shared = leftMarginOf(rows);
    TokenGrid grid;
    for (const std::string_view row : rows)
        grid.addCharacters(trimmedRight(row.substr(std::min(shared.size(), row.size()))));
    grid.firstLine = rows.data() - lines.data();
    grid.endLine = grid.firstLine + rows.size();
    return grid;
}

} // namespace

FoundGrids drawnGridsIn(Lines lines)
{
    FoundGrids found{phrase("Import", "a drawing in characters"), {}, true};
    for (std::size_t at = 0; at < lines.size();) {
        if (trimmed(lines[at]).empty() || isProse(lines[at]) || isRuleBetween(lines, at)) {
            ++at;
            continue;
        }
        const Lines run = runFrom(at, lines);
        at += run.size();
        if (run.size() < 2)
            continue;
        const Lines rows = withBlankRows(withoutCaptions(run), lines);
        TokenGrid grid = gridOfRows(rows, lines);
        if (!grid.isPlausible())
            continue;
        if (found.grids.empty())
            found.isQuoted = trimmed(leftMarginOf(rows)) == "#";
        found.grids.push_back(std::move(grid));
    }
    return found;
}

} // namespace gridwright
