#pragma once

#include "core/maze/maze.h"
#include "core/sokoban/collection.h"

#include <variant>

namespace gridwright {

// What a file holds.
using Content = std::variant<Collection, Maze>;

// In the order of Content's alternatives.
enum class Kind : std::uint8_t { Sokoban, Maze };

inline Kind kindOf(const Content& content)
{
    return static_cast<Kind>(content.index());
}

} // namespace gridwright
