#pragma once

#include "core/designer/optimiser/passage.h"

namespace gridwright {

// What the boxes that are not free do during a passage, and what that leaves open to those that are. Stage n
// is the time after n of their runs.
class Timetable {
public:
    static constexpr int never = 1 << 14;

    Timetable(const Plan& plan, const Passage& passage);

    int lastStage() const { return static_cast<int>(m_runs.size()); }
    const Plan::Run& runAfter(int stage) const { return m_runs[stage]; }
    const std::vector<Place>& starts() const { return m_starts; }

    // Without the free boxes. It is always the same map, so whatever is blocked on it must be cleared again.
    FloorMap& floorAt(int stage);

    // The least pushes that the free boxes still need, if none were in another's way. `never` at most.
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
