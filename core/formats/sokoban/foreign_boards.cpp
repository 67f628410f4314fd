#include "core/formats/sokoban/foreign_boards.h"

#include "core/base/text.h"

#include <algorithm>

namespace gridwright {

std::optional<ForeignBoard> firstForeignBoard(Lines lines)
{
    constexpr std::size_t leastRows = 3;
    constexpr std::string_view notWalls = "#-=*/;:.+_~<>lurdLURD"; // Rules, remarks and moves.
    for (std::size_t at = 0; at + leastRows <= lines.size(); ++at) {
        const std::string_view top = trimmed(lines[at]);
        if (top.empty() || holdsAny(top.substr(0, 1), notWalls))
            continue;
        const std::string_view wall = characterAt(top, 0);
        const auto isWalled = [&](std::string_view line) {
            return trimmed(line).starts_with(wall) && trimmed(line).ends_with(wall) &&
                   !holdsWord(trimmed(line).substr(wall.size()));
        };
        if (top.size() >= 3 * wall.size() && holdsOnly(top, std::string(wall) + ' ') &&
            std::ranges::all_of(lines.subspan(at, leastRows), isWalled))
            return ForeignBoard{
                static_cast<std::int64_t>(at) + 1,
                phrase("Files", "This looks like a level in a private alphabet, with \"%1\" for walls. "
                                "Gridwright does not guess at those. Draw walls with #.")
                    .arg(wall)};
    }
    return std::nullopt;
}

} // namespace gridwright
