#pragma once

#include "core/base/grid.h"
#include "core/generators/targeting.h"

#include <QString>

// Giving a maze the shape of a picture, of some words, or of one of our own silhouettes.
namespace gridwright {

// In cells. A smaller one cannot be recognised.
inline constexpr double leastSideOfSilhouette = 13;

inline constexpr int mostLettersInShape = 40;

struct Silhouette {
    std::string_view id;
    Message name;

    QString path() const;
    Grid<bool> stencil() const;
};

// In menu order. The first is the plain rectangle.
std::span<const Silhouette> silhouettes();

// Long texts get a line for each word, so that they suit a page. It needs Qt's fonts. Throws if the font is
// not there, or the words leave no ink.
Grid<bool> stencilOfWords(const QString& words, const QString& fontFamily = {});
// How many cells the shorter side of that stencil needs, for the letters to have room for a maze.
double leastSideOfWords(const Grid<bool>& stencil);

// The size at which a grid of this shape is about so wide and high.
Size sizeCovering(Shape shape, Vector2 extent);

// The grid of `plain`, but just large enough for the stencil, and at factor 1 with the same area.
ScalableSpec scalable(const MazeSpec& plain, const Grid<bool>& stencil, double leastSide);

// The maze is enlarged first if the stencil's shorter side would have fewer cells than `leastSide`.
Maze withStencil(const Maze& maze, const Grid<bool>& stencil, double leastSide = 22);

Maze withoutMask(Maze maze);

} // namespace gridwright
