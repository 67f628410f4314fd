#pragma once

#include "core/base/grid.h"
#include "core/maze/maze.h"

#include <QString>

// Giving a maze the shape of a picture or of some words.
namespace gridwright {

// It needs the fonts, and so the GUI thread. Throws if the words leave no ink.
Grid<bool> stencilOfWords(const QString& words);

// The maze is enlarged first if the stencil would be too coarse on it.
Maze withStencil(const Maze& maze, const Grid<bool>& stencil);

Maze withoutMask(Maze maze);

} // namespace gridwright
