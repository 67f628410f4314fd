#pragma once

#include "core/checker/deadlocks/deadlock_patterns.h"
#include "core/checker/deadlocks/goal_matching.h"

namespace gridwright::checker::ENGINE {

// A proof that a position cannot be solved.
struct Deadlock {
    enum class Kind : std::uint8_t { DeadSquare, Frozen, CutOffGoals, NoMatching, Corral, Pattern };

    Kind kind;
    Bitboard squares; // The squares that cause it.
};

// Runs the deadlock tests for one search direction, cheapest first, and caches what they compute. They cost
// too much for every generated move, so a search calls them when it expands a position. None of them ever
// rejects a solvable position.
class Deadlocks {
public:
    Deadlocks(const LevelMap& map, const TargetTables& tables)
        : m_map(map), m_tables(tables), m_corrals(map, tables), m_patterns(map, tables, m_corrals)
    {
    }

    // Patterns and corrals are tested only near `moved`, the box that moved last. With 0, all corrals are
    // tested.
    std::optional<Deadlock> find(const Bitboard& boxes, const Bitboard& region, Spot moved);

    // Whether some boxes of a position are deadlocked near `moved`, wherever the others are.
    bool rejectsPart(const Bitboard& boxes, const Bitboard& region, Spot moved);

    // Tries to prove a forward position deadlocked, with searches of up to `mostNodes` each. True on success.
    bool proveDeadlock(const Position& position, int mostNodes)
    {
        return m_patterns.proveDeadlock(position, mostNodes);
    }

    void exchangePatterns(DeadlockPatterns::Pool& pool) { m_patterns.exchange(pool); }

    const GoalMatching& matchingFor(const Bitboard& frozen) { return analysisOf(frozen).matching; }

    // Describes a deadlock of this position for the user, and marks as few squares as possible.
    Finding explain(const Deadlock& deadlock, const Position& position);

private:
    // What is cached for one set of boxes that are frozen on targets.
    struct FrozenAnalysis {
        GoalMatching matching;
        // For each region where the player may finish, the goals that must be filled already.
        Vector<Bitboard> requiredGoals;
    };

    const FrozenAnalysis& analysisOf(const Bitboard& frozen);
    Finding explainFreeze(const Deadlock& deadlock, const Position& position) const;
    Finding explainNoMatching(const Position& position);

    const LevelMap& m_map;
    const TargetTables& m_tables;
    CorralSearch m_corrals;
    DeadlockPatterns m_patterns;
    HashMap<Bitboard, FrozenAnalysis, Bitboard::Hash> m_analyses;
};

} // namespace gridwright::checker::ENGINE
