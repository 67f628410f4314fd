#pragma once

#include "core/base/grid.h"
#include "editor/export/exporter.h"

#include <QRectF>

namespace gridwright {

// What a Tiled map holds, whichever way it is written down. Tiles and objects are as docs/exports.md lists
// them.
struct TiledMap {
    // A tile's number is its place in the tileset's picture, from 1.
    enum Piece : std::uint8_t { Nothing, Floor, Wall, StairsUp, StairsDown, StairsBoth, Goal, Box, Rough };
    static constexpr int pieceCount = Rough;

    struct Object {
        QString type;
        QRectF place; // In tiles. It has no size if it is a point.
        Piece look = Nothing;
    };

    struct FloorLayer {
        Grid<Piece> tiles;
        std::vector<Object> objects = {};
    };

    Size size() const { return floorLayers.front().tiles.size(); }

    std::vector<FloorLayer> floorLayers;
};

// Thin walls become tiles. Throws if it is too large.
TiledMap tiledMapOf(const Content& content, const ExportProgress& progress);

// One row of tiles.
QImage tilesetPicture(int side);

QImage previewOfTiledMap(const ExportRequest& request, QSize pixels);

} // namespace gridwright
