#pragma once

#include "core/checker/board/assignment.h"
#include "core/checker/optimal/relaxed_search.h"

#include <map>
#include <span>

namespace gridwright::checker::ENGINE {

// Looks for a solution with no more pushes than a proved lower bound, which is then optimal. It proves
// nothing itself.
//
// It searches forwards over macro moves, and tries to play two relaxed solutions at once: the forward guide
// says how to get the boxes away from the start, and the backward guide, reversed, how to pack them. A
// position is on course if its boxes are one step of each. As in FESS, the search takes turns between degrees
// of progress.
class GuidedSearch {
public:
    GuidedSearch(SearchContext& context, const ReducedCosts& costs, Guide forward, Guide backward,
                 int mostPushes);

    bool isExhausted() const { return m_open.empty(); }

    // Expands one position. Returns a solution, from the start to the goals, once there is one.
    std::optional<Path> step();

private:
    struct Node {
        int pushes = 0;
        int penalty = 0;
        Spot moved = 0;
        int forwardStep = 0; // Of the last position on its path that was on course.
        int progress = 0;    // The same.
        int strays = 0;      // Moves since then, not counting those onto goals.
    };
    struct OpenEntry {
        int pushes;
        NodeId id;
    };
    // How far the backward guide has come with some boxes packed.
    struct Packing {
        Bitboard region;
        int progress;
        int penalty;
    };

    OpenEntry takeNext();
    void offer(const Position& position, NodeId parent, Node node);
    void followGuides(const Position& position, Node& node);
    std::span<const Packing> packingsOf(const Bitboard& packed);

    SearchContext& m_context;
    const LevelMap& m_map;
    const TargetTables& m_tables;
    const ReducedCosts& m_costs;
    Guide m_forward;
    Guide m_backward;
    int m_mostPushes;
    FreeRoutes m_unpacking;
    Assignment m_assignment;
    BoxMoves m_moves;
    PositionTree m_tree;
    PagedArray<Node> m_nodes;
    HashMap<Bitboard, Vector<Packing>, Bitboard::Hash> m_packings;
    std::map<int, BucketQueue<OpenEntry>> m_open; // By progress.
    int m_lastProgress = 0;
    bool m_favoursBest = false;
};

} // namespace gridwright::checker::ENGINE
