#pragma once

#include "core/base/symmetry.h"
#include "core/checker/checker.h"
#include "core/sokoban/collection.h"

namespace gridwright {

inline constexpr int leastGeneratedSide = 5;
inline constexpr int mostGeneratedSide = 40;
inline constexpr int mostGeneratedBoxes = 20;

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

struct DifficultyInfo {
    std::string_view id; // Scripts depend on it.
    Difficulty difficulty;
    Message name;
};

// In the order of Difficulty.
std::span<const DifficultyInfo> difficulties();

struct RoomSymmetry {
    std::string_view id; // Scripts depend on it.
    Message name;
    Symmetry turns;
};

// The first is none.
std::span<const RoomSymmetry> roomSymmetries();

struct LevelRecipe {
    Size size{10, 10}; // The outer walls included.
    int boxes = 4;
    Difficulty difficulty = Difficulty::Medium;
    std::uint64_t seed = 0;
    const RoomSymmetry* symmetry = roomSymmetries().data(); // Of the walls.
    int boxesOnGoals = 0;
    // Walls to keep as they are. The size and the symmetry then count for nothing.
    std::optional<Board> drawing = {};

    // The recipe for the next level of a series.
    LevelRecipe next() const;
};

// An intermediate board of the generator, and a description of the step that made it.
struct Draft {
    Board board;
    Message step;
};

struct LevelObserver {
    std::stop_token stop = {};
    std::function<void(double share, std::int64_t positions)> onProgress = {};
    std::function<void(Draft)> onDraft = {};
};

struct GeneratedLevel {
    Level level; // With its solution.
    CheckResult check;
    int twists;
};

// The same recipe always gives the same level. Throws an Error for a recipe that cannot be met, and Cancelled
// if it is stopped. docs/designer.md explains how it works.
GeneratedLevel generateLevel(const LevelRecipe& recipe, const LevelObserver& observer = {});

} // namespace gridwright
