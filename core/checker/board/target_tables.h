#pragma once

#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

// The target squares of one search direction, with precomputed dead squares and distances. The targets are
// the goals for a forward search, and the boxes' starting squares for a backward one.
class TargetTables {
public:
    TargetTables(const LevelMap& map, const LoneBox& loneBox, const Bitboard& destination, Way direction);

    // The pushes or pulls from a square to the nearest target, for a lone box.
    int nearest(Spot spot) const { return m_nearest[spot]; }

    // The size of distances() is squares times targets, so it is built on first use. It must not be used if
    // isTooLarge().
    bool isTooLarge() const { return m_isTooLarge; }
    const Distances& distances();

    const Way way;
    const Bitboard targets;
    Bitboard live; // The squares from which a lone box can reach a target. All others are dead.

private:
    const LevelMap& m_map;
    const LoneBox& m_loneBox;
    Vector<Distance> m_nearest;
    std::optional<Distances> m_distances;
    bool m_isTooLarge;
};

} // namespace gridwright::checker::ENGINE
