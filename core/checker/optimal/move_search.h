#pragma once

#include "core/checker/board/symmetries.h"
#include "core/checker/bucket_queue.h"
#include "core/checker/search/estimator.h"

namespace gridwright::checker::ENGINE {

// Finds a solution with the fewest moves, or proves that there is none. A step of the search is a walk and
// then one push, or from the goals a walk and one pull.
//
// No estimate knows much about the walks, so the two directions meet in the middle (MM; Holte, Felner, Sharon
// and Sturtevant, 2016): a node's priority is at least twice its cost. With only one direction, the search is
// A*.
//
// On a symmetric level, each position is turned to its canonical image before it is expanded.
class MoveSearch {
public:
    MoveSearch(SearchContext& context, bool goesBothWays);

    // Whether the best solution so far, or the lack of one, is final.
    bool isFinished() const;
    std::optional<Path> solution() const;
    std::int64_t positionsTried() const { return m_positions.size(); }

    void step();

private:
    static constexpr int endless = std::numeric_limits<int>::max();

    // The boxes, and the player's square after a push or a pull.
    struct Node {
        Position position;
        NodeId parent;
        int cost;
        int estimate;
        Spot moved;
        NodeId expandedBefore = noNode; // The last node of this direction with the same boxes and region.
        Symmetries::Id turnedBy = Symmetries::identity; // Since its parent made it.
    };
    // The search reaches the same boxes and region many times, with the player on different squares.
    struct Visits {
        std::array<NodeId, 2> lastExpanded{noNode, noNode};
        std::array<std::uint32_t, 2> firstChild{}; // Where its moves' nodes are in m_children.
        bool isDeadlocked = false;
    };
    // The cost is a copy, since most visits improve no child and then need not load its node.
    struct Child {
        NodeId id;
        int cost;
    };
    struct OpenEntry {
        int cost;
        NodeId id;
    };
    struct Side {
        Estimator estimator;
        BucketQueue<OpenEntry> open = {};
    };

    Side& side(Way way) { return *m_sides[static_cast<std::size_t>(way)]; }
    Way nextWay() const;
    Path pathTo(NodeId id) const;
    Bitboard makeCanonical(Node& node) const;
    void measureWalks(Way way, const Node& node, const Bitboard& region);
    void meet(Way way, NodeId id, const Bitboard& region, const Visits& visits);
    void expand(Way way, NodeId id, const Bitboard& region, std::uint32_t childIndex);
    NodeId childOf(Way way, NodeId id, const Bitboard& region, Spot from, Direction direction);
    void enqueue(Way way, NodeId id);

    SearchContext& m_context;
    const LevelMap& m_map;
    Symmetries m_symmetries;
    std::array<std::optional<Side>, 2> m_sides;
    PagedArray<Node> m_nodes;
    PositionTree m_positions;
    PagedArray<Visits> m_visits;  // One for each of m_positions.
    PagedArray<Child> m_children; // A move into a deadlock has no node, and costs 0.
    Vector<int> m_walks;
    int m_fewest = endless;
    std::array<Path, 2> m_halves; // Of the best solution. Both end where they meet.
};

} // namespace gridwright::checker::ENGINE
