#pragma once

#include "core/checker/deadlocks/corral_search.h"

#include <mutex>

namespace gridwright::checker::ENGINE {

// Learns deadlock patterns during a search. A pattern is a group of boxes and a player region that cannot be
// solved, wherever the other boxes are.
//
// Sound because a solution stays legal when the other boxes and their pushes are removed, and it still puts
// the group on goals. A group is stored only after an exhaustive search finds no way to do that. The omitted
// boxes may be anywhere, so that search never assumes that a goal is empty.
class DeadlockPatterns {
public:
    struct Pattern {
        Bitboard boxes;
        Bitboard region; // Where the player must be.
    };
    // The patterns of all threads.
    struct Pool {
        std::mutex mutex;
        Vector<Pattern> patterns;
    };

    DeadlockPatterns(const LevelMap& map, const TargetTables& forward, CorralSearch& corrals);

    // The boxes of a learned pattern that matches the position and includes `moved`. Empty if there is none.
    Bitboard find(const Bitboard& boxes, Spot player, Spot moved) const;

    // Tries to prove the position deadlocked, using only the boxes that cannot easily reach a goal. On
    // success it stores a pattern and returns true.
    bool proveDeadlock(const Position& position, int mostNodes);

    // Adds the newly learned patterns to the pool, and takes those that others have added.
    void exchange(Pool& pool);

private:
    enum class Status : std::uint8_t { Unknown, Solvable, Deadlocked };
    struct CacheEntry {
        Status status = Status::Unknown;
        int budget = 0;
    };

    void dropFreeBoxes(Position& position, Bitboard& region) const;
    Status statusOf(Position position, int mostNodes);
    Status search(const Position& start, int mostNodes);
    void learn(Position position, int mostNodes);
    void store(const Pattern& pattern);

    const LevelMap& m_map;
    const TargetTables& m_forward;
    CorralSearch& m_corrals;
    Vector<Vector<Pattern>> m_patternsAt;
    Vector<Pattern> m_unshared;
    std::size_t m_takenFromPool = 0;
    HashMap<Position, CacheEntry, Position::Hash> m_known;
};

} // namespace gridwright::checker::ENGINE
