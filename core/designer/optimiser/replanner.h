#pragma once

#include "core/designer/optimiser/fixed_runs.h"
#include "core/designer/position_set.h"

#include <queue>

namespace gridwright {

// The cost of a push, and of a step without a push.
struct MoveCosts {
    int push = 1;
    int step = 0;
};

// An A* search for new pushes for one segment of a plan, at no more than the segment's present cost.
class Replanner {
public:
    Replanner(const Plan& plan, const Segment& segment, MoveCosts costs, Random& random);

    // Returns the new pushes, or nothing if none are found within `mostPositions`.
    std::optional<std::vector<FloorPush>> search(std::size_t mostPositions);
    // Whether the pushes that search() returned are strictly cheaper than the old ones.
    bool hasGained() const { return m_hasGained; }
    std::size_t positionsTried() const { return m_nodes.size(); }

private:
    using Cost = std::int64_t;
    using Boxes = std::array<Place, Segment::mostFree>;

    // A position, and how it was reached: by a push of a free box, or else by the next fixed run.
    struct Node {
        Boxes boxes;
        PositionSet::Hash hash;
        Place player;
        int stage;
        int pushesLeft;
        Cost spent;
        std::size_t parent;
        std::optional<FloorPush> push;
    };

    struct Candidate {
        Cost estimate;
        int tieBreak;
        Node node;

        bool operator<(const Candidate& other) const
        {
            return std::pair(estimate, tieBreak) > std::pair(other.estimate, other.tieBreak);
        }
    };

    std::span<const Place> freeBoxesOf(const Node& node) const
    {
        return std::span(node.boxes).first(m_freeCount);
    }
    void computeBounds();
    std::optional<Cost> follow(FloorMap& floor, Place player, std::span<const FloorPush> pushes) const;
    void enqueue(Node node);
    void expand(const Node& node, FloorMap& floor);
    bool finishes(const Node& node, const FloorMap& floor);
    std::vector<FloorPush> pushesTo(std::size_t node) const;

    const Plan& m_plan;
    const Segment& m_segment;
    MoveCosts m_costs;
    FixedRuns m_fixedRuns;
    std::size_t m_freeCount;
    int m_stageTieWeight;     // How strongly ties favour advancing the fixed runs over the free boxes.
    int m_extraWeight;        // Extra weight on the estimate, in eighths, as in weighted A*.
    Place m_nextPushFrom = 0; // Where the plan needs the player after the segment, if anywhere.
    Cost m_bound = 0;
    std::vector<Cost> m_fixedCostFrom;
    PositionSet m_closed;
    std::priority_queue<Candidate> m_open;
    std::vector<Node> m_nodes;
    bool m_hasGained = false;
};

} // namespace gridwright
