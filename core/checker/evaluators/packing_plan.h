#pragma once

#include "core/checker/search/search_context.h"

namespace gridwright::checker::ENGINE {

// The packing order: a sequence of stages that fills the goals. A stage may park a box off the goals.
class PackingPlan {
public:
    struct Stage {
        Bitboard boxes;          // Where boxes must be.
        Spot next = 0;           // The square to fill for the stage after.
        Bitboard outOfPlan = {}; // Squares that the coming stages cut off from the rest of the plan.
    };

    // `unpacking` leads from the solved position to one with fewer boxes, or none.
    PackingPlan(SearchContext& context, const Path& unpacking);

    // The last stage whose squares all hold boxes.
    int stageOf(const Bitboard& boxes) const
    {
        int stage = static_cast<int>(m_stages.size()) - 1;
        while (!boxes.covers(m_stages[stage].boxes))
            --stage;
        return stage;
    }

    const Stage& operator[](int stage) const { return m_stages[stage]; }

    // For each square, the pushes that a lone box needs to reach the stage's `next`.
    const Vector<Distance>& distancesToNext(int stage);

    const std::shared_ptr<const std::vector<Point>>& order() const { return m_order; }

private:
    void addStage(const Bitboard& boxes);
    void findOutOfPlanSquares();

    SearchContext& m_context;
    Vector<Stage> m_stages;
    Vector<Vector<Distance>> m_distances;
    std::shared_ptr<const std::vector<Point>> m_order;
};

} // namespace gridwright::checker::ENGINE
