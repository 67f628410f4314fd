#pragma once

#include "core/maze/topology.h"
#include "core/trace/worklist.h"

#include <QPolygonF>

// Between places on the board and the entries of a worklist.
namespace gridwright {

// The cell, and the side that the place is near, if it is near one.
WorklistItem itemAt(const Topology& topology, CellId cell, QPointF place);

// A cell stands for all its walls, and a wall is the same from both sides.
bool isAt(const Topology& topology, WorklistItem entry, WorklistItem pointed);

QPolygonF outlineOfItem(const Topology& topology, WorklistItem item);

} // namespace gridwright
