#pragma once

#include "core/checker/board/target_tables.h"
#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

// A macro move: one box is moved any distance while the others stay where they are.
struct BoxMove {
    Spot from;
    Spot to;
    Bitboard region; // Where the player can walk afterwards.
    int regionCount; // How many parts the free floor is in afterwards.
    int length;      // In pushes.
};

// Generates macro moves, by a breadth-first search over the box's square and the player's side of it.
class BoxMoves {
public:
    explicit BoxMoves(const LevelMap& map) : m_map(map) {}

    // Every move of `box` that keeps to `allowed` squares, shortest first. `regionCount` is the number of
    // regions of free floor before the move.
    const Vector<BoxMove>& of(Spot box, const Bitboard& boxes, const Bitboard& region, int regionCount,
                              const Bitboard& allowed, Way way);

    // Expands a solution's macro moves into single pushes.
    std::vector<Push> pushesAlong(const Path& path);

private:
    void arrive(Spot box, Direction side, std::size_t cameFrom);
    int piecesAround(Spot spot, const Bitboard& known) const;

    const LevelMap& m_map;
    Bitboard m_area; // Where the player could walk without the moving box.
    int m_otherRegions = 0;
    PerDirection<Bitboard> m_seen;
    Vector<BoxMove> m_moves; // The first is the box staying where it is.
    Vector<std::size_t> m_cameFrom;
};

} // namespace gridwright::checker::ENGINE
