#pragma once

#include "core/checker/board/assignment.h"
#include "core/checker/bucket_queue.h"
#include "core/checker/search/puzzle.h"
#include "core/checker/search/walk_ledger.h"

namespace gridwright::checker::ENGINE {

// Best-first search in one direction, a square at a time. It drops only positions that are certainly lost,
// so running out of them proves the level unsolvable. With an objective it is A*, and its solution is a best
// one.
class PushSearch {
public:
    PushSearch(Puzzle& puzzle, Way way, Objective objective);

    // Without an objective, the two directions look for each other.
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
    struct Candidate {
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

    Puzzle& m_puzzle;
    const Terrain& m_terrain;
    Course& m_course;
    Objective m_objective;
    std::optional<Assignment> m_assignment; // A vast level makes do with each box's nearest target.
    std::optional<int> m_parentEstimate;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    PagedArray<Node> m_nodes;
    BucketQueue<Candidate> m_open;
    std::optional<WalkLedger> m_ledger; // Only while moves are counted.
    std::int64_t m_tried = 0;
};

} // namespace gridwright::checker::ENGINE
