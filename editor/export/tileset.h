#pragma once

#include "editor/export/tiled_map.h"

#include <QImage>

namespace gridwright {

// The tiles that show a TiledMap: ours, or those of the user's own tileset file.
struct Tileset {
    // As in Tiled's terrain sets: a bit for each side and corner that is wall, clockwise from the top side.
    using Joins = std::uint8_t;
    static constexpr Joins allSides = 0x55;

    struct Tile {
        int id; // From 0.
        double probability = 1;
        Joins joins = 0;
    };

    // Where several tiles fit, their probabilities choose one, always the same for a place.
    int idOf(const TiledMap::Object& object) const;
    // The map's number for each tile, in which 0 is none. Each wall is the one that best joins its
    // neighbours.
    Grid<int> numbersOf(const Grid<TiledMap::Piece>& pieces) const;

    // Throws, naming the roles that the map needs and that no tile has.
    void requireTilesFor(const TiledMap& map) const;

    QSize tileSize;
    std::array<std::vector<Tile>, TiledMap::pieceCount + 1> tiles = {}; // For each piece.
    Joins knownJoins = 0; // What its walls tell apart: nothing, the sides, or the corners too.
    std::function<QImage(int id)> pictureOf = {};
};

Tileset ownTileset(int cellSize, bool isHexagonal);
// One row of tiles.
QImage pictureOfOwnTileset(int cellSize, bool isHexagonal);

// The first floor, no larger than `pixels`.
QImage pictureOf(const TiledMap& map, const Tileset& tileset, QSize pixels);

// A .tsx or .tsj file. Throws an Error that names it.
Tileset readTileset(const QString& path);

} // namespace gridwright
