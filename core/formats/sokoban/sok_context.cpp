#include "core/formats/sokoban/sok_context.h"

#include "core/formats/key_value.h"
#include "core/sokoban/board.h"

namespace gridwright::sok {
namespace {

bool isRow(const Line& line)
{
    return line.kind == LineKind::Row;
}

bool isRowLike(const Line& line)
{
    return isRow(line) || line.kind == LineKind::LooseRow;
}

template <typename Predicate, typename Function>
void forEachRun(std::span<Line> lines, Predicate belongs, Function visit)
{
    for (auto begin = std::ranges::find_if(lines, belongs); begin != lines.end();) {
        const auto end = std::find_if_not(begin, lines.end(), belongs);
        visit(std::span(begin, end));
        begin = std::find_if(end, lines.end(), belongs);
    }
}

// From the first line that is accepted to the last.
template <typename Predicate>
std::span<Line> stretchOf(std::span<Line> run, Predicate accepts)
{
    const auto first = std::ranges::find_if(run, accepts);
    return {first, std::max(first, std::ranges::find_if(std::views::reverse(run), accepts).base())};
}

void markComment(std::span<Line> block, Source& source)
{
    if (std::ranges::count_if(
            block, [](const Line& line) { return isRow(line) && holdsAny(line.squares, "@+"); }) > 1)
        source.warn(
            block.front().number,
            phrase("Files", "This comment runs to line %1, so the boards in it are notes and not levels.")
                .arg(block.back().number));
    for (Line& line : block)
        line.kind = line.kind == LineKind::Literal ? line.kind : LineKind::Comment;
}

// A bare "Comment:" may hold boards. One with text often has no end, so it must find it before the next
// board.
void markComments(std::span<Line> lines, Source& source)
{
    const std::size_t none = lines.size();
    std::size_t opening = none;
    bool mayHoldBoards = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string_view text = lines[at].kind == LineKind::Text ? lines[at].text : "";
        if (opensComment(text)) {
            opening = at;
            mayHoldBoards = keyValueOf(text).value.empty();
        } else if (opening != none && closesComment(text)) {
            markComment(lines.subspan(opening, at + 1 - opening), source);
            opening = none;
        } else if (lines[at].kind == LineKind::DraftMark || (isRow(lines[at]) && !mayHoldBoards)) {
            opening = none;
        }
    }
}

// Some mail programs and web pages put a blank line after every line.
void closeUpDoubleSpacing(std::vector<Line>& lines)
{
    const auto isLoneRow = [&](std::size_t at) {
        return at < lines.size() && isRow(lines[at]) && !holdsAny(lines[at].squares, "|") &&
               (at == 0 || (!isRowLike(lines[at - 1]) && lines[at - 1].kind != LineKind::DraftMark)) &&
               (at + 1 == lines.size() || !isRowLike(lines[at + 1]));
    };
    constexpr std::int32_t spacer = 0;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        std::size_t last = first;
        while (isLoneRow(last) && isLoneRow(last + 2) && lines[last + 1].kind == LineKind::Blank)
            last += 2;
        const bool isBoard =
            last - first >= 4 &&
            std::ranges::any_of(std::span(lines).subspan(first, last - first),
                                [](const Line& line) { return holdsAny(line.squares, "@+pP"); });
        for (std::size_t blank = first + 1; isBoard && blank < last; blank += 2)
            lines[blank].number = spacer;
        first = last;
    }
    std::erase_if(lines, [](const Line& line) { return line.number == spacer; });
}

void markDamaged(Line& line)
{
    line.kind = LineKind::Row;
    line.squares = withoutMargin(line.text);
    line.isDamaged = true;
}

int walledEndsOf(const Line& line)
{
    const std::string_view text = line.kind == LineKind::Text ? trimmed(withoutMargin(line.text)) : "";
    return (text.starts_with('#') ? 1 : 0) + (text.ends_with('#') ? 1 : 0);
}

// Titles such as "#5" and headings such as "### Hard ###" may touch a board too.
bool isDamagedRow(const Line& line, int rowsBeside)
{
    const std::string_view text = trimmed(withoutMargin(line.text));
    const auto symbols =
        std::ranges::count_if(text, [](char c) { return squareSymbols.find(c) != std::string_view::npos; });
    const bool isMostlySymbols = 2 * symbols > std::ssize(text);
    if (holdsWord(text))
        return rowsBeside == 2 && text.starts_with('#') && holdsAny(text.substr(1), "#");
    const int evidence = walledEndsOf(line) + rowsBeside + (text.starts_with("###") ? 1 : 0);
    return evidence >= 3 && isMostlySymbols;
}

// A row with a slip in it must not split its board in two.
void markDamagedRows(std::span<Line> lines)
{
    const auto isWalled = [](const Line& line) { return isRowLike(line) || walledEndsOf(line) == 2; };
    forEachRun(lines, isWalled, [](std::span<Line> run) {
        for (Line& line : stretchOf(run, isRow)) {
            if (line.kind == LineKind::Text)
                markDamaged(line);
        }
    });
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const int rowsBeside = (at > 0 && isRow(lines[at - 1]) ? 1 : 0) +
                               (at + 1 < lines.size() && isRow(lines[at + 1]) ? 1 : 0);
        if (rowsBeside > 0 && lines[at].kind == LineKind::Text && isDamagedRow(lines[at], rowsBeside))
            markDamaged(lines[at]);
    }
}

// Loose rows count in a run that has a real row, except for bare floor at either end of it.
void settleLooseRows(std::span<Line> run)
{
    const bool hasRealRow = std::ranges::any_of(run, isRow);
    const auto board =
        stretchOf(run, [](const Line& line) { return isRow(line) || !holdsOnly(line.squares, " -_|\t"); });
    for (Line& line : run)
        line.kind = LineKind::Text;
    for (Line& line : board)
        line.kind = hasRealRow ? LineKind::Row : LineKind::Text;
}

} // namespace

void settleInContext(std::vector<Line>& lines, Source& source)
{
    markComments(lines, source);
    closeUpDoubleSpacing(lines);
    markDamagedRows(lines);
    forEachRun(lines, isRowLike, settleLooseRows);
}

bool opensComment(std::string_view text)
{
    return keyValueOf(text).key == "comment";
}

bool closesComment(std::string_view text)
{
    const std::string key = keyValueOf(text).key;
    return key == "comment-end" || key == "comment_end";
}

} // namespace gridwright::sok
