#pragma once

#include "core/checker/board/distances.h"

namespace gridwright::checker::ENGINE {

// What a search in one direction heads for, and what is known of the way there before it starts.
class Course {
public:
    Course(const Terrain& terrain, const LoneBox& loneBox, const Bitboard& destination, Way direction);

    // The moves from a square to the nearest target, for a lone box.
    int nearest(Spot spot) const { return m_nearest[spot]; }

    // These tables grow with squares times targets, and are made when first asked for. A vast level cannot
    // afford them.
    bool isVast() const { return m_isVast; }
    const Distances& distances();

    const Way way;
    const Bitboard targets;
    Bitboard live; // A box anywhere else can reach no target.

private:
    const Terrain& m_terrain;
    const LoneBox& m_loneBox;
    Vector<Distance> m_nearest;
    std::optional<Distances> m_distances;
    bool m_isVast;
};

} // namespace gridwright::checker::ENGINE
