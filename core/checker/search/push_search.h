#pragma once

#include "core/checker/bucket_queue.h"
#include "core/checker/search/estimator.h"
#include "core/checker/search/novelty.h"

namespace gridwright::checker::ENGINE {

// Best-first search over single pushes or pulls, in one direction. Its pruning never removes every solution,
// so exhausting it proves the level unsolvable. For fewest pushes it is A*, and its solution is optimal.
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
        int cost;
        int estimate;
        Spot moved; // Where the last box landed.
    };
    struct OpenEntry {
        int cost;
        NodeId id;
        int delays; // How often it has been put back for lack of novelty.
    };

    bool postpones(OpenEntry entry);
    bool isFinished(NodeId id, const Bitboard& region) const;
    std::optional<Path> expand(NodeId id, const Bitboard& region);
    void improve(NodeId id, NodeId parent, int cost);
    void enqueue(NodeId id, int delays = 0);
    std::optional<Path> pathOnFrom(const Position& position, std::uint32_t hash);

    SearchContext& m_context;
    const LevelMap& m_map;
    TargetTables& m_tables;
    Objective m_objective;
    Estimator m_estimator;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    MeetingTable::Ids m_sharedIds;
    PagedArray<Node> m_nodes;
    BucketQueue<OpenEntry> m_open;
    NoveltyTable m_novelty;
    std::int64_t m_tried = 0;
};

} // namespace gridwright::checker::ENGINE
