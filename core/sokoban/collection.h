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

// How a text file put what stands round a board, or before its first level. Programs differ in which line
// they take for a title, so saving repeats these lines for as long as they still read the same.
struct Wording {
    bool isKnown = false;
    std::string above = {};
    std::string titleAbove = {}; // The title that those lines give.
    std::string below = {};
    std::size_t recordsBelow = 0;

    // It is no part of what a level is.
    friend bool operator==(const Wording& /*one*/, const Wording& /*other*/) { return true; }
};

struct Level {
    Board board = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    std::vector<MoveRecord> records = {};
    Wording wording = {};

    friend bool operator==(const Level&, const Level&) = default;
};

struct Collection {
    std::vector<Level> levels = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    Notes remarks = {}; // Lines that no program shows, kept only so that saving loses nothing.
    Wording wording = {};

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

// Moves that an edit has broken are no longer called a solution, and get the name back once they solve again.
void correctRecordTitles(Level& level);

// What a file calls an untitled level, as other programs do: "Level 3". Numbers count from 1.
std::string standInTitle(std::size_t number);
bool isStandInTitle(std::string_view title);

} // namespace gridwright
