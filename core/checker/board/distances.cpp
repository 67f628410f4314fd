#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

Distances::Distances(const LevelMap& map, const LoneBox& loneBox, const Bitboard& targets, Way way)
    : m_map(map),
      m_targetCount(targets.count()),
      m_table(4 * map.layout.spotCount() * m_targetCount, unreachable)
{
    // Distances are capped so that their sum over all boxes stays below `unreachable`. The cheapest
    // assignment then uses an unreachable pair only if every assignment does. A capped distance is still a
    // lower bound.
    const int longest = (unreachable - 1) / std::max(1, targets.count());
    std::size_t column = 0;
    targets.forEach([&](Spot target) {
        loneBox.spread(Bitboard::of(target), reversed(way), [&](int moves, const LoneBox::States& layer) {
            const auto distance = static_cast<Distance>(std::min(moves, longest));
            for (std::size_t side = 0; side < 4; ++side)
                layer[side].forEach([&](Spot box) {
                    m_table[(4 * std::size_t{box} + side) * m_targetCount + column] = distance;
                });
        });
        ++column;
    });
}

const Distance* Distances::row(Spot box, const Bitboard& region) const
{
    if (const auto side = m_map.sideIn(region, box))
        return row(box, *side);
    const bool isEasy = m_map.isEasyToPass(box, m_map.floor);
    const Bitboard around = isEasy ? m_map.floor : m_map.flood(region.first(), m_map.floor.without(box));
    return row(box, m_map.sideIn(around, box).value());
}

} // namespace gridwright::checker::ENGINE
