#include "core/maze/maze.h"

#include <algorithm>
#include <utility>

namespace gridwright {

bool Endpoints::isGoal(CellId cell) const
{
    return std::ranges::find(goals, cell) != goals.end();
}

Maze::Maze(SharedTopology topology, WallStyle style)
    : m_topology(std::move(topology)),
      m_style(style),
      m_ports(m_topology->cellCount()),
      m_tiles(m_topology->cellCount())
{
    const Port portCount = m_topology->portCount();
    for (const CellId cell : cellsUpTo(m_ports.size())) {
        for (Port port = 0; port < portCount; ++port) {
            if (m_topology->link(cell, port))
                m_ports[cell] |= maskOf(port);
        }
    }
}

Maze::Maze(SharedTopology topology, Plane<PortMask> ports)
    : m_topology(std::move(topology)),
      m_style(WallStyle::Thin),
      m_ports(std::move(ports)),
      m_tiles(m_topology->cellCount())
{
}

Link Maze::passage(CellId cell, Port port) const
{
    if (!isOpen(cell, port))
        return {};
    const Link link = m_topology->link(cell, port);
    return isFloor(link.cell) ? link : Link{};
}

void Maze::setOpen(CellId cell, Port port, bool open)
{
    const Link link = m_topology->link(cell, port);
    if (!link || isOpen(cell, port) == open)
        return;
    m_ports[cell] ^= maskOf(port);
    m_ports[link.cell] ^= maskOf(link.back);
}

bool operator==(const Maze& a, const Maze& b)
{
    return a.topology().id() == b.topology().id() && a.size() == b.size() && a.m_style == b.m_style &&
           a.m_ports == b.m_ports && a.m_tiles == b.m_tiles && a.title == b.title && a.author == b.author &&
           a.endpoints == b.endpoints && a.recipe == b.recipe;
}

Endpoints cornerEndpoints(const Topology& topology)
{
    return {.start = cellId(0), .goals = {cellId(topology.cellCount() - 1)}};
}

std::vector<Finding> problemsOf(const Maze& maze)
{
    std::vector<Finding> problems;
    const auto& [start, goals] = maze.endpoints;
    if (!start)
        problems.push_back({phrase("Maze", "The maze has no start. Place one.")});
    else if (!maze.isFloor(*start))
        problems.push_back(
            {phrase("Maze", "The start is inside a wall."), {maze.topology().pointOf(*start)}});

    if (goals.empty())
        problems.push_back({phrase("Maze", "The maze has no goal. Place one.")});
    Finding buried{phrase("Maze", "A goal is inside a wall.")};
    for (const CellId goal : goals) {
        if (!maze.isFloor(goal))
            buried.cells.push_back(maze.topology().pointOf(goal));
    }
    if (!buried.cells.empty())
        problems.push_back(std::move(buried));
    return problems;
}

} // namespace gridwright
