#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

Distances::Distances(const Terrain& terrain, const LoneBox& loneBox, const Bitboard& targets, Way way)
    : m_terrain(terrain),
      m_targetCount(targets.count()),
      m_table(4 * terrain.layout.spotCount() * m_targetCount, unreachable)
{
    // Too low a distance is still a lower bound. Capped so, those of all boxes add up to less than one that
    // is unreachable, and the cheapest assignment takes that one only if every assignment must.
    const int longest = (unreachable - 1) / std::max(1, targets.count());
    std::size_t column = 0;
    targets.forEach([&](Spot target) {
        loneBox.spread(Bitboard::of(target), reversed(way), [&](int moves, const LoneBox::Stances& layer) {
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
    if (const auto side = m_terrain.sideIn(region, box))
        return row(box, *side);
    const bool isEasy = m_terrain.isEasyToPass(box, m_terrain.floor);
    const Bitboard around =
        isEasy ? m_terrain.floor : m_terrain.flood(region.first(), m_terrain.floor.without(box));
    return row(box, m_terrain.sideIn(around, box).value());
}

} // namespace gridwright::checker::ENGINE
