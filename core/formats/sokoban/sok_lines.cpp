#include "core/formats/sokoban/sok_lines.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"
#include "core/formats/sokoban/board_rows.h"
#include "core/formats/sokoban/mangled_rows.h"
#include "core/formats/sokoban/run_length.h"

namespace gridwright::sok {
namespace {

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
    if (trimmed(withoutMargin(*unwrapped)).empty())
        return {};
    line = rowOrText(text, withoutMargin(*unwrapped), expander);
    line.hadMarkup = true;
    return line;
}

// Indices of lines.
struct DraftPlace {
    std::size_t mark;
    std::size_t firstRow;
    std::size_t rowCount;

    std::size_t first() const { return std::min(mark, firstRow); }
};

// Empty, with a warning, if the rows have since been edited. They are then read as any others.
std::optional<DraftPlace> placeOf(const Draft& draft, std::size_t mark, std::size_t firstFree, Source& source)
{
    const Lines texts = source.lines();
    const auto height = static_cast<std::size_t>(draft.drawn.height);
    for (std::size_t step = 1; step <= height; ++step) {
        const std::size_t at = draft.isMarkedAbove ? mark + step : mark - step;
        if (at < firstFree || at >= texts.size() ||
            std::ssize(trimmed(withoutMargin(texts[at]))) != draft.drawn.width) {
            source.warn(static_cast<std::int64_t>(at + 1),
                        phrase("Files", "This is not a row of the %1 board that line %2 announces.")
                            .arg(sizeText(draft.drawn))
                            .arg(static_cast<std::int64_t>(mark + 1)));
            return std::nullopt;
        }
    }
    return DraftPlace{mark, draft.isMarkedAbove ? mark + 1 : mark - height, height};
}

// They are found first, since their rows may look like anything.
std::vector<DraftPlace> draftsIn(Source& source)
{
    const Lines texts = source.lines();
    std::vector<DraftPlace> places;
    std::size_t firstFree = 0;
    for (std::size_t at = 0; at < texts.size(); at = std::max(at + 1, firstFree)) {
        const auto draft = draftOf(withoutMargin(texts[at]));
        if (!draft)
            continue;
        try {
            requireBoardFits(std::max(draft->frame.size.width, draft->frame.size.height));
        } catch (const Error& error) {
            throw Error::atLine(static_cast<std::int64_t>(at + 1), error.message());
        }
        if (const auto place = placeOf(*draft, at, firstFree, source)) {
            places.push_back(*place);
            firstFree = place->first() + place->rowCount + 1;
        }
    }
    return places;
}

void appendDraft(std::vector<Line>& lines, const DraftPlace& place, Lines texts)
{
    const auto append = [&](LineKind kind, std::size_t at) {
        const std::string_view text = trimmed(withoutMargin(texts[at]));
        lines.push_back(
            {kind, text, std::string(kind == LineKind::Row ? text : ""), static_cast<std::int32_t>(at + 1)});
    };
    append(LineKind::DraftMark, place.mark);
    for (std::size_t y = 0; y < place.rowCount; ++y)
        append(LineKind::Row, place.firstRow + y);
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
    const std::vector<DraftPlace> drafts = draftsIn(source);
    for (auto draft = drafts.begin(); lines.size() < texts.size();) {
        source.reach(lines.size(), 2 * texts.size());
        if (draft != drafts.end() && draft->first() == lines.size()) {
            appendDraft(lines, *draft++, texts);
            continue;
        }
        const auto number = static_cast<std::int32_t>(lines.size() + 1);
        try {
            Line& line = lines.emplace_back(lineOf(texts[lines.size()], expander));
            if (line.kind == LineKind::Remark && draftOf(line.text)) // Its rows were edited.
                line = {};
            line.number = number;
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
        return draftOf(withoutMargin(line)) || settles(line) ||
               settles(withoutMarkup(withoutMargin(line)).value_or(""));
    });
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
