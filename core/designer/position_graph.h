#pragma once

#include "core/sokoban/floor_map.h"
#include "core/sokoban/walk.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace gridwright {

// The positions of a level, joined by straight lines of pushes or of pulls. It grows as a search explores it,
// and compares positions exactly, so running out of them is a proof. There may be fewer boxes than goals.
class PositionGraph {
public:
    using Node = std::uint32_t;
    static constexpr Node start = 0;

    // One box's way.
    struct Line {
        Place from = 0;
        Place to = 0;
    };
    struct Edge {
        Line line;
        Node target;
    };

    // With `skipsDeadlocks`, it leaves out positions from which the boxes plainly cannot all reach goals.
    PositionGraph(const Board& board, Rules rules, bool skipsDeadlocks);
    PositionGraph(const PositionGraph&) = delete;
    PositionGraph& operator=(const PositionGraph&) = delete;

    std::size_t size() const { return m_keys.size() / m_keyLength; }
    // About how many squares have been looked at, which is the same on every computer.
    std::int64_t work() const { return m_work; }

    // In order.
    std::span<const Place> boxesOf(Node node) const { return keyOf(node).first(m_keyLength - 1); }
    bool canWalkTo(Node node, Point square);
    // The fewest lines that take a lone box from here to a goal. Empty if none do.
    std::optional<int> loneLines(Place box) const
    {
        return m_loneLines[box] < 0 ? std::nullopt : std::optional(m_loneLines[box]);
    }

    // Those of one box, or of all if that is 0. They last until the next call.
    const std::vector<Edge>& edgesOf(Node node, Place onlyBox = 0);

    // A square at a time.
    std::vector<Push> stepsOf(std::span<const Line> lines) const;

private:
    struct KeyHash {
        const PositionGraph* graph;
        std::size_t operator()(Node node) const;
    };
    struct KeyEquality {
        const PositionGraph* graph;
        bool operator()(Node one, Node other) const
        {
            return std::ranges::equal(graph->keyOf(one), graph->keyOf(other));
        }
    };

    // The boxes, and then the first square that the player can walk to.
    std::span<const Place> keyOf(Node node) const
    {
        return std::span(m_keys).subspan(node * m_keyLength, m_keyLength);
    }
    bool allows(Place from, int step) const;
    void measureLoneBoxes();
    void setBoxes(Node node, void (FloorMap::*change)(Place));
    void followLine(Node node, Place from, int step);
    bool closesSquare(Place box) const;
    Node add(Node parent, Line line, Place player);

    Rules m_rules;
    bool m_skipsDeadlocks;
    FloorMap m_floor;
    const FloorMap m_walls;
    std::vector<Place> m_goals;
    std::vector<int> m_loneLines;
    std::size_t m_keyLength = 0;
    std::vector<Place> m_keys;
    boost::unordered_flat_set<Node, KeyHash, KeyEquality> m_known;
    std::vector<Edge> m_edges;
    std::int64_t m_work = 0;
};

} // namespace gridwright
