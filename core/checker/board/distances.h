#pragma once

#include "core/checker/board/lone_box.h"

namespace gridwright::checker::ENGINE {

using Distance = std::uint16_t;
inline constexpr Distance unreachable = 0x7fff;

// A table of the pushes or pulls that a lone box needs to reach each target, by the box's square and the side
// of it that the player is on.
class Distances {
public:
    Distances(const LevelMap& map, const LoneBox& loneBox, const Bitboard& targets, Way way);

    std::size_t targetCount() const { return m_targetCount; }
    std::size_t spotCount() const { return m_spotCount; }

    // One distance for each target. Moving other boxes never changes which row applies to this one.
    const Distance* row(Spot box, Direction side) const { return &m_table[rowStart(box, side)]; }

    // The same for a player who need not touch the box.
    const Distance* row(Spot box, Spot player) const { return row(box, m_loneBox.sideFacing(box, player)); }

private:
    std::size_t rowStart(Spot box, Direction side) const
    {
        return (4 * std::size_t{box} + static_cast<std::size_t>(side)) * m_targetCount;
    }

    const LoneBox& m_loneBox;
    std::size_t m_targetCount;
    std::size_t m_spotCount;
    Vector<Distance> m_table;
};

} // namespace gridwright::checker::ENGINE
