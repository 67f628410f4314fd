#pragma once

#include "core/generators/generator.h"

#include <unordered_set>

namespace gridwright {

// Another maze like this one: the same grid, shape, generator and parameters, and a seed that is so much
// higher. A maze that was drawn by hand counts as seed 0 of the usual generator for its grid.
Maze laterInSeries(const Maze& maze, std::uint64_t steps, const std::stop_token& stop);

// A maze and the later ones like it, less any that repeats an earlier one. On a small grid many seeds do.
class MazeSeries {
public:
    struct Member {
        std::shared_ptr<const Maze> maze;
        bool isRepeat = false; // No other was found.
    };

    // `first` must outlive it.
    explicit MazeSeries(const Maze& first);

    // Makes those before it too, the first time. A later one has its seed in its recipe.
    Member at(std::size_t index, const std::stop_token& stop);

private:
    std::vector<Member> m_members;
    std::unordered_set<std::size_t> m_layouts; // Their hashes. A collision only passes over a maze.
    std::uint64_t m_steps = 0;
};

// What made the maze, or else what laterInSeries() takes for it.
Recipe recipeLike(const Maze& maze);

// The one that its recipe names, or null.
const Generator* generatorOf(const Maze& maze);
Blueprint blueprintOf(const Maze& maze);

} // namespace gridwright
