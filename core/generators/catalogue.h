#pragma once

#include "core/generators/generator.h"

// Each is defined in a file of its own, and listed in generators().
namespace gridwright {

Generator backtrackerGenerator();
Generator primGenerator();
Generator truePrimGenerator();
Generator primCellsGenerator();
Generator kruskalGenerator();
Generator wilsonGenerator();
Generator aldousBroderGenerator();
Generator ellerGenerator();
Generator huntAndKillGenerator();
Generator growingTreeGenerator();
Generator binaryTreeGenerator();
Generator sidewinderGenerator();
Generator divisionGenerator();

Generator grownRoomsGenerator();
Generator roomsAndMazesGenerator();
Generator bspGenerator();
Generator cavesGenerator();

// A legend with a generator's own marks, followed by those common to all maze generators.
std::vector<MarkMeaning> carvingLegend(std::vector<MarkMeaning> own);

} // namespace gridwright
