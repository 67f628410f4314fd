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

// The original lines around a board in a text file, or before its first level. Programs differ in which line
// they take for a title, so saving repeats these lines as long as they still parse the same.
struct OriginalLines {
    bool isKnown = false;
    std::string above = {};
    std::string titleAbove = {}; // The title that those lines give.
    std::string below = {};
    std::size_t recordsBelow = 0;

    // Wording is ignored when levels are compared.
    friend bool operator==(const OriginalLines& /*one*/, const OriginalLines& /*other*/) { return true; }
};

struct Level {
    Board board = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    std::vector<MoveRecord> records = {};
    OriginalLines wording = {};

    friend bool operator==(const Level&, const Level&) = default;
};

struct Collection {
    std::vector<Level> levels = {};
    std::string title = {};
    std::string author = {};
    Notes notes = {};
    Notes remarks = {}; // Lines that no program shows, kept only so that saving loses nothing.
    OriginalLines wording = {};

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

// The best stored solution. An illegal level has none, even if some moves win on it, so that it is never
// shown as solvable.
std::optional<Solution> bestSolutionOf(const Level& level, Objective objective);

// Whether it beats every stored solution by moves, or every one by pushes.
bool isNewBest(const Level& level, const Solution& solution);

// Adds a record, unless the level already has these very moves.
void storeSolution(Level& level, const Solution& solution);

// Retitles records after an edit: one that no longer solves the level stops being called a solution, and is
// called one again once it does.
void correctRecordTitles(Level& level);

// What a file calls an untitled level, as other programs do: "Level 3". Numbers count from 1.
std::string standInTitle(std::size_t number);
bool isStandInTitle(std::string_view title);

} // namespace gridwright
