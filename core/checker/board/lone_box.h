#pragma once

#include "core/checker/board/terrain.h"

namespace gridwright::checker::ENGINE {

// Where one box can go on a floor with no others, from many squares at once. It knows which sides of the
// box the player can walk between.
class LoneBox {
public:
    // For each direction, the squares where the box is with the player next to it in that direction.
    using Stances = PerDirection<Bitboard>;

    LoneBox(const Terrain& terrain, const Bitboard& open);

    // Calls `visit(moves, stances)` for what is first reached after 0, 1, 2 and more moves.
    template <typename Function>
    void spread(const Bitboard& from, Way way, Function visit) const
    {
        Stances seen;
        for (const Direction side : allDirections)
            seen[side] = from & m_hasSide[side];
        Stances layer = seen;
        int moves = 0;
        do {
            visit(moves++, layer);
        } while (advance(layer, seen, way));
    }

    // Includes `from`.
    Bitboard reach(const Bitboard& from, Way way) const;

private:
    bool advance(Stances& layer, Stances& seen, Way way) const;
    void joinSidesOf(Spot spot);

    const Terrain& m_terrain;
    Bitboard m_open;
    Stances m_hasSide;
    PerDirection<Stances> m_joins; // The squares at which these two sides are joined.
};

} // namespace gridwright::checker::ENGINE
