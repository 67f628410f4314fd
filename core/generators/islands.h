#pragma once

#include "core/maze/topology.h"
#include "core/trace/recorder.h"

namespace gridwright {

using CellTest = std::function<bool(CellId)>;

// Short paths of cells that connect all land cells, through sides or between floors. The land and the
// bridgeable cells together must be connected.
std::vector<std::vector<CellId>> bridgesBetweenIslands(const Topology& topology, const CellTest& isLand,
                                                       const CellTest& canBridge, const Recorder& recorder);

} // namespace gridwright
