#include "core/import/transcript.h"

#include <algorithm>

namespace gridwright {

Message gridsLeftOut(std::size_t count)
{
    return plural("Import", "It holds %Ln more grid(s) after this one, which were left out.")
        .counting(static_cast<std::int64_t>(count));
}

std::vector<std::size_t> countsIn(const SymbolGrid& grid, std::size_t symbolCount)
{
    std::vector<std::size_t> counts(symbolCount);
    for (const SymbolId symbol : grid.symbols)
        ++counts[symbol];
    return counts;
}

std::optional<Point> firstCellWith(const SymbolGrid& grid, SymbolId symbol)
{
    const auto first = std::ranges::find(grid.symbols, symbol);
    if (first == grid.symbols.end())
        return std::nullopt;
    return grid.size().pointAt(first - grid.symbols.begin());
}

} // namespace gridwright
