#pragma once

#include "core/tiles/game_tiles.h"
#include "editor/export/export_options.h"

#include <QVector3D>

namespace gridwright {

enum class Material : std::uint8_t { Ground, Wall, Stairs };

// A box, with its sides along the axes.
struct Block {
    QVector3D least;
    QVector3D most;
    Material material;
};

// A game tile at rotation 0, in the unit square round the origin. The surface to walk on is at height 0.
// Over stairs, it leaves an opening for them.
std::vector<Block> modelOf(TileKind kind, ModelStyle style, WallStyle walls, bool isOverStairs);

} // namespace gridwright
