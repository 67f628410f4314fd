#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <algorithm>

// Drawings that take several characters for each cell.
namespace gridwright {
namespace {

std::optional<TokenGrid> ifPlausible(TokenGrid grid)
{
    return grid.isPlausible() ? std::optional(std::move(grid)) : std::nullopt;
}

// Whether these columns, one in every `pitch`, all hold the same blank or sign that parts cells.
bool areSeparators(const TokenGrid& grid, int first, int pitch)
{
    const std::string_view separator = grid.at({first, 0});
    for (int y = 0; y < std::ssize(grid.rows()); ++y) {
        for (int x = first; x < std::ssize(grid.rows()[y]); x += pitch) {
            if (grid.at({x, y}) != separator)
                return false;
        }
    }
    return holdsOnly(separator, " |:-[]");
}

// As in "# . #", "1|0|1" and "[#][ ][#]".
std::optional<TokenGrid> withoutSeparators(const TokenGrid& grid, int pitch)
{
    std::optional<int> first;
    for (int phase = 0; phase < pitch; ++phase) {
        if (!areSeparators(grid, phase, pitch) && std::exchange(first, phase))
            return std::nullopt;
    }
    if (!first)
        return std::nullopt;
    TokenGrid cells;
    for (int y = 0; y < std::ssize(grid.rows()); ++y) {
        cells.beginRow();
        for (int x = *first; x < std::ssize(grid.rows()[y]); x += pitch)
            cells.add(grid.at({x, y}));
    }
    return ifPlausible(std::move(cells));
}

// Reads cells such as "##" and "[]", among which a mark may stand alone on the floor, as in "S ".
class RepeatedCells {
public:
    RepeatedCells(const TokenGrid& grid, int pitch) : m_grid(grid), m_counts(grid.counts()), m_pitch(pitch) {}

    std::optional<TokenGrid> read() const
    {
        const int width = m_grid.size().width;
        TokenGrid cells;
        for (int y = 0; y < std::ssize(m_grid.rows()); ++y) {
            cells.beginRow();
            const int length = static_cast<int>(m_grid.rows()[y].size());
            for (int x = 0; x < length;) {
                // An emoji is as wide as two characters, and so leaves its row short.
                const bool isWide = m_pitch == 2 && length < width && m_grid.at({x, y}).size() > 3 &&
                                    isMark(m_grid.at({x, y}));
                const std::string_view symbol = isWide ? m_grid.at({x, y}) : symbolFrom({x, y});
                if (symbol.empty())
                    return std::nullopt;
                cells.add(symbol);
                x += isWide ? 1 : m_pitch;
            }
        }
        return hasRowOfMixedGround(cells) ? ifPlausible(std::move(cells)) : std::nullopt;
    }

private:
    // Only where wall meets floor within a row does the width of a cell show.
    bool hasRowOfMixedGround(const TokenGrid& cells) const
    {
        return std::ranges::any_of(cells.rows(), [&](const TokenGrid::Row& row) {
            auto ground = row | std::views::filter([&](SymbolId id) {
                              return cells.names()[id] == "[]" || !isMark(cells.names()[id]);
                          });
            return std::ranges::adjacent_find(ground, std::not_equal_to()) != ground.end();
        });
    }

    bool isMark(std::string_view name) const
    {
        const std::size_t id = std::ranges::find(m_grid.names(), name) - m_grid.names().begin();
        return name != " " && (m_counts[id] == 1 || holdsOnly(name, "sgefabSGEFAB"));
    }

    // Empty if the cell's characters are of several symbols.
    std::string_view symbolFrom(Point first) const
    {
        if (m_pitch == 2 && m_grid.at(first) == "[" && m_grid.at(first + Direction::Right) == "]")
            return "[]";
        std::string_view mark;
        std::string_view ground;
        for (int step = 0; step < m_pitch; ++step) {
            const std::string_view each = m_grid.at(first + Point{step, 0});
            std::string_view& seen = isMark(each) ? mark : ground;
            if (!seen.empty() && seen != each)
                return {};
            seen = each;
        }
        if (mark.empty())
            return ground;
        return holdsOnly(ground, " .:") || ground == "░" ? mark : std::string_view();
    }

    const TokenGrid& m_grid;
    std::vector<std::size_t> m_counts;
    int m_pitch;
};

// Empty unless every second column is blank but for a few symbols, which are then moved to the left.
std::optional<TokenGrid> withStraysAligned(const TokenGrid& grid)
{
    constexpr std::size_t fewestInked = 25;
    constexpr std::size_t mostTouching = 2;
    TokenGrid aligned;
    std::size_t inked = 0;
    std::size_t strays = 0;
    std::size_t touching = 0;
    for (int y = 0; y < std::ssize(grid.rows()); ++y) {
        aligned.beginRow();
        for (int x = 0; x < std::ssize(grid.rows()[y]); x += 2) {
            const std::string_view own = grid.at({x, y});
            const std::string_view between = grid.at({x + 1, y});
            aligned.add(own == " " ? between : own);
            inked += own == " " ? 0 : 1;
            if (between == " ")
                continue;
            ++strays;
            aligned.strayCell = aligned.strayCell.value_or(Point{x / 2, y});
            if ((own != " " || grid.at({x + 2, y}) != " ") && ++touching > mostTouching)
                return std::nullopt;
        }
    }
    return inked >= fewestInked && 5 * strays < inked ? ifPlausible(std::move(aligned)) : std::nullopt;
}

std::optional<TokenGrid> narrowed(const TokenGrid& grid)
{
    if (!grid.isDrawn) // Bars between spaces were taken for fields.
        return grid.at({0, 0}) == "|" || grid.at({1, 0}) == "|" ? withoutSeparators(grid, 2) : std::nullopt;
    for (const int pitch : {4, 3, 2}) {
        if (auto cells = withoutSeparators(grid, pitch))
            return cells;
        if (auto cells = RepeatedCells(grid, pitch).read())
            return cells;
    }
    return withStraysAligned(grid);
}

} // namespace

TokenGrid withSingleColumns(const TokenGrid& grid)
{
    std::optional<TokenGrid> cells = narrowed(grid);
    if (!cells)
        return grid;
    cells->title = grid.title;
    return std::move(*cells);
}

} // namespace gridwright
