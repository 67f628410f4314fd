#pragma once

#include "core/designer/optimiser/segment.h"

namespace gridwright {

// The runs of the boxes that a segment does not free, and the push distances that they leave for the free
// boxes. Stage n is the time after n of those runs.
class FixedRuns {
public:
    static constexpr int never = 1 << 14;

    FixedRuns(const Plan& plan, const Segment& segment);

    int lastStage() const { return static_cast<int>(m_runs.size()); }
    const Plan::Run& runAfter(int stage) const { return m_runs[stage]; }
    const std::vector<Place>& starts() const { return m_starts; }

    // The floor at a stage, without the free boxes. Every call returns the same map, so the caller must
    // unblock whatever it blocks.
    FloorMap& floorAt(int stage);

    // A lower bound on the pushes that the free boxes still need, ignoring each other. `never` if they cannot
    // finish.
    int pushesLeft(int stage, std::span<const Place> boxes) const;

private:
    void measure(int stage, Place player);
    void spread(std::span<std::int16_t> pushes);

    FloorMap m_floor;
    int m_stage = 0;
    std::vector<Plan::Run> m_runs;
    std::vector<Place> m_starts;
    std::vector<Place> m_targets;
    std::vector<std::int16_t> m_pushes; // By stage, then target, then the place of the box.
    std::vector<Place> m_queue;
};

} // namespace gridwright
