#pragma once

#include "core/maze/topology.h"
#include "core/trace/worklist.h"

#include <QString>

namespace gridwright {

// The coordinates by which sentences, lists and rulers name the cells of one grid.
struct CellNames {
    SharedTopology topology;
    // A maze of tiles is carved on a grid of half its size, whose cells are named as the tiles they become.
    bool becomeTiles = false;

    int coordinate(int own) const { return becomeTiles ? 2 * own + 1 : own; }
    QString bare(CellId cell) const;
    // A cell in brackets, or a wall as the two cells that it parts.
    QString of(WorklistItem item) const;
};

} // namespace gridwright
