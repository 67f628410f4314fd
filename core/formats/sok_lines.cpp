#include "core/formats/sok_lines.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"
#include "core/formats/run_length.h"

namespace gridwright::sok {
namespace {

constexpr std::string_view draftPrefix = ":: Gridwright board ";
constexpr std::string_view floorSymbols = " -_";
constexpr std::string_view encodedRowSymbols = "#@+$*. -_pPbB0123456789()|";
constexpr std::string_view moveSymbols = "lurdLURD0123456789() []{}*";

// Mail quotes and tabs before a row are no part of it.
std::string_view withoutMargin(std::string_view text)
{
    const std::size_t margin = text.substr(0, text.find_first_not_of(">\t ")).find_last_of(">\t");
    return trimmedRight(text.substr(margin + 1));
}

bool isClosed(std::string_view row)
{
    const std::size_t first = row.find_first_not_of(floorSymbols);
    if (first == std::string_view::npos)
        return true;
    return holdsAny(row.substr(first, 1), "#*B") &&
           holdsAny(row.substr(row.find_last_not_of(floorSymbols), 1), "#*B");
}

Line rowOrText(std::string_view text, RunLengthExpander& expander)
{
    const std::string_view row = withoutMargin(text);
    const bool holdsPieces = holdsAny(row, "#*$@+");
    // Without a wall, long counts are a date or a telephone number.
    constexpr std::size_t longestEncodedFloor = 6;
    const bool isFloor =
        holdsAny(row, "-_") &&
        (holdsOnly(row, " -_|") || (holdsOnly(row, "-_|0123456789") && row.size() <= longestEncodedFloor));
    if (!holdsOnly(row, encodedRowSymbols) || (!holdsPieces && !isFloor))
        return {LineKind::Text, text};
    auto squares = expander.expand(row);
    if (!squares)
        return {LineKind::Text, text};
    if (squares->ends_with('|'))
        squares->pop_back();
    const bool isRow = holdsPieces && std::ranges::all_of(split(*squares, '|'), isClosed);
    return {isRow ? LineKind::Row : LineKind::LooseRow, text, std::move(*squares)};
}

Line lineOf(std::string_view text, RunLengthExpander& expander)
{
    if (withoutMargin(text).empty())
        return {};
    if (trimmed(text).starts_with("::"))
        return {LineKind::Remark, trimmed(text)};
    Line line = rowOrText(trimmedRight(text), expander);
    if (const auto moves = movesOn(text);
        line.kind == LineKind::Text && holdsOnly(moves, moveSymbols) && holdsAny(moves, "lurdLURD[]"))
        line.kind = LineKind::Moves;
    return line;
}

std::optional<Size> draftSizeOf(std::string_view text)
{
    const std::string line = lowerCased(trimmed(text));
    return line.starts_with(lowerCased(draftPrefix)) ? parseSize(line.substr(draftPrefix.size()))
                                                     : std::nullopt;
}

std::vector<Line> linesOnTheirOwn(Lines texts)
{
    const bool isQuoted =
        std::ranges::all_of(texts, [](auto text) { return trimmed(text).empty() || text.starts_with('>'); });
    RunLengthExpander expander;
    std::vector<Line> lines;
    for (const std::string_view text : texts) {
        const auto number = std::ssize(lines) + 1;
        try {
            lines.push_back(lineOf(text.substr(isQuoted && text.starts_with('>') ? 1 : 0), expander));
        } catch (const Error& error) {
            throw Error::atLine(number, error.message());
        }
        lines.back().number = number;
    }
    return lines;
}

void markDrafts(std::span<Line> lines)
{
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto size = lines[at].kind == LineKind::Remark ? draftSizeOf(lines[at].text) : std::nullopt;
        if (!size)
            continue;
        Line& mark = lines[at];
        mark.kind = LineKind::DraftMark;
        for (int y = 0; y < size->height; ++y) {
            const std::string_view row = ++at < lines.size() ? trimmed(withoutMargin(lines[at].text)) : "";
            if (row.empty() || std::ssize(row) != size->width || !holdsOnly(row, squareSymbols)) {
                throw Error::atLine(
                    mark.number + y + 1,
                    phrase("Files", "This is not a row of the %1 board that line %2 announces.")
                        .arg(sizeText(*size))
                        .arg(mark.number));
            }
            lines[at].kind = LineKind::Row;
            lines[at].squares = row;
        }
    }
}

// A bare "Comment:" may hold boards. One with text often has no end, so it must find it before the next
// board.
void markComments(std::span<Line> lines)
{
    const std::size_t none = lines.size();
    std::size_t opening = none;
    bool mayHoldBoards = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const KeyValue entry = lines[at].kind == LineKind::Text ? keyValueOf(lines[at].text) : KeyValue();
        if (entry.key == "comment") {
            opening = at;
            mayHoldBoards = entry.value.empty();
        } else if (opening != none && (entry.key == "comment-end" || entry.key == "comment_end")) {
            for (Line& line : lines.subspan(opening, at + 1 - opening))
                line.kind = LineKind::Comment;
            opening = none;
        } else if (lines[at].kind == LineKind::DraftMark ||
                   (lines[at].kind == LineKind::Row && !mayHoldBoards)) {
            opening = none;
        }
    }
}

