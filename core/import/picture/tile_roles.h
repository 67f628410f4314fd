#pragma once

#include "core/import/picture/tile_looks.h"

namespace gridwright {

// The tiles of a level that others are judged against.
struct Scenery {
    TileLook floor = {};
    std::vector<TileLook> walls = {};
    std::vector<TileLook> others = {}; // Those inside the walls, which may be goals.
    bool hasTallTiles = false;
    bool isKnown = false; // The user has labelled every one of them before.
};

// What speaks against each role for each of the `others`. A box fills its square, a goal is a small or a flat
// mark, and only the player has a head and feet.
std::vector<RolePenalties> penaltiesOfPieces(const Scenery& scenery);
bool looksLikeWall(const TileLook& look, const Scenery& scenery);
// Whether it is of one colour, but for its rim.
bool isFlat(const TileLook& look);
// Whether what is drawn on the floor lies well to one side of its square.
bool isOffCentre(const TileLook& look, const Scenery& scenery);

} // namespace gridwright
