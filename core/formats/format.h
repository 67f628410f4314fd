#pragma once

#include "core/content/content.h"
#include "core/content/source.h"

namespace gridwright {

struct Format {
    std::string_view id;
    Kind kind;
    Message name;
    std::vector<std::string_view> extensions;
    bool (*recognises)(const Source&);
    Content (*read)(Source&); // Only what it recognises. Throws, naming the line and the cause.
    std::string (*write)(const Content&) = nullptr; // Null for a format that is only read.

    // What would be missing if this were written and read back. Empty for nothing.
    Message (*mazeLosses)(const Maze&) = [](const Maze&) { return Message(); };
    Message (*collectionLosses)(const Collection&) = [](const Collection&) { return Message(); };
    // The least that any maze on this grid takes. Throws for a grid that the format cannot hold.
    std::size_t (*leastBytes)(const Topology&, WallStyle) = nullptr;
    bool declaresEncoding = false; // Its reader then takes the bytes, unless the user names an encoding.
};

Message lossesOf(const Maze& maze, const Format& format);
Message lossesOf(const Content& content, const Format& format);

// Every format, in the order in which they are tried on a file.
std::span<const Format> formats();

// The one that keeps everything.
const Format& nativeFormatOf(Kind kind);

// Those that can be written, the native one first.
std::vector<const Format*> writableFormatsOf(Kind kind);

// The format that a file name asks for. Throws, listing the extensions that suit this kind.
const Format& formatForName(std::string_view fileName, Kind kind);

// For formats that are a plain grid. Both throw for a maze that cannot be turned into one.
Maze asOneFloorOfTiles(const Maze& maze);
std::size_t bytesAsOneFloorOfTiles(const Topology& topology, WallStyle style);

// Each is defined in a file of its own, and listed in formats().
Format mazeFormat();
Format micromouseBinaryFormat();
Format micromouseFormat();
Format micromouseNumericFormat();
Format movingAiFormat();
Format slcFormat();
Format sokFormat();
Format textGridFormat();

} // namespace gridwright
