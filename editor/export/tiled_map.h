#pragma once

#include "core/base/grid.h"
#include "editor/export/export_options.h"

#include <QPolygonF>

namespace gridwright {

// What a Tiled map holds, whichever tileset shows it and however it is written down. Tiles and objects are as
// docs/exports.md lists them.
struct TiledMap {
    // A piece's number is its place in our own tileset's picture, from 1.
    enum Piece : std::uint8_t { Nothing, Floor, Wall, StairsUp, StairsDown, StairsBoth, Goal, Box, Rough };
    static constexpr int pieceCount = Rough;

    // From Floor on. A tileset gives them as its tiles' classes.
    static constexpr std::array<const char*, pieceCount> roles{
        "floor", "wall", "stairs-up", "stairs-down", "stairs-both", "goal", "box", "rough"};

    struct Object {
        QString type;
        QPolygonF outline; // In the widths and heights of a tile. A point has one corner.
        Piece look = Nothing;
        int number = 0; // A room's, from 1 through all floors.
    };

    struct FloorLayer {
        Grid<Piece> tiles;
        std::vector<Object> objects = {};
    };

    Size size() const { return floorLayers.front().tiles.size(); }
    // The top left of a tile, in the widths and heights of one.
    QPointF cornerOf(Point tile) const;

    std::vector<FloorLayer> floorLayers;
    bool isHexagonal = false; // Hexagons stand on a corner, and odd rows are shifted to the right.
};

bool isHexagonal(const Content& content);

// In a tile of size 1 × 1.
inline QPolygonF hexagonOutline()
{
    return {{{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}}};
}

// Thin walls become tiles. Throws if it is too large.
TiledMap tiledMapOf(const Content& content, const ExportProgress& progress);

} // namespace gridwright
