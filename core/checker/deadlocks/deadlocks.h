#pragma once

#include "core/checker/deadlocks/matching.h"
#include "core/checker/deadlocks/patterns.h"

namespace gridwright::checker::ENGINE {

// A proof that a position cannot be solved.
struct Deadlock {
    enum class Kind : std::uint8_t { DeadSquare, Frozen, CutOffGoals, Shortage, Corral, Pattern };

    Kind kind;
    Bitboard squares; // To blame.
};

// The sound tests that are too dear for every push, for one direction of search. They remember what they
// learn.
class Deadlocks {
public:
    Deadlocks(const Terrain& terrain, const Course& course)
        : m_terrain(terrain),
          m_course(course),
          m_corrals(terrain, course),
          m_patterns(terrain, course, m_corrals)
    {
    }

    // It looks for local trouble only round the box that `moved` last. With 0 it looks everywhere.
    std::optional<Deadlock> find(const Bitboard& boxes, const Bitboard& region, Spot moved);

    // A closer look at a forward position, of about this many nodes. True if it is lost.
    bool study(const Position& position, int mostNodes) { return m_patterns.study(position, mostNodes); }

    const Supply& supplyAround(const Bitboard& frozen) { return aftermathOf(frozen).supply; }

    // In words that hold for this position, with as few squares as make the point.
    Finding explain(const Deadlock& deadlock, const Position& position);

private:
    // What follows from some boxes having frozen on their targets.
    struct Aftermath {
        Supply supply;
        // For each place where the player may finish, the boxes that cannot be moved last.
        Vector<Bitboard> endings;
    };

    const Aftermath& aftermathOf(const Bitboard& frozen);
    Finding explainFreeze(const Deadlock& deadlock, const Position& position) const;
    Finding explainShortage(const Position& position);

    const Terrain& m_terrain;
    const Course& m_course;
    CorralSearch m_corrals;
    Patterns m_patterns;
    HashMap<Bitboard, Aftermath, Bitboard::Hash> m_aftermaths;
};

} // namespace gridwright::checker::ENGINE
