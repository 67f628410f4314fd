#include "core/generators/targeting.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/graph/difficulty.h"

#include <algorithm>

namespace gridwright {
namespace {

double cellsIn(const MazeSpec& mazeSpec)
{
    const std::size_t voids = mazeSpec.mask ? std::ranges::count(*mazeSpec.mask, Tile::Void) : 0;
    return static_cast<double>(mazeSpec.topology->cellCount() - voids);
}

} // namespace

ScalableSpec scalable(const MazeSpec& mazeSpec)
{
    return [mazeSpec](double factor) {
        MazeSpec scaled = mazeSpec;
        if (mazeSpec.mask)
            return scaled;
        const bool hasTiles = mazeSpec.style == WallStyle::Tiles;
        GridSpec grid = mazeSpec.topology->spec();
        for (int* side : {&grid.size.width, &grid.size.height})
            *side = std::clamp(roundedDown(*side * factor + 0.5), hasTiles ? 7 : 3, longestScaledSide) |
                    (hasTiles ? 1 : 0);
        scaled.topology = topologyOf(grid);
        return scaled;
    };
}

RatedMaze mazeOfDifficulty(const ScalableSpec& specAt, Recipe recipe, int target, const std::stop_token& stop)
{
    constexpr double cellsForEachPoint = 2; // The solver enters about half of a maze without loops.
    constexpr int seedsAtOneSize = 8;
    constexpr int mostRounds = 12;
    constexpr double mostCellsInAll = 8e6;
    const auto missOf = [target](int difficulty) { return std::abs(difficulty - target); };

    std::optional<RatedMaze> best;
    double factor = std::sqrt(cellsForEachPoint * target / cellsIn(specAt(1)));
    double cellsInAll = 0;
    for (int round = 0; round < mostRounds; ++round) {
        const MazeSpec mazeSpec = specAt(factor);
        double sum = 1;
        for (int tried = 0; tried < seedsAtOneSize;
             ++tried, recipe.seed = (recipe.seed + 1) % (maxSeed + 1)) {
            Recorder silent(stop);
            Maze maze = generateMaze(mazeSpec, recipe, silent);
            const int difficulty = difficultyOf(maze, stop).value_or(MazeDifficulty()).cells;
            sum += difficulty;
            if (!best || missOf(difficulty) < missOf(best->difficulty))
                best = {std::move(maze), difficulty};
            cellsInAll += cellsIn(mazeSpec);
            if (40 * missOf(best->difficulty) <= target || cellsInAll > mostCellsInAll)
                return *std::move(best);
        }
        factor *= std::sqrt(std::clamp(target * seedsAtOneSize / sum, 0.25, 4.0));
    }
    return *std::move(best);
}

int targetDifficultyOf(std::string_view text)
{
    const auto number = parseNumber<int>(text);
    if (number && (*number < leastTargetDifficulty || *number > mostTargetDifficulty))
        throw Error(phrase("Generator", "A maze's difficulty must be from %1 to %2.")
                        .arg(leastTargetDifficulty)
                        .arg(mostTargetDifficulty));
    return number ? *number : withId(mazeBands(), text).typical;
}

} // namespace gridwright
