#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

Distances::Distances(const LevelMap& map, const LoneBox& loneBox, const Bitboard& targets, Way way)
    : m_loneBox(loneBox),
      m_targetCount(targets.count()),
      m_spotCount(map.layout.spotCount()),
      m_table(4 * m_spotCount * m_targetCount, unreachable)
{
    // Distances are capped so that their sum over all boxes stays below `unreachable`. The cheapest
    // assignment then uses an unreachable pair only if every assignment does. A capped distance is still a
    // lower bound.
    const int longest = (unreachable - 1) / std::max(1, targets.count());
    std::size_t column = 0;
    targets.forEach([&](Spot target) {
        loneBox.spread(Bitboard::of(target), reversed(way), [&](Spot box, Direction side, int moves) {
            m_table[rowStart(box, side) + column] = static_cast<Distance>(std::min(moves, longest));
        });
        ++column;
    });
}

} // namespace gridwright::checker::ENGINE
