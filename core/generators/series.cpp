#include "core/generators/series.h"

#include <algorithm>

namespace gridwright {

Maze laterInSeries(const Maze& maze, std::uint64_t steps, const std::stop_token& stop)
{
    Recipe recipe = recipeLike(maze);
    recipe.seed = (recipe.seed + steps) % (maxSeed + 1);
    Recorder silent(stop);
    return generateMaze(blueprintOf(maze), recipe, silent);
}

Recipe recipeLike(const Maze& maze)
{
    const auto suits = [&](const Generator& generator) {
        return generator.objectionTo(blueprintOf(maze)).isEmpty();
    };
    if (const Generator* own = generatorOf(maze); own && suits(*own))
        return *maze.recipe;
    const auto usual = std::ranges::find_if(generators(), suits);
    return {std::string(usual == generators().end() ? generators().front().id : usual->id)};
}

const Generator* generatorOf(const Maze& maze)
{
    if (!maze.recipe)
        return nullptr;
    const auto found = std::ranges::find(generators(), maze.recipe->generator, &Generator::id);
    return found == generators().end() ? nullptr : &*found;
}

Blueprint blueprintOf(const Maze& maze)
{
    Blueprint blueprint(maze.sharedTopology());
    blueprint.style = maze.style();
    if (maze.isMasked()) {
        Plane<Tile> mask = maze.tiles();
        for (const CellId cell : maze.topology().cells())
            mask[cell] = mask[cell] == Tile::Void ? Tile::Void : Tile::Floor;
        blueprint.mask = std::make_shared<const Plane<Tile>>(std::move(mask));
    }
    return blueprint;
}

} // namespace gridwright
