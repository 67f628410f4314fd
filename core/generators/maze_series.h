#pragma once

#include "core/generators/generator.h"

#include <unordered_set>

namespace gridwright {

// Generates a maze with the same grid, shape, generator and parameters, and a seed that is `steps` higher. A
// hand-drawn maze counts as seed 0 of the default generator for its grid.
Maze laterInSeries(const Maze& maze, std::uint64_t steps, const std::stop_token& stop);

// Equal for mazes with the same walls.
std::size_t layoutHashOf(const Maze& maze);

// A maze followed by those from later seeds. Duplicates, which are common on a small grid, are skipped.
class MazeSeries {
public:
    struct Member {
        std::shared_ptr<const Maze> maze;
        bool isRepeat = false; // No new maze was found, so this one is a duplicate.
        bool isUneven = false; // None as hard as the first was found.
    };

    // `first` must outlive it. An even series also skips the mazes that are much easier or harder than that.
    explicit MazeSeries(const Maze& first, bool isEven = false, const std::stop_token& stop = {});

    // Generates any missing members up to `index`. Each generated maze has its seed in its recipe.
    Member at(std::size_t index, const std::stop_token& stop);

private:
    bool isLikeTheFirst(const Maze& maze, const std::stop_token& stop) const;

    int m_difficulty = 0; // That the members are held to. 0 for any.
    std::vector<Member> m_members;
    std::unordered_set<std::size_t> m_layouts; // Hashes of the members. A collision only skips a maze.
    std::uint64_t m_steps = 0;
};

// The maze's recipe, or the one that laterInSeries() assumes if it has none.
Recipe recipeLike(const Maze& maze);

// The generator that the maze's recipe names, or null.
const Generator* generatorOf(const Maze& maze);
MazeSpec mazeSpecOf(const Maze& maze);

} // namespace gridwright
