#pragma once

#include "core/generators/generator.h"

// Generating a maze of a given difficulty.
namespace gridwright {

inline constexpr int leastTargetDifficulty = 5;
inline constexpr int mostTargetDifficulty = 100'000;
inline constexpr int longestScaledSide = 2000;

// The same kind of maze, with its sides multiplied by a factor as far as that is allowed.
using ScalableSpec = std::function<MazeSpec(double factor)>;

// It keeps the proportions. A mask cannot be scaled, and so keeps the size too.
ScalableSpec scalable(const MazeSpec& mazeSpec);

struct RatedMaze {
    Maze maze;
    int difficulty;
};

// Tries the recipe's seed and those after it, at sizes that close in on the target, and returns the nearest
// maze. Its own recipe makes it again.
RatedMaze mazeOfDifficulty(const ScalableSpec& specAt, Recipe recipe, int target,
                           const std::stop_token& stop);

// A number, or the id of a band. Throws for anything else.
int targetDifficultyOf(std::string_view text);

} // namespace gridwright