bool isRowLike(const Line& line)
{
    return line.kind == LineKind::Row || line.kind == LineKind::LooseRow;
}

// Loose rows count in a run that has a real row, except for bare floor at either end of it.
void settleRun(std::span<Line> run)
{
    const bool hasRealRow =
        std::ranges::any_of(run, [](const Line& line) { return line.kind == LineKind::Row; });
    const auto isFilled = [](const Line& line) {
        return line.kind == LineKind::Row || !holdsOnly(line.squares, " -_|");
    };
    const auto first = std::ranges::find_if(run, isFilled);
    const auto last = std::ranges::find_if(std::views::reverse(run), isFilled).base();
    for (auto line = run.begin(); line != run.end(); ++line)
        line->kind = hasRealRow && line >= first && line < last ? LineKind::Row : LineKind::Text;
}

void settleLooseRows(std::span<Line> lines)
{
    for (auto begin = lines.begin(); begin != lines.end();) {
        const auto end = std::find_if_not(begin, lines.end(), isRowLike);
        settleRun({begin, end});
        begin = std::find_if(end, lines.end(), isRowLike);
    }
}

void refuseDamagedRows(std::span<const Line> lines)
{
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const int rowsBeside = (at > 0 && lines[at - 1].kind == LineKind::Row ? 1 : 0) +
                               (at + 1 < lines.size() && lines[at + 1].kind == LineKind::Row ? 1 : 0);
        const std::string_view text = trimmed(withoutMargin(lines[at].text));
        const std::size_t odd = text.find_first_not_of(squareSymbols);
        if (lines[at].kind != LineKind::Text || rowsBeside == 0 || odd == std::string_view::npos)
            continue;
        const int walledEnds = (text.starts_with('#') ? 1 : 0) + (text.ends_with('#') ? 1 : 0);
        const auto symbols = std::ranges::count_if(
            text, [](char c) { return squareSymbols.find(c) != std::string_view::npos; });
        const bool isMostlySymbols = 2 * symbols > std::ssize(text);
        // Titles such as "#5" and headings such as "### Hard" stand apart from a board, or start with one
        // sign.
        const bool startsAsWall =
            text.starts_with("###") && text.size() > 3 && (text[3] != ' ' || isMostlySymbols);
        if ((walledEnds + rowsBeside == 4) || (walledEnds + rowsBeside == 3 && isMostlySymbols) ||
            startsAsWall) {
            throw Error::atLine(
                lines[at].number,
                phrase("Files", "\"%1\" has no meaning in a Sokoban board. Use # @ + $ * . and spaces.")
                    .arg(characterAt(text, odd)));
        }
    }
}

} // namespace

LineKind lookOf(std::string_view text)
{
    try {
        RunLengthExpander expander;
        return lineOf(text, expander).kind;
    } catch (const Error&) {
        return LineKind::Row;
    }
}

std::vector<Line> classify(Lines lines)
{
    std::vector<Line> classified = linesOnTheirOwn(lines);
    markDrafts(classified);
    markComments(classified);
    settleLooseRows(classified);
    refuseDamagedRows(classified);
    return classified;
}

bool holdsSokoban(Lines lines)
{
    bool hasLetterPlayer = false;
    bool hasLetterBox = false;
    for (const std::string_view line : lines) {
        if (line.find("::") != std::string_view::npos && draftSizeOf(withoutMargin(line)))
            return true;
        const std::string_view row = trimmed(withoutMargin(line));
        if (!holdsAny(row, "#") ||
            !(holdsOnly(row, encodedRowSymbols) || (row.starts_with('#') && row.ends_with('#'))))
            continue;
        hasLetterPlayer = hasLetterPlayer || holdsAny(row, "pP");
        hasLetterBox = hasLetterBox || holdsAny(row, "bB");
        if (holdsAny(row, "@+$*") || (hasLetterPlayer && hasLetterBox))
            return true;
    }
    return false;
}

std::string draftMark(Size size)
{
    return std::string(draftPrefix) + sizeText(size);
}

std::string_view movesOn(std::string_view text)
{
    const KeyValue entry = keyValueOf(text);
    return entry.key == "solution" ? entry.value : trimmed(withoutMargin(text));
}

} // namespace gridwright::sok
