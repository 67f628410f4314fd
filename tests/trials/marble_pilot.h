#pragma once

#include "core/marble/marble_run.h"

namespace gridwright::test {

// Steers a marble along the shortest route as a careful player would, by pushes and lift requests alone.
class MarblePilot {
public:
    explicit MarblePilot(const Maze& maze);

    // For the next moment.
    Vector2 pushFor(const MarbleRun& run);
    // Whether to go up, once the marble is where it must take a lift.
    std::optional<bool> liftFor(const MarbleRun& run) const;

    const std::vector<CellId>& route() const { return m_route; }

private:
    std::vector<CellId> m_route;
    std::vector<QVector3D> m_waypoints; // Their heights are floors.
    std::size_t m_next = 1;
};

} // namespace gridwright::test
