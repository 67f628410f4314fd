#pragma once

#include "core/import/picture/sampling.h"

// Checks a reading against the picture as it came. Only exact colours count, so they say little of a
// photograph.
namespace gridwright {

// Whether one colour fills both a wall and a plain floor tile. Evening out the light can lead to that.
bool hasWallAndFloorAlike(const SampledMaze& sampled, const WholeView& whole);
// Whether a whole edge of floor tiles has a colour that no inner tile has. That is the page round the field.
bool hasPageForEdge(const SampledMaze& sampled, const WholeView& whole);
// Whether a block of colour fills only a side or a corner of some cell, as on a lattice that is out of step.
bool cutsThroughBlock(const SampledMaze& sampled, const WholeView& whole);

} // namespace gridwright
