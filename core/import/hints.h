#pragma once

#include "core/base/vector2.h"
#include "core/import/role.h"

#include <functional>

namespace gridwright {

// A tile of a screenshot, shrunk to a few pixels. Each has a byte for red, green and blue.
inline constexpr int tileLookSide = 12;
using TileLook = std::vector<std::uint8_t>;

// The corners of a grid in a picture, in pixels, clockwise from the top left.
using Corners = std::array<Vector2, 4>;

// A role that the user has given.
struct Label {
    Role role;
    std::string symbol; // Its name, or "x,y" for a cell that has it.

    friend bool operator==(const Label&, const Label&) = default;
};

// A tile that was labelled in an earlier screenshot.
struct KnownTile {
    TileLook look;
    Role role;
};

// The tiles of one screenshot. They count only together, since plain black is one game's wall and another's
// floor.
using KnownGame = std::vector<KnownTile>;
// Gives them, the latest first. It is called on a worker, and only for what may be a screenshot.
using KnownGames = std::function<std::vector<KnownGame>()>;

// What the user has said about a source. All else is inferred.
struct Hints {
    std::optional<Kind> kind = {};
    std::vector<Label> labels = {};
    std::optional<Size> cells = {};
    std::optional<Corners> corners = {};
    std::optional<WallStyle> walls = {};
    KnownGames knownGames = {};

    bool fixesGrid() const { return cells || corners || walls; }
};

} // namespace gridwright
