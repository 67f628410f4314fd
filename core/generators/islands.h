#pragma once

#include "core/maze/topology.h"
#include "core/trace/recorder.h"

namespace gridwright {

using CellTest = std::function<bool(CellId)>;

// Short runs of cells that would join all the land into one piece, by sides or from floor to floor. The cells
// that are land or can be bridged must hang together.
std::vector<std::vector<CellId>> bridgesBetweenIslands(const Topology& topology, const CellTest& isLand,
                                                       const CellTest& canBridge, const Recorder& recorder);

} // namespace gridwright
