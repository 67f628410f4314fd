#pragma once

#include "core/model/model.h"

namespace gridwright {

struct ModelWithTiles {
    Model model;
    Message remark = {}; // Which pieces are still ours, and why. Empty if none is.
};

// Puts the .glb files in the folder in the place of our pieces of the same names. An empty path changes
// nothing. Throws if the folder has none, or if one that is needed cannot be read.
ModelWithTiles withOwnTiles(Model model, const Maze& maze, const QString& folder);

} // namespace gridwright
