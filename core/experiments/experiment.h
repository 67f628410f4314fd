#pragma once

#include "core/formats/recognition.h"
#include "core/generators/generator.h"
#include "core/pathfinders/pathfinder.h"

// Runs many solvers on many mazes. Grading a folder of students' files is an experiment too.
namespace gridwright {

inline constexpr std::size_t mostTrials = 1'000'000;

// An algorithm with its settings, under the name that the results give it.
template <typename Algorithm>
struct Entrant {
    Message name;
    Algorithm algorithm;
    ParameterValues parameters = {};
};

// A file, or a maze that is already in memory.
struct GivenMaze {
    QString name;
    QString path = {};
    std::shared_ptr<const Maze> maze = {};
};

// The mazes are the given ones, and then each generator with each seed.
struct Experiment {
    std::vector<GivenMaze> given = {};
    ReadOptions readOptions = {};

    std::vector<Entrant<Generator>> generators = {};
    std::vector<std::uint64_t> seeds = {};
    MazeSpec mazeSpec = squareTopology({40, 30});
    bool addsTerrain = false; // Random costs on the generated mazes, without which few routes differ in cost.

    std::vector<Entrant<Pathfinder>> solvers = {};
    Diagonals diagonals = Diagonals::Never;

    std::size_t mazeCount() const { return given.size() + generators.size() * seeds.size(); }
    std::size_t trialCount() const { return mazeCount() * solvers.size(); }

    // These two are empty for a given maze.
    const Entrant<Generator>* generatorOf(std::size_t maze) const;
    std::optional<std::uint64_t> seedOf(std::size_t maze) const;
    Message nameOfMaze(std::size_t maze) const;
};

// One solver on one maze.
struct Trial {
    std::size_t maze = 0;
    std::size_t solver = 0;
    Verdict verdict = Verdict::Unknown;
    Message reason = {};     // Empty if it is solved.
    Message mazeNotice = {}; // What had to be guessed to read the maze.

    // These three are for a solved maze.
    std::int64_t moves = 0;
    double cost = 0;
    bool isCheapest = false;

    std::int64_t expanded = 0;
    double seconds = 0;
    std::optional<MouseResult> mouse = {};

    // A legal route, or a true claim that there is none.
    bool isRight() const { return verdict == Verdict::Solved || verdict == Verdict::Unsolvable; }
};

struct ExperimentMaze {
    std::shared_ptr<const Maze> maze;
    Message notice = {};
};

// Reads or generates it. Throws if that fails.
ExperimentMaze mazeOf(const Experiment& experiment, std::size_t maze, const std::stop_token& stop);

// The files of a folder that may be mazes, sorted by name. Throws if there are none.
std::vector<GivenMaze> mazesInFolder(const QString& folder);

// Throws if there is nothing to run or too much, or if a generator does not suit the grid.
void requireSound(const Experiment& experiment);

// Calls `onTrial` for each trial as it ends, from one thread at a time. A maze or an algorithm that fails
// costs only its own trials. Throws Cancelled soon after a stop request.
void runExperiment(const Experiment& experiment, unsigned threads, const std::stop_token& stop,
                   const std::function<void(Trial)>& onTrial);

} // namespace gridwright
