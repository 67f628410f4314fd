#pragma once

#include "core/import/transcript.h"

namespace gridwright {

// For a maze on a grid with no marks, whose one room is in its middle. That room is the goal if the maze has
// just one gap, or the form of a micromouse maze.
void placeGoalInMiddleRoom(Transcript& transcript, const Maze& maze);

} // namespace gridwright
