#pragma once

#include "core/sokoban/floor_map.h"
#include "core/sokoban/walk.h"

namespace gridwright {

// A push, in FloorMap coordinates.
struct FloorPush {
    Place from;
    Direction direction;
};

// A solution stored as pushes only, grouped into runs. The walks between pushes are recomputed when needed.
class Plan {
public:
    // Consecutive pushes of one box.
    struct Run {
        int box; // An index into boxesAt().
        std::span<const FloorPush> pushes;
        Place end;
        Place playerAfter;

        Place start() const { return pushes.front().from; }
    };

    Plan(const Board& level, const Solution& solution);
    Plan(const Plan&) = delete; // Its runs point into it.
    Plan& operator=(const Plan&) = delete;

    // The walls only, without boxes.
    const FloorMap& floor() const { return m_floor; }
    const std::vector<Run>& runs() const { return m_runs; }

    // The boxes' places before this run. With runs().size(), their final places.
    std::vector<Place> boxesAt(std::size_t run) const;
    Place playerAt(std::size_t run) const { return run == 0 ? m_player : m_runs[run - 1].playerAfter; }

    void replace(std::size_t firstRun, std::size_t endRun, const std::vector<FloorPush>& pushes);
    std::vector<Push> pushes() const;

private:
    void findRuns();

    FloorMap m_floor;
    Place m_player;
    std::vector<Place> m_boxes;
    std::vector<FloorPush> m_pushes;
    std::vector<Run> m_runs;
};

} // namespace gridwright
