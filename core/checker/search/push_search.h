#pragma once

#include "core/checker/board/assignment.h"
#include "core/checker/bucket_queue.h"
#include "core/checker/search/move_cost_table.h"
#include "core/checker/search/search_context.h"

namespace gridwright::checker::ENGINE {

// Best-first search over single pushes or pulls, in one direction. Its pruning never removes every solution,
// so exhausting it proves the level unsolvable. With an objective it is A*, and its solution is optimal.
class PushSearch {
public:
    PushSearch(SearchContext& context, Way way, Objective objective);

    // Makes the search also finish on reaching a position of the opposite search. That solution may not be
    // optimal.
    void meet(const PushSearch& other) { m_other = &other.m_tree; }

    bool isExhausted() const { return m_open.isEmpty(); }
    std::int64_t positionsTried() const { return m_tried; }

    // Expands one position. Returns a solution, from the start to the goals, once there is one.
    std::optional<Path> step();

private:
    struct Node {
        int cost; // Moves if those are the objective, or else pushes.
        int estimate;
        Spot moved; // Where the last box landed.
    };
    struct OpenEntry {
        int cost;
        NodeId id;
    };

    bool isFinished(NodeId id, const Bitboard& region) const;
    std::optional<Path> expand(NodeId id, const Bitboard& region);
    void expandCountingMoves(NodeId id, const Bitboard& region);
    void improve(NodeId id, NodeId parent, int cost);
    void enqueue(NodeId id);
    PerDirection<Bitboard> movesFrom(const Position& position, const Bitboard& region) const;
    Position childOf(const Position& position, const Bitboard& region, Spot from, Direction direction) const;
    int estimateAfter(const Position& parent, const Bitboard& region, Spot from, Direction direction);

    SearchContext& m_context;
    const LevelMap& m_map;
    TargetTables& m_tables;
    Objective m_objective;
    std::optional<Assignment> m_assignment; // If absent, the estimate sums the nearest-target distances.
    std::optional<int> m_parentEstimate;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    PagedArray<Node> m_nodes;
    BucketQueue<OpenEntry> m_open;
    std::optional<MoveCostTable> m_moveCosts; // Only while moves are counted.
    std::int64_t m_tried = 0;
};

} // namespace gridwright::checker::ENGINE
