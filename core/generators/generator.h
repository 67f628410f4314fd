#pragma once

#include "core/generators/carver.h"
#include "core/trace/algorithm_info.h"

namespace gridwright {

inline constexpr Size usualMazeSize{80, 60};

// The grid, mask and wall style of a maze that is to be generated.
struct MazeSpec {
    explicit(false) MazeSpec(SharedTopology grid) : topology(std::move(grid)) {}

    SharedTopology topology;
    std::shared_ptr<const Plane<Tile>> mask; // Void cells stay out, except to join islands. Null for none.
    WallStyle style = WallStyle::Thin;       // A dungeon has tiles regardless.
};

// Describes a maze or dungeon generator: its texts, its requirements and the function that runs it.
struct Generator : AlgorithmInfo {
    enum class Kind : std::uint8_t { Maze, Dungeon };

    // What it requires of the grid, from least to most restrictive.
    enum class Needs : std::uint8_t { Nothing, OneFloor, Rows, Rectangle };

    // A maze generator carves a spanning tree. A dungeon generator digs one connected region out of solid
    // tiles. Saved seeds depend on its exact sequence of random draws, so that must not change after a
    // release.
    std::function<void(Carver&)> carve = {};
    Kind kind = Kind::Maze;
    Needs needs = Needs::Nothing;
    bool startsOpen = false; // It starts without walls and adds them.

    // Why it cannot run on such a maze. Empty if it can.
    Message objectionTo(const MazeSpec& mazeSpec) const;

    // Its own parameters, then those of the grid and of the finishing passes.
    std::vector<Parameter> allParameters() const;

    // Its description, plus the pseudocode of the finishing passes that these values enable.
    AlgorithmInfo explained(const ParameterValues& values) const;
};

// Every generator, in menu order.
std::span<const Generator> generators();

// The grid that the steps refer to. It is coarser than the MazeSpec's for a maze of tiles.
SharedTopology workingTopology(const MazeSpec& mazeSpec, const Generator& generator);

// Throws for an unknown generator, a parameter out of range or a grid that does not suit.
Maze generateMaze(const MazeSpec& mazeSpec, Recipe recipe, Recorder& recorder);
// The same with a generator that need not be in the catalogue. Its id goes into the recipe.
Maze generateMaze(const MazeSpec& mazeSpec, const Generator& generator, Recipe recipe, Recorder& recorder);

// Reworking runs only the finishing passes, on an existing thin-wall maze. The recipe's generator is ignored.
const Generator& reworking();
Maze reworkMaze(const Maze& maze, const Recipe& recipe, Recorder& recorder);

} // namespace gridwright
