#include "core/formats/sok_lines.h"

#include "core/base/error.h"
#include "core/formats/board_rows.h"
#include "core/formats/key_value.h"
#include "core/formats/mangled_rows.h"
#include "core/formats/run_length.h"

namespace gridwright::sok {
namespace {

constexpr std::string_view draftPrefix = ":: Gridwright board ";
constexpr std::string_view floorSymbols = " -_\t";
constexpr std::string_view encodedRowSymbols = "# .$-@*+_pPbB0123456789()|\t";
constexpr std::string_view moveSymbols = "lurdLURD0123456789() []{}*";

bool isClosed(std::string_view row)
{
    const std::size_t first = row.find_first_not_of(floorSymbols);
    if (first == std::string_view::npos)
        return true;
    return holdsAny(row.substr(first, 1), "#*B") &&
           holdsAny(row.substr(row.find_last_not_of(floorSymbols), 1), "#*B");
}

// The indentation of a line of several rows would otherwise shift only the first of them.
std::string_view withoutIndentation(std::string_view rows)
{
    const bool spacesAreFloor = holdsAny(trimmed(rows), " ");
    return spacesAreFloor ? rows.substr(rows.substr(0, rows.find_first_not_of(" \t")).find_last_of('\t') + 1)
                          : trimmed(rows);
}

// `drawing` is what `text` has to show, once its margin and markup are gone.
Line rowOrText(std::string_view text, std::string_view drawing, RunLengthExpander& expander)
{
    if (!holdsOnly(drawing, encodedRowSymbols))
        return {LineKind::Text, text};
    const std::string_view row =
        holdsAny(drawing.substr(0, drawing.size() - 1), "|") ? withoutIndentation(drawing) : drawing;
    const bool holdsPieces = holdsAny(row, "#*$@+");

    // Without a wall, long counts are a date or a telephone number.
    constexpr std::size_t longestEncodedFloor = 6;
    const bool isFloor = !holdsPieces && holdsAny(row, "-_") &&
                         (holdsOnly(row, " -_|\t") || (holdsOnly(trimmed(row), "-_|0123456789") &&
                                                       trimmed(row).size() <= longestEncodedFloor));
    auto squares = holdsPieces || isFloor ? expander.expand(row) : std::nullopt;
    if (!squares)
        return {LineKind::Text, text};
    if (squares->ends_with('|'))
        squares->pop_back();
    const bool isRow = holdsPieces && std::ranges::all_of(std::views::split(*squares, '|'), [](auto part) {
                           return isClosed({part.begin(), part.end()});
                       });
    return {isRow ? LineKind::Row : LineKind::LooseRow, text, std::move(*squares)};
}

// The row of a line such as "#@$.#  <- start". Empty for other lines, and for headings such as "### Hard".
std::string_view annotatedRowOf(std::string_view bare)
{
    const std::string_view symbols = bare.substr(0, bare.find_first_not_of("#@+$*. -_"));
    const std::string_view row = symbols.substr(0, symbols.rfind('#') + 1);
    const std::string_view rest = bare.substr(row.size());
    const bool isRow = row.starts_with('#') && (holdsAny(row, "@+$*.") || std::ranges::count(row, '#') >= 5);
    return isRow && holdsAny(rest.substr(0, 1), " \t") && !rest.ends_with('#') ? row : "";
}

Line lineOf(std::string_view text, RunLengthExpander& expander)
{
    const std::string_view bare = trimmed(withoutMargin(text));
    if (bare.empty())
        return {};
    if (bare.starts_with("::"))
        return {LineKind::Remark, bare};
    if (bare.starts_with(literalMark) || bare == trimmed(literalMark))
        return {LineKind::Literal, bare.substr(std::min(bare.size(), literalMark.size()))};

    text = trimmedRight(text);
    Line line = rowOrText(text, withoutMargin(text), expander);
    if (line.kind != LineKind::Text)
        return line;
    if (const auto moves = movesOn(text); holdsOnly(moves, moveSymbols) && holdsAny(moves, "lurdLURD[]"))
        return {LineKind::Moves, text};

    const auto unwrapped = withoutMarkup(withoutMargin(text));
    if (!unwrapped && !annotatedRowOf(bare).empty())
        return {.kind = LineKind::Row,
                .text = text,
                .squares = std::string(withoutMargin(text)),
                .isDamaged = true};
    if (!unwrapped)
        return line;
    return trimmed(withoutMargin(*unwrapped)).empty() ? Line()
                                                      : rowOrText(text, withoutMargin(*unwrapped), expander);
}

std::optional<Size> draftSizeOf(std::string_view text)
{
    const std::string line = lowerCased(trimmed(text));
    const auto size =
        line.starts_with(lowerCased(draftPrefix)) ? parseSize(line.substr(draftPrefix.size())) : std::nullopt;
    return size && size->width > 0 && size->height > 0 ? size : std::nullopt;
}

// The last of `lines` is the mark. If the rows have since been edited, they are left to be read as any
// others.
void takeDraft(std::vector<Line>& lines, Size size, Source& source)
{
    requireBoardFits(std::max(size.width, size.height));
    lines.back().kind = LineKind::DraftMark;
    const std::size_t mark = lines.size();
    const Lines rest = source.lines().subspan(mark);
    for (std::size_t y = 0; std::cmp_less(y, size.height); ++y) {
        const std::string_view row = y < rest.size() ? trimmed(withoutMargin(rest[y])) : "";
        if (std::ssize(row) != size.width) {
            source.warn(std::ssize(lines) + 1,
                        phrase("Files", "This is not a row of the %1 board that line %2 announces.")
                            .arg(sizeText(size))
                            .arg(static_cast<std::int64_t>(mark)));
            lines.resize(mark);
            lines.back() = {.number = lines.back().number};
            return;
        }
        lines.push_back({LineKind::Row, row, std::string(row), lines.back().number + 1});
    }
}

} // namespace

LineKind lookOf(std::string_view text)
{
    try {
        RunLengthExpander expander;
        const LineKind kind = lineOf(text, expander).kind;
        return kind == LineKind::Text && expander.hasExpanded() ? LineKind::LooseRow : kind;
    } catch (const Error&) {
        return LineKind::LooseRow;
    }
}

std::vector<Line> linesOf(Source& source)
{
    const Lines texts = source.lines();
    RunLengthExpander expander;
    std::vector<Line> lines;
    lines.reserve(texts.size());
    while (lines.size() < texts.size()) {
        source.reach(lines.size(), 2 * texts.size());
        const auto number = static_cast<std::int32_t>(lines.size() + 1);
        try {
            lines.emplace_back(lineOf(texts[lines.size()], expander)).number = number;
            if (const auto size =
                    lines.back().kind == LineKind::Remark ? draftSizeOf(lines.back().text) : std::nullopt)
                takeDraft(lines, *size, source);
        } catch (const Error& error) {
            throw Error::atLine(number, error.message());
        }
    }
    return lines;
}

bool holdsSokoban(const Source& source)
{
    bool hasLetterPlayer = false;
    bool hasLetterBox = false;
    const auto settles = [&](std::string_view line) {
        const std::string_view bare = trimmed(withoutMargin(line));
        const bool isWalled = bare.starts_with('#') && bare.ends_with('#') && !holdsWord(bare);
        const std::string_view row =
            isWalled || holdsOnly(bare, encodedRowSymbols) ? bare : annotatedRowOf(bare);
        if (!holdsAny(row, "#"))
            return false;
        hasLetterPlayer = hasLetterPlayer || holdsAny(row, "pP");
        hasLetterBox = hasLetterBox || holdsAny(row, "bB");
        return holdsAny(row, "@+$*") || (hasLetterPlayer && hasLetterBox);
    };
    return std::ranges::any_of(source.lines(), [&](std::string_view line) {
        if (holdsOnly(line, "# ."))
            return false;
        return (line.find("::") != std::string_view::npos && draftSizeOf(withoutMargin(line))) ||
               settles(line) || settles(withoutMarkup(withoutMargin(line)).value_or(""));
    });
}

std::string draftMark(Size size)
{
    return std::string(draftPrefix) + sizeText(size);
}

std::string_view withoutMargin(std::string_view text)
{
    const std::size_t margin = text.substr(0, text.find_first_not_of(">\t ")).find_last_of('>');
    return trimmedRight(text.substr(margin + 1));
}

std::string_view movesOn(std::string_view text)
{
    const KeyValue entry = keyValueOf(text);
    constexpr std::string_view word = "solution"; // Its counts may follow it.
    const bool isSolution = entry.key.starts_with(word) &&
                            holdsOnly(std::string_view(entry.key).substr(word.size()), " 0123456789/,()");
    return isSolution ? entry.value : trimmed(withoutMargin(text));
}

} // namespace gridwright::sok
