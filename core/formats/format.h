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

// A text file, decoded, without its line ends.
using Lines = std::span<const std::string_view>;

struct Format {
    std::string_view id;
    Kind kind;
    Message name;
    std::vector<std::string_view> extensions;
    bool (*recognises)(Lines);
    Content (*read)(Lines); // Throws, naming the line and the cause.
    std::string (*write)(const Content&);

    // What would be missing if this maze were written and read back. Empty for nothing.
    Message (*mazeLosses)(const Maze&) = [](const Maze&) { return Message(); };
};

// Every format, in the order in which they are tried on a file.
std::span<const Format> formats();

// The format that a file name asks for. Throws, listing the extensions that suit this kind.
const Format& formatForName(std::string_view fileName, Kind kind);

// For formats that are a plain grid. Throws for a maze that cannot be turned into one.
Maze asOneFloorOfTiles(const Maze& maze);

// Each is defined in a file of its own, and listed in formats().
Format mazeFormat();
Format movingAiFormat();
Format sokFormat();
Format textGridFormat();

} // namespace gridwright
