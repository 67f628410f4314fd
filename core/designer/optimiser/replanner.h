#pragma once

#include "core/designer/optimiser/timetable.h"
#include "core/designer/position_set.h"

#include <queue>

namespace gridwright {

// What a push and a step of walking each count for.
struct Prices {
    int push = 1;
    int step = 0;
};

// An A* search for a way through one passage that costs no more than the plan's own.
class Replanner {
public:
    Replanner(const Plan& plan, const Passage& passage, Prices prices, Random& random);

    // Empty if it finds none among this many positions.
    std::optional<std::vector<Shove>> search(std::size_t mostPositions);
    // After a search that found one.
    bool hasGained() const { return m_hasGained; }
    std::size_t positionsTried() const { return m_nodes.size(); }

private:
    using Cost = std::int64_t;
    using Boxes = std::array<Place, Passage::mostFree>;

    // A position, and how it was reached: by a push of a free box, or else by the next fixed run.
    struct Node {
        Boxes boxes;
        PositionSet::Hash hash;
        Place player;
        int stage;
        int pushesLeft;
        Cost spent;
        std::size_t parent;
        std::optional<Shove> shove;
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
    void priceThePlan();
    std::optional<Cost> follow(FloorMap& floor, Place player, std::span<const Shove> shoves) const;
    void offer(Node node);
    void expand(const Node& node, FloorMap& floor);
    bool finishes(const Node& node, const FloorMap& floor);
    std::vector<Shove> shovesTo(std::size_t node) const;

    const Plan& m_plan;
    const Passage& m_passage;
    Prices m_prices;
    Timetable m_timetable;
    std::size_t m_freeCount;
    int m_haste; // How much a tie goes to getting on with the fixed runs, rather than with the free boxes.
    int m_greed; // In eighths: how much more the pushes that are left count than those that are made.
    Place m_nextStance = 0; // Where the plan needs the player after the passage, if anywhere.
    Cost m_bound = 0;
    std::vector<Cost> m_fixedCostFrom;
    PositionSet m_closed;
    std::priority_queue<Candidate> m_open;
    std::vector<Node> m_nodes;
    bool m_hasGained = false;
};

} // namespace gridwright
