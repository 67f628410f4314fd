#include "tests/trials/marble_pilot.h"

#include "core/base/descriptors.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/recorder.h"

namespace gridwright::test {

MarblePilot::MarblePilot(const Maze& maze)
{
    Recorder silent;
    m_route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
    const Layout layout(maze);
    for (std::size_t step = 1; step < m_route.size(); ++step) {
        for (const QVector3D corner : layout.wayBetween(m_route[step - 1], m_route[step]))
            m_waypoints.emplace_back(corner.x(), std::round(corner.y()), corner.z());
    }
}

Vector2 MarblePilot::pushFor(const MarbleRun& run)
{
    const QVector3D away = m_waypoints[m_next] - run.marble().position();
    const Vector2 level{away.x(), away.z()};
    const auto floor = static_cast<float>(run.course().maze.topology().floorOf(run.cell()));
    if (level.length() < 0.1 && m_waypoints[m_next].y() == floor && m_next + 1 < m_waypoints.size())
        ++m_next;
    const Vector2 wanted = level * (1.6 / std::max(level.length(), 0.15));
    return (wanted - Vector2{run.marble().velocity().x(), run.marble().velocity().z()}) * 2;
}

std::optional<bool> MarblePilot::liftFor(const MarbleRun& run) const
{
    const auto floor = static_cast<float>(run.course().maze.topology().floorOf(run.cell()));
    return m_waypoints[m_next].y() == floor ? std::nullopt : std::optional(m_waypoints[m_next].y() > floor);
}

} // namespace gridwright::test
