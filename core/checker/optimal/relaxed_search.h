#pragma once

#include "core/checker/bucket_queue.h"
#include "core/checker/optimal/free_routes.h"

namespace gridwright::checker::ENGINE {

// One position on a RelaxedSearch's best path, and the penalty up to it.
struct GuideStep {
    Bitboard boxes;
    Bitboard region;
    Bitboard exits; // The squares from which boxes have been removed so far.
    int penalty;
};
using Guide = Vector<GuideStep>;

// Finds a lower bound on the penalty of every solution. It is Dijkstra's search over single pushes or pulls,
// in an easier game where a free box is removed at once. That spares it the countless orders in which boxes
// can make their way, and leaves the few places where they obstruct one another.
//
// Sound whichever boxes are removed: a solution stays legal without them, and its penalty does not rise.
class RelaxedSearch {
public:
    RelaxedSearch(SearchContext& context, Way way, const ReducedCosts& costs);

    // The bound so far. It is valid at any time, and rises until the search is finished.
    int penalty() const { return m_penalty; }

    // Every solution pays penalty() for these pushes alone, since the search has charged for no others. A
    // second search that waives them finds a bound that can be added to this one.
    const Pushes& chargedPushes() const { return m_charged; }

    bool isFinished() const { return m_cleared != noNode || m_open.isEmpty(); }
    void step();

    // The best way to remove all boxes. Empty unless the search has found it.
    Guide guide() const;

private:
    struct Node {
        int penalty;
        Spot moved;
    };
    struct OpenEntry {
        int penalty;
        NodeId id;
    };

    void expand(NodeId id, const Position& position, const Bitboard& region);
    void offer(const Position& position, NodeId parent, Node node);

    SearchContext& m_context;
    const LevelMap& m_map;
    const TargetTables& m_tables;
    const ReducedCosts& m_costs;
    FreeRoutes m_routes;
    PositionTree m_tree;
    PagedArray<Node> m_nodes;
    BucketQueue<OpenEntry> m_open;
    int m_penalty = 0;
    Pushes m_charged;
    Pushes m_chargedAtThisPenalty; // These bear only on higher bounds.
    NodeId m_cleared = noNode;
};

} // namespace gridwright::checker::ENGINE
