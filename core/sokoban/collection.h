#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

using Notes = std::vector<std::string>; // A line each.

// A solution or a saved game. Which of the two is never stored: only a replay can tell.
struct MoveRecord {
    std::string title = {};
    std::string moves = {};
    Notes notes = {};

    friend bool operator==(const MoveRecord&, const MoveRecord&) = default;
};

struct Level {
    Board board = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    std::vector<MoveRecord> records = {};

    friend bool operator==(const Level&, const Level&) = default;
};

struct Collection {
    std::vector<Level> levels = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    Notes remarks = {}; // Lines that no program shows, kept only so that saving loses nothing.

    const std::string& authorOf(const Level& level) const
    {
        return level.author.empty() ? author : level.author;
    }

    friend bool operator==(const Collection&, const Collection&) = default;
};

// What a new level starts as.
Level blankLevel();

// The records that solve the board as it now stands.
std::vector<Solution> solutionsOf(const Level& level);

// Moves may still win on a board that is no legal level. It has no best, so that it cannot pass for solvable.
std::optional<Solution> bestSolutionOf(const Level& level, Objective objective);

// Whether it beats every stored solution by moves, or every one by pushes.
bool isNewBest(const Level& level, const Solution& solution);

// Adds a record, unless the level already has these very moves.
void storeSolution(Level& level, const Solution& solution);

} // namespace gridwright
