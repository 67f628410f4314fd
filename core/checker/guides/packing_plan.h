#pragma once

#include "core/checker/search/puzzle.h"

namespace gridwright::checker::ENGINE {

// An order in which to fill the goals, which may park boxes elsewhere on the way.
class PackingPlan {
public:
    struct Stage {
        Bitboard boxes;       // Where boxes must be.
        Spot next = 0;        // The square to fill for the stage after.
        Bitboard doomed = {}; // Boxes here will soon be cut off from the rest of the plan.
    };

    // `unpacking` leads from the solved position to one with fewer boxes, or none.
    PackingPlan(Puzzle& puzzle, const Path& unpacking);

    // The last stage that the boxes fulfil.
    int stageOf(const Bitboard& boxes) const
    {
        int stage = static_cast<int>(m_stages.size()) - 1;
        while (!boxes.covers(m_stages[stage].boxes))
            --stage;
        return stage;
    }

    const Stage& operator[](int stage) const { return m_stages[stage]; }

    // The moves that a lone box needs to a stage's next square.
    const Vector<Distance>& distancesToNext(int stage);

    const std::shared_ptr<const std::vector<Point>>& order() const { return m_order; }

private:
    void addStage(const Bitboard& boxes);
    void findDoomedSquares();

    Puzzle& m_puzzle;
    Vector<Stage> m_stages;
    Vector<Vector<Distance>> m_distances;
    std::shared_ptr<const std::vector<Point>> m_order;
};

} // namespace gridwright::checker::ENGINE
