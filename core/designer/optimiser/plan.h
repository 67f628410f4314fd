#pragma once

#include "core/sokoban/floor_map.h"
#include "core/sokoban/walk.h"

namespace gridwright {

// A push, on a FloorMap.
struct Shove {
    Place from;
    Direction direction;
};

// A solution as its pushes alone, with the walks between them left to be found.
class Plan {
public:
    // The pushes that one box gets in a row.
    struct Run {
        int box; // In the order of boxesAt().
        std::span<const Shove> shoves;
        Place end;
        Place playerAfter;

        Place start() const { return shoves.front().from; }
    };

    Plan(const Board& level, const Solution& solution);
    Plan(const Plan&) = delete; // Its runs point into it.
    Plan& operator=(const Plan&) = delete;

    // Without boxes.
    const FloorMap& floor() const { return m_floor; }
    const std::vector<Run>& runs() const { return m_runs; }

    // Before this run, or at the end.
    std::vector<Place> boxesAt(std::size_t run) const;
    Place playerAt(std::size_t run) const { return run == 0 ? m_player : m_runs[run - 1].playerAfter; }

    void replace(std::size_t firstRun, std::size_t endRun, const std::vector<Shove>& shoves);
    std::vector<Push> pushes() const;

private:
    void findRuns();

    FloorMap m_floor;
    Place m_player;
    std::vector<Place> m_boxes;
    std::vector<Shove> m_shoves;
    std::vector<Run> m_runs;
};

} // namespace gridwright
