#pragma once

#include "core/base/parameter.h"
#include "core/base/verdict.h"
#include "core/maze/scene.h"
#include "core/maze/topology.h"

#include <optional>
#include <string>
#include <vector>

namespace gridwright {

enum class WallStyle : std::uint8_t {
    Thin,  // Walls are closed ports. A tile that is not floor has all its ports closed.
    Tiles, // Walls are solid tiles, and every side between two cells is open.
};

enum class Tile : std::uint8_t {
    Floor,
    Solid,
    Void, // Outside the maze's shape.
};

// What it costs to step onto a cell.
using TerrainCost = std::uint8_t;
inline constexpr TerrainCost maxTerrainCost = 9;

// The terrain letters of Moving AI maps, other than the plain "." and "@".
inline constexpr std::string_view floorLetters = "GSgs";
inline constexpr std::string_view wallLetters = "OTWotw";

struct Wall {
    CellId cell;
    Port port;

    friend auto operator<=>(Wall, Wall) = default;
};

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

// A maze: a topology, plus the open ports, tile and cost of each cell. Both sides of a wall always agree, and
// ports that lead off the grid stay closed.
class Maze {
public:
    // A maze without inner walls, stairs or tunnels.
    Maze(const SharedTopology& topology, WallStyle style);

    // `ports` must satisfy the invariants above. If `tiles` is empty, every cell is floor.
    Maze(SharedTopology topology, Plane<PortMask> ports, Plane<Tile> tiles = {},
         WallStyle style = WallStyle::Thin);

    const Topology& topology() const { return *m_topology; }
    const SharedTopology& sharedTopology() const { return m_topology; }
    WallStyle style() const { return m_style; }
    Size size() const { return m_topology->size(); }
    const Plane<PortMask>& ports() const { return m_ports; }
    const Plane<Tile>& tiles() const { return m_tiles; }

    bool isFloor(CellId cell) const { return m_tiles[cell] == Tile::Floor; }
    bool isOpen(CellId cell, Port port) const { return (m_ports[cell] & maskOf(port)) != 0; }
    bool isMasked() const { return m_voidCount > 0; }

    // Where a step through `port` leads. Empty where a wall of either kind is in the way.
    Link passage(CellId cell, Port port) const;

    bool hasTerrain() const { return m_costlyCount > 0; }
    TerrainCost costOf(CellId cell) const { return hasTerrain() ? m_costs[cell] : 1; }

    // A Moving AI map tells kinds of floor and of wall apart by letters, such as T for trees. 0 for a plain
    // cell, and while the cell is painted over with the other kind of tile.
    char letterOf(CellId cell) const;
    bool hasLetters() const;
    bool isWater(CellId cell) const { return letterOf(cell) == 'W' || letterOf(cell) == 'w'; }

    // Does nothing to the outer wall.
    void setOpen(CellId cell, Port port, bool open);
    void setTile(CellId cell, Tile tile);
    void setCost(CellId cell, TerrainCost cost);
    void setLetter(CellId cell, char letter);

    // Copies what the user wrote about another maze, when this one takes its place.
    void takeDetailsOf(const Maze& other);

    friend bool operator==(const Maze& a, const Maze& b);

    std::string title;
    std::string author;
    Endpoints endpoints;
    std::vector<Wall> chosenDoorways; // See doorways.h.
    std::optional<Recipe> recipe;
    std::vector<Scene> scenes;

private:
    SharedTopology m_topology;
    WallStyle m_style;
    Plane<PortMask> m_ports;
    Plane<Tile> m_tiles;
    Plane<TerrainCost> m_costs; // Made when first needed.
    Plane<char> m_letters;      // Made when first needed.
    std::ptrdiff_t m_voidCount = 0;
    std::ptrdiff_t m_costlyCount = 0;
};

// A start on the first floor tile and a goal on the last: top left and bottom right.
Endpoints cornerEndpoints(const Plane<Tile>& tiles);

// What keeps the maze from being solved or played.
std::vector<Finding> problemsOf(const Maze& maze, const Endpoints& endpoints);

inline std::vector<Finding> problemsOf(const Maze& maze)
{
    return problemsOf(maze, maze.endpoints);
}

} // namespace gridwright
