#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

Course::Course(const Terrain& terrain, const LoneBox& loneBox, const Bitboard& destination, Way direction)
    : way(direction),
      targets(destination),
      live(destination),
      m_terrain(terrain),
      m_loneBox(loneBox),
      m_nearest(terrain.layout.spotCount()),
      m_isVast(destination.count() * terrain.layout.spotCount() > 1'000'000)
{
    loneBox.spread(targets, reversed(way), [&](int moves, const LoneBox::Stances& layer) {
        const Bitboard fresh = (layer[0] | layer[1] | layer[2] | layer[3]) - live;
        fresh.forEach(
            [&](Spot spot) { m_nearest[spot] = static_cast<Distance>(std::min<int>(moves, unreachable)); });
        live |= fresh;
    });
}

const Distances& Course::distances()
{
    if (!m_distances)
        m_distances.emplace(m_terrain, m_loneBox, targets, way);
    return *m_distances;
}

} // namespace gridwright::checker::ENGINE
