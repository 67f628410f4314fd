#include "core/generators/catalogue.h"

namespace gridwright {

std::span<const Generator> generators()
{
    static const std::array all{
        backtrackerGenerator(), primGenerator(),        truePrimGenerator(),      primCellsGenerator(),
        kruskalGenerator(),     wilsonGenerator(),      aldousBroderGenerator(),  ellerGenerator(),
        huntAndKillGenerator(), growingTreeGenerator(), binaryTreeGenerator(),    sidewinderGenerator(),
        divisionGenerator(),    grownRoomsGenerator(),  roomsAndMazesGenerator(), bspGenerator(),
        cavesGenerator(),
    };
    return all;
}

std::vector<MarkMeaning> carvingLegend(std::vector<MarkMeaning> own)
{
    own.push_back({Mark::Carved, phrase("Generator", "In the maze")});
    own.push_back({Mark::None, phrase("Generator", "Not reached")});
    return own;
}

} // namespace gridwright
