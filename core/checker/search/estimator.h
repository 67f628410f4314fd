#pragma once

#include "core/checker/board/assignment.h"
#include "core/checker/search/search_context.h"

namespace gridwright::checker::ENGINE {

// The consistent heuristic of the complete searches: the cost of an assignment, or on a very large level the
// sum of the distances to the nearest targets.
class Estimator {
public:
    Estimator(SearchContext& context, Way way, Objective objective);

    // Call this before after() is given another parent.
    void forgetParent() { m_parentEstimate.reset(); }

    // A lower bound on the pushes or pulls that are left after one more, or Assignment::impossible. Pruning
    // the latter is sound: a solution takes each box to a different target.
    int after(const Position& parent, const Bitboard& region, Spot from, Direction direction);

private:
    int estimateOf(const Position& position, const Bitboard& region);

    const LevelMap& m_map;
    const LoneBox& m_loneBox;
    TargetTables& m_tables;
    std::optional<Assignment> m_assignment;
    bool m_solvesAfresh;
    std::optional<int> m_parentEstimate;
};

} // namespace gridwright::checker::ENGINE
