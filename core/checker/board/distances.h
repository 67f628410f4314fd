#pragma once

#include "core/checker/board/lone_box.h"

#include <span>

namespace gridwright::checker::ENGINE {

using Distance = std::uint16_t;
inline constexpr Distance unreachable = 0x7fff;

// How many moves a lone box needs to each of some targets, by the side of it that the player is on.
class Distances {
public:
    Distances(const Terrain& terrain, const LoneBox& loneBox, const Bitboard& targets, Way way);

    std::size_t targetCount() const { return m_targetCount; }

    // One entry for each target. A box keeps its row while it stands still, wherever the player goes.
    const Distance* row(Spot box, Direction side) const
    {
        return &m_table[(4 * std::size_t{box} + static_cast<std::size_t>(side)) * m_targetCount];
    }

    // For a player anywhere in `region`, which need not touch the box.
    const Distance* row(Spot box, const Bitboard& region) const;

private:
    const Terrain& m_terrain;
    std::size_t m_targetCount;
    Vector<Distance> m_table;
};

} // namespace gridwright::checker::ENGINE
