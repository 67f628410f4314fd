#include "core/maze/maze.h"

#include "core/base/counting.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright {

namespace {

// For assertions: whether every open port leads to a cell whose port back is open too. To keep debug builds
// fast, only the first few thousand cells are checked.
[[maybe_unused]] bool wallsAgree(const Maze& maze)
{
    for (const CellId cell : cellsUpTo(std::min<std::size_t>(maze.ports().size(), 4096))) {
        for (const Port port : portsIn(maze.ports()[cell])) {
            if (const Link link = maze.topology().link(cell, port);
                !link || !maze.isOpen(link.cell, link.back))
                return false;
        }
    }
    return true;
}

} // namespace

bool Endpoints::isGoal(CellId cell) const
{
    return std::ranges::find(goals, cell) != goals.end();
}

Maze::Maze(const SharedTopology& topology, WallStyle style)
    : Maze(topology, topology->innerSides(), {}, style)
{
}

Maze::Maze(SharedTopology topology, Plane<PortMask> ports, Plane<Tile> tiles, WallStyle style)
    : m_topology(std::move(topology)),
      m_style(style),
      m_ports(std::move(ports)),
      m_tiles(std::move(tiles)),
      m_voidCount(countBytes(m_tiles, Tile::Void))
{
    if (m_tiles.size() == 0)
        m_tiles = Plane<Tile>(m_ports.size());
    assert(m_ports.size() == m_topology->cellCount() && m_tiles.size() == m_ports.size());
    assert(wallsAgree(*this));
}

Link Maze::passage(CellId cell, Port port) const
{
    if (!isOpen(cell, port))
        return {};
    const Link link = m_topology->follow(cell, port);
    assert(isOpen(link.cell, link.back));
    return isFloor(link.cell) ? link : Link{};
}

void Maze::setOpen(CellId cell, Port port, bool open)
{
    const Link link = isOpen(cell, port) == open ? Link() : m_topology->link(cell, port);
    if (!link)
        return;
    assert(isOpen(cell, port) == isOpen(link.cell, link.back));
    m_ports[cell] ^= maskOf(port);
    m_ports[link.cell] ^= maskOf(link.back);
}

void Maze::setTile(CellId cell, Tile tile)
{
    m_voidCount += (tile == Tile::Void ? 1 : 0) - (m_tiles[cell] == Tile::Void ? 1 : 0);
    m_tiles[cell] = tile;
    assert(m_voidCount >= 0);
}

void Maze::setCost(CellId cell, TerrainCost cost)
{
    const TerrainCost before = costOf(cell);
    if (cost == before)
        return;
    if (m_costs.size() == 0)
        m_costs = Plane<TerrainCost>(m_tiles.size(), 1);
    m_costlyCount += (cost > 1 ? 1 : 0) - (before > 1 ? 1 : 0);
    m_costs[cell] = cost;
}

char Maze::letterOf(CellId cell) const
{
    if (m_letters.size() == 0 || m_letters[cell] == 0 || m_tiles[cell] == Tile::Void)
        return 0;
    return isFloor(cell) == (floorLetters.find(m_letters[cell]) != std::string_view::npos) ? m_letters[cell]
                                                                                           : '\0';
}

bool Maze::hasLetters() const
{
    return m_letters.size() > 0 &&
           std::ranges::any_of(m_topology->cells(), [this](CellId cell) { return letterOf(cell) != 0; });
}

void Maze::setLetter(CellId cell, char letter)
{
    if (m_letters.size() == 0 && letter != 0)
        m_letters = Plane<char>(m_tiles.size());
    if (m_letters.size() > 0)
        m_letters[cell] = letter;
}

bool operator==(const Maze& a, const Maze& b)
{
    const bool isSameTerrain = (!a.hasTerrain() && !b.hasTerrain()) || a.m_costs == b.m_costs;
    const auto hasSameLetters = [&] {
        return a.m_letters.size() + b.m_letters.size() == 0 ||
               std::ranges::all_of(a.topology().cells(),
                                   [&](CellId cell) { return a.letterOf(cell) == b.letterOf(cell); });
    };
    return a.topology().spec() == b.topology().spec() && hasSameLetters() && isSameTerrain &&
           a.m_style == b.m_style && a.m_ports == b.m_ports && a.m_tiles == b.m_tiles && a.title == b.title &&
           a.author == b.author && a.endpoints == b.endpoints && a.chosenDoorways == b.chosenDoorways &&
           a.recipe == b.recipe && a.scenes == b.scenes;
}

void Maze::takeDetailsOf(const Maze& other)
{
    title = other.title;
    author = other.author;
    scenes = other.scenes;
}

Endpoints cornerEndpoints(const Plane<Tile>& tiles)
{
    const auto first = std::ranges::find(tiles, Tile::Floor);
    if (first == tiles.end())
        return {};
    const auto afterLast = std::ranges::find(std::views::reverse(tiles), Tile::Floor).base();
    return {.start = cellId(first - tiles.begin()), .goals = {cellId(afterLast - tiles.begin() - 1)}};
}

std::vector<Finding> problemsOf(const Maze& maze, const Endpoints& endpoints)
{
    std::vector<Finding> problems;
    const auto& [start, goals] = endpoints;
    const auto isWater = [&](CellId cell) { return maze.isWater(cell); };
    if ((start && isWater(*start)) || std::ranges::any_of(goals, isWater))
        return {{phrase("Maze",
                        "The start or a goal is on water, and no route crosses between water and land.")}};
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
