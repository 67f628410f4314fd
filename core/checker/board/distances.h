#pragma once

#include "core/checker/board/lone_box.h"

#include <span>

namespace gridwright::checker::ENGINE {

using Distance = std::uint16_t;
inline constexpr Distance unreachable = 0x7fff;

// A table of the pushes or pulls that a lone box needs to reach each target, by the box's square and the side
// of it that the player is on.
class Distances {
public:
    Distances(const LevelMap& map, const LoneBox& loneBox, const Bitboard& targets, Way way);

    std::size_t targetCount() const { return m_targetCount; }

    // One distance for each target. Moving other boxes never changes which row applies to this one.
    const Distance* row(Spot box, Direction side) const
    {
        return &m_table[(4 * std::size_t{box} + static_cast<std::size_t>(side)) * m_targetCount];
    }

    // The same for a player in `region`, which need not touch the box.
    const Distance* row(Spot box, const Bitboard& region) const;

private:
    const LevelMap& m_map;
    std::size_t m_targetCount;
    Vector<Distance> m_table;
};

} // namespace gridwright::checker::ENGINE
