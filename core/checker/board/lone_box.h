#pragma once

#include "core/checker/board/level_map.h"

namespace gridwright::checker::ENGINE {

// Computes where a box can go when there are no other boxes, by a breadth-first search on bitboards. It
// allows for the box blocking the player's walk from one of its sides to another.
class LoneBox {
public:
    // A set of search states: for each direction, the box's squares with the player on that side of it.
    using States = PerDirection<Bitboard>;

    LoneBox(const LevelMap& map, const Bitboard& open);

    // Calls `visit(moves, states)` with the states first reached after 0, 1, 2 and more moves.
    template <typename Function>
    void spread(const Bitboard& from, Way way, Function visit) const
    {
        States seen;
        for (const Direction side : allDirections)
            seen[side] = from & m_hasSide[side];
        States layer = seen;
        int moves = 0;
        do {
            visit(moves++, layer);
        } while (advance(layer, seen, way));
    }

    // Every square that a box on one of `from` can reach, including `from`.
    Bitboard reach(const Bitboard& from, Way way) const;

private:
    bool advance(States& layer, States& seen, Way way) const;
    void joinSidesOf(Spot spot);

    const LevelMap& m_map;
    Bitboard m_open;
    States m_hasSide;
    PerDirection<States> m_joins; // For two sides, the box squares where the player can walk between them.
};

} // namespace gridwright::checker::ENGINE
