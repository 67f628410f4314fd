#pragma once

#include "core/graph/statistics.h"

// Most mazes have just one way between any two cells. Any single misreading spoils that, so a maze that has
// it is its own proof.
namespace gridwright {

inline constexpr int fewestCellsOfProof = 40; // A few lines may cross without a loop by chance.

inline bool isPerfect(const MazeStatistics& statistics)
{
    return statistics.components == 1 && statistics.loops() == 0;
}

inline bool isOwnProof(const MazeStatistics& statistics)
{
    return isPerfect(statistics) && statistics.cells >= fewestCellsOfProof && statistics.deadEnds > 3;
}

} // namespace gridwright
