#pragma once

#include "core/generators/carver.h"
#include "core/trace/algorithm_info.h"

namespace gridwright {

inline constexpr Size usualMazeSize{80, 60};

// What to generate on.
struct Blueprint {
    explicit(false) Blueprint(SharedTopology grid) : topology(std::move(grid)) {}

    SharedTopology topology;
    std::shared_ptr<const Plane<Tile>> mask; // Void cells stay out, except to join islands. Null for none.
    WallStyle style = WallStyle::Thin;       // A dungeon has tiles regardless.
};

struct Generator : AlgorithmInfo {
    enum class Kind : std::uint8_t { Maze, Dungeon };

    // The grids that it can work on, from the most to the fewest.
    enum class Needs : std::uint8_t { Nothing, OneFloor, Rows, Rectangle };

    // A maze's carves a spanning tree. A dungeon's digs floor out of solid tiles, all in one region. Saved
    // seeds depend on each use it makes of the dice, so a released generator never changes them.
    void (*carve)(Carver&) = nullptr;
    Kind kind = Kind::Maze;
    Needs needs = Needs::Nothing;
    bool startsOpen = false; // It builds walls instead.

    // Why it cannot work on this. Empty if it can.
    Message objectionTo(const Blueprint& blueprint) const;

    // Its own, and then those of the grid and of the finishing touches.
    std::vector<Parameter> allParameters() const;

    // With the pseudocode of the finishing touches that these values ask for.
    AlgorithmInfo explained(const ParameterValues& values) const;
};

// Every generator, in menu order.
std::span<const Generator> generators();

// The grid that the steps refer to. It is coarser than the blueprint's for a maze of tiles.
SharedTopology workingTopology(const Blueprint& blueprint, const Generator& generator);

// Throws for an unknown generator, a parameter out of range or a grid that does not suit.
Maze generateMaze(const Blueprint& blueprint, Recipe recipe, Recorder& recorder);

// Only the finishing touches, on a thin-wall maze as it stands. The recipe's generator is ignored.
const Generator& reworking();
Maze reworkMaze(const Maze& maze, const Recipe& recipe, Recorder& recorder);

} // namespace gridwright
