#pragma once

#include "core/checker/board/target_tables.h"

namespace gridwright::checker::ENGINE {

// A set that violates Hall's condition, and so proves that there is no perfect matching: boxes that can reach
// too few targets, or targets that too few boxes can reach.
struct HallViolator {
    Bitboard boxes;
    Bitboard targets;
};

// Detects bipartite deadlocks, by matching boxes to the targets that they can reach. It is built for one set
// of frozen boxes, which count as walls.
//
// Sound because a solution takes each box to a different target, by a route that the box could also take
// alone.
class GoalMatching {
public:
    GoalMatching(const LoneBox& loneBox, const Bitboard& targets, Way way);

    // Empty if each box can be matched to a different target in `available`.
    std::optional<HallViolator> findViolator(const Bitboard& boxes, const Bitboard& available) const;
    // A slower version for explanations. It finds a violator for each unmatched box and target, and returns
    // the one with the fewest squares.
    std::optional<HallViolator> smallestViolator(const Bitboard& boxes, const Bitboard& available) const;

private:
    struct Target {
        Spot spot;
        Bitboard sources;
    };
    struct State;

    HallViolator violatorAround(const Target& unmatched, const Bitboard& boxes, const State& state) const;
    bool augment(Spot box, State& state) const;
    bool matchesAll(const Bitboard& boxes, const State& state) const;

    Vector<Target> m_targets;
};

} // namespace gridwright::checker::ENGINE
