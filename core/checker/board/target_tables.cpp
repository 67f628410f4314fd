#include "core/checker/board/target_tables.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

TargetTables::TargetTables(const LevelMap& map, const LoneBox& loneBox, const Bitboard& destination,
                           Way direction)
    : way(direction),
      targets(destination),
      live(destination),
      m_map(map),
      m_loneBox(loneBox),
      m_nearest(map.layout.spotCount()),
      m_isTooLarge(destination.count() * map.layout.spotCount() > 1'000'000)
{
    loneBox.spread(targets, reversed(way), [&](Spot box, Direction, int moves) {
        if (!live.has(box))
            m_nearest[box] = static_cast<Distance>(std::min<int>(moves, unreachable));
        live.add(box);
    });
}

const Distances& TargetTables::distances()
{
    assert(!m_isTooLarge);
    if (!m_distances)
        m_distances.emplace(m_map, m_loneBox, targets, way);
    return *m_distances;
}

} // namespace gridwright::checker::ENGINE
