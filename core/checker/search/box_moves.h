#pragma once

#include "core/checker/board/course.h"
#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

// One box taken any distance while the others stand still.
struct BoxMove {
    Spot from;
    Spot to;
    Bitboard region; // Where the player can walk afterwards.
    int regionCount; // How many parts the free floor is in afterwards.
    int length;      // In pushes.
};

// Finds box moves, by a breadth-first search over the box's square and the player's side of it.
class BoxMoves {
public:
    explicit BoxMoves(const Terrain& terrain) : m_terrain(terrain) {}

    // Every move of `box` that keeps to `allowed` squares, nearest first. `regionCount` is for `boxes` as
    // they stand.
    const Vector<BoxMove>& of(Spot box, const Bitboard& boxes, const Bitboard& region, int regionCount,
                              const Bitboard& allowed, Way way);

    // The single pushes of a solution.
    std::vector<Push> pushesAlong(const Path& path);

private:
    void arrive(Spot box, Direction side, std::size_t cameFrom);
    int piecesAround(Spot spot, const Bitboard& known) const;

    const Terrain& m_terrain;
    Bitboard m_area; // Where the player could walk if the box were lifted off.
    int m_otherRegions = 0;
    PerDirection<Bitboard> m_seen;
    Vector<BoxMove> m_moves; // The first is the box staying where it is.
    Vector<std::size_t> m_cameFrom;
};

} // namespace gridwright::checker::ENGINE
