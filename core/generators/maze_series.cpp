#include "core/generators/maze_series.h"

#include "core/graph/difficulty.h"

#include <algorithm>

namespace gridwright {

std::size_t layoutHashOf(const Maze& maze)
{
    const auto hashOf = [](const auto& plane) {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(plane.data()), plane.size()});
    };
    return 31 * hashOf(maze.ports()) + hashOf(maze.tiles());
}

MazeSeries::MazeSeries(const Maze& first, bool isEven, const std::stop_token& stop)
    : m_difficulty(isEven ? difficultyOf(first, stop).value_or(MazeDifficulty()).cells : 0),
      m_members{{std::shared_ptr<const Maze>(std::shared_ptr<void>(), &first)}},
      m_layouts{layoutHashOf(first)}
{
}

MazeSeries::Member MazeSeries::at(std::size_t index, const std::stop_token& stop)
{
    // Some recipes make the same maze from every seed, so the effort is bounded in cells too.
    const Maze& first = *m_members.front().maze;
    const std::size_t mostRepeats = std::clamp<std::size_t>(1'000'000 / first.topology().cellCount(), 1, 500);
    for (std::size_t repeats = 0; m_members.size() <= index;) {
        auto maze = std::make_shared<const Maze>(laterInSeries(first, ++m_steps, stop));
        const bool isRepeat = !m_layouts.insert(layoutHashOf(*maze)).second;
        const bool isUneven = !isRepeat && !isLikeTheFirst(*maze, stop);
        if ((isRepeat ? m_members.back().isRepeat : !isUneven) || ++repeats > mostRepeats) {
            m_members.push_back({std::move(maze), isRepeat, isUneven});
            repeats = 0;
        }
    }
    return m_members[index];
}

bool MazeSeries::isLikeTheFirst(const Maze& maze, const std::stop_token& stop) const
{
    return m_difficulty == 0 ||
           isNearDifficulty(difficultyOf(maze, stop).value_or(MazeDifficulty()).cells, m_difficulty);
}

Maze laterInSeries(const Maze& maze, std::uint64_t steps, const std::stop_token& stop)
{
    Recipe recipe = recipeLike(maze);
    recipe.seed = (recipe.seed + steps) % (maxSeed + 1);
    Recorder silent(stop);
    return generateMaze(mazeSpecOf(maze), recipe, silent);
}

Recipe recipeLike(const Maze& maze)
{
    const auto suits = [&](const Generator& generator) {
        return generator.objectionTo(mazeSpecOf(maze)).isEmpty();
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

MazeSpec mazeSpecOf(const Maze& maze)
{
    MazeSpec mazeSpec(maze.sharedTopology());
    mazeSpec.style = maze.style();
    if (maze.isMasked()) {
        Plane<Tile> mask = maze.tiles();
        for (const CellId cell : maze.topology().cells())
            mask[cell] = mask[cell] == Tile::Void ? Tile::Void : Tile::Floor;
        mazeSpec.mask = std::make_shared<const Plane<Tile>>(std::move(mask));
    }
    return mazeSpec;
}

} // namespace gridwright
