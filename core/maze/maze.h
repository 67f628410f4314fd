#pragma once

#include "core/base/parameter.h"
#include "core/base/verdict.h"
#include "core/maze/topology.h"

#include <optional>
#include <string>
#include <vector>

namespace gridwright {

enum class WallStyle : std::uint8_t {
    Thin,  // Walls are closed ports, and every tile is floor.
    Tiles, // Walls are solid tiles, and every port between two cells is open.
};

enum class Tile : std::uint8_t { Floor, Solid };

// How a maze was generated.
struct Recipe {
    std::string generator;
    std::uint64_t seed = 0;
    ParameterValues parameters = {};
    bool edited = false; // The walls have changed since, so the recipe no longer makes this maze.

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

struct Endpoints {
    std::optional<CellId> start = {};
    std::vector<CellId> goals = {};

    bool isGoal(CellId cell) const;

    friend bool operator==(const Endpoints&, const Endpoints&) = default;
};

// A topology plus flat planes. Both sides of a wall always agree, and ports off the grid stay closed.
class Maze {
public:
    // A maze without inner walls.
    Maze(SharedTopology topology, WallStyle style);

    // A thin-wall maze with these open ports, which must keep the rule above.
    Maze(SharedTopology topology, Plane<PortMask> ports);

    const Topology& topology() const { return *m_topology; }
    WallStyle style() const { return m_style; }
    Size size() const { return m_topology->size(); }
    const Plane<PortMask>& ports() const { return m_ports; }
    const Plane<Tile>& tiles() const { return m_tiles; }

    bool isFloor(CellId cell) const { return m_tiles[cell] == Tile::Floor; }
    bool isOpen(CellId cell, Port port) const { return (m_ports[cell] & maskOf(port)) != 0; }

    // Where a step through `port` leads. Empty where a wall of either kind is in the way.
    Link passage(CellId cell, Port port) const;

    // Does nothing to the outer wall.
    void setOpen(CellId cell, Port port, bool open);
    void setTile(CellId cell, Tile tile) { m_tiles[cell] = tile; }

    friend bool operator==(const Maze& a, const Maze& b);

    std::string title;
    std::string author;
    Endpoints endpoints;
    std::optional<Recipe> recipe;

private:
    SharedTopology m_topology;
    WallStyle m_style;
    Plane<PortMask> m_ports;
    Plane<Tile> m_tiles;
};

// From the first cell to the last: top left to bottom right.
Endpoints cornerEndpoints(const Topology& topology);

// What keeps the maze from being solved or played.
std::vector<Finding> problemsOf(const Maze& maze);

} // namespace gridwright
