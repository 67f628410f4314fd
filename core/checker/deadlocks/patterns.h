#pragma once

#include "core/checker/deadlocks/corral_search.h"

namespace gridwright::checker::ENGINE {

// Learns groups of boxes that are lost together, whatever the other boxes do.
//
// Sound because a solution, with the pushes of the other boxes struck out, still puts the group on goals. A
// group counts as lost only when a complete search finds no such way. The boxes that are left out may stand
// anywhere, so nothing in that search may assume that a goal is empty.
class Patterns {
public:
    Patterns(const Terrain& terrain, const Course& forward, CorralSearch& corrals);

    // The boxes of a learned pattern that the position holds, and that includes `moved`. Empty if none.
    Bitboard find(const Bitboard& boxes, Spot player, Spot moved) const;

    // Tries to prove the position lost from its cramped boxes alone, and learns the reason if it can.
    bool study(const Position& position, int mostNodes);

private:
    struct Pattern {
        Bitboard boxes;
        Bitboard region; // Where the player must be.
    };
    enum class Fate : std::uint8_t { Unknown, Clears, Lost };
    struct Verdict {
        Fate fate = Fate::Unknown;
        int budget = 0;
    };

    void dropFreeBoxes(Position& position, Bitboard& region) const;
    Fate fateOf(Position position, int mostNodes);
    Fate search(const Position& start, int mostNodes);
    void learn(Position position, int mostNodes);

    const Terrain& m_terrain;
    const Course& m_forward;
    CorralSearch& m_corrals;
    Vector<Vector<Pattern>> m_patternsAt;
    HashMap<Position, Verdict, Position::Hash> m_known;
};

} // namespace gridwright::checker::ENGINE
