#include "core/generators/generator.h"

#include "core/base/descriptors.h"
#include "core/generators/carving_grid.h"
#include "core/generators/finishing.h"
#include "core/graph/repeated_bfs.h"
#include "core/maze/reshaping.h"

namespace gridwright {
namespace {

constexpr int leastDungeonSide = 7;

Message objectionToDungeon(const Generator& generator, const MazeSpec& mazeSpec)
{
    const Topology& topology = *mazeSpec.topology;
    if (generator.needs == Generator::Needs::Rectangle && topology.spec().shape != Shape::Square)
        return phrase("Generator", "%1 lays out rectangles, so it needs a square grid.").arg(generator.name);
    if (topology.floors() > 1 || topology.isWeave() || mazeSpec.mask)
        return phrase("Generator",
                      "A dungeon is dug out of one full floor, with no stairs, tunnels or mask.");
    if (std::min(topology.size().width, topology.size().height) < leastDungeonSide)
        return phrase("Generator", "Each side of a dungeon must be from %1 to %2 cells.")
            .arg(leastDungeonSide)
            .arg(maxMazeSide);
    return {};
}

Maze mazeFrom(const SharedTopology& topology, Planes& planes, WallStyle style)
{
    Maze maze(topology, std::move(planes[Layer::Ports]), Plane<Tile>(planes[Layer::Tiles]), style);
    planes = {};
    return maze;
}

Endpoints furthestApart(const Maze& maze, const Recorder& recorder)
{
    const Diameter diameter = diameterOf(MazeGraph(maze), recorder.stopToken());
    return diameter.from == noCell ? maze.endpoints : Endpoints{diameter.from, {diameter.to}};
}

Maze digDungeon(const SharedTopology& topology, const Generator& generator, const Recipe& recipe,
                Recorder& recorder)
{
    Planes rock(topology->cellCount());
    rock[Layer::Ports] = topology->innerSides();
    rock[Layer::Tiles].assign(topology->cellCount(), static_cast<std::uint8_t>(Tile::Solid));
    Carver carver(*topology, rock[Layer::Ports], recipe, recorder);
    recorder.begin(std::move(rock));
    generator.carve(carver);
    Maze dungeon = mazeFrom(topology, recorder.finish(), WallStyle::Tiles);
    dungeon.endpoints = furthestApart(dungeon, recorder);
    return dungeon;
}

Maze carveMaze(const SharedTopology& topology, CarvingGrid grid, const Generator& generator,
               const Recipe& recipe, Recorder& recorder)
{
    Carver carver(*topology, std::move(grid.doors), recipe, recorder);
    recorder.begin(std::move(grid.planes));
    generator.carve(carver);
    finish(carver, grid.endpoints, generator.pseudocode.size());
    Maze maze = mazeFrom(topology, recorder.finish(), WallStyle::Thin);
    maze.endpoints = wantsEndpointsApart(recipe.parameters) ? furthestApart(maze, recorder) : grid.endpoints;
    return maze;
}

} // namespace

Message Generator::objectionTo(const MazeSpec& mazeSpec) const
{
    if (kind == Kind::Dungeon)
        return objectionToDungeon(*this, mazeSpec);
    const GridSpec spec = mazeSpec.topology->spec();
    if (needs == Needs::Rows && (spec.shape != Shape::Square || mazeSpec.mask))
        return phrase("Generator",
                      "%1 works on whole rows of squares, so it needs a square grid without a mask.")
            .arg(name);
    if (mazeSpec.style == WallStyle::Tiles && spec.shape != Shape::Square)
        return phrase("Generator", "Only a square maze can have tiles for walls.");
    if (mazeSpec.style == WallStyle::Tiles && std::min(spec.size.width, spec.size.height) < 3)
        return phrase("Generator", "Each side of a tile maze must be from 3 to %1 cells.").arg(maxMazeSide);
    return {};
}

std::vector<Parameter> Generator::allParameters() const
{
    std::vector<Parameter> all = parameters;
    if (kind == Kind::Maze) {
        std::ranges::copy(finishingParameters(), std::back_inserter(all));
        std::ranges::copy(gridParameters(), std::back_inserter(all));
    }
    return all;
}

AlgorithmInfo Generator::explained(const ParameterValues& values) const
{
    AlgorithmInfo info = static_cast<const AlgorithmInfo&>(*this);
    if (kind == Kind::Maze)
        std::ranges::copy(finishingPseudocode(completed(values, allParameters())),
                          std::back_inserter(info.pseudocode));
    return info;
}

SharedTopology workingTopology(const MazeSpec& mazeSpec, const Generator& generator)
{
    if (const Message objection = generator.objectionTo(mazeSpec); !objection.isEmpty())
        throw Error(objection);
    if (generator.kind == Generator::Kind::Dungeon || mazeSpec.style == WallStyle::Thin)
        return mazeSpec.topology;
    const auto [shape, size, floors] = mazeSpec.topology->spec();
    return topologyOf({shape, {(size.width - 1) / 2, (size.height - 1) / 2}, floors});
}

Maze generateMaze(const MazeSpec& mazeSpec, Recipe recipe, Recorder& recorder)
{
    const Generator& generator = withId(generators(), recipe.generator);
    return generateMaze(mazeSpec, generator, std::move(recipe), recorder);
}

Maze generateMaze(const MazeSpec& mazeSpec, const Generator& generator, Recipe recipe, Recorder& recorder)
{
    recipe.generator = generator.id;
    recipe.parameters = completed(std::move(recipe.parameters), generator.allParameters());
    recipe.edited = false;
    const SharedTopology topology = workingTopology(mazeSpec, generator);
    Maze maze = generator.kind == Generator::Kind::Dungeon
                    ? digDungeon(topology, generator, recipe, recorder)
                    : carveMaze(topology, prepareGrid(*topology, mazeSpec, generator, recipe, recorder),
                                generator, recipe, recorder);
    if (topology != mazeSpec.topology)
        maze = toTiles(maze, mazeSpec.topology->size());
    maze.recipe = std::move(recipe);
    return maze;
}

const Generator& reworking()
{
    static const Generator generator{
        {.id = "rework",
         .name = phrase("Generator", "Rework this maze"),
         .summary = phrase("Generator", "Keeps the walls as they are, and adds only the finishing touches."),
         .legend = {{Mark::Current, phrase("Generator", "Latest change")}}},
        [](Carver&) {}};
    return generator;
}

Maze reworkMaze(const Maze& maze, const Recipe& recipe, Recorder& recorder)
{
    if (maze.style() == WallStyle::Tiles)
        throw Error(
            phrase("Generator", "The finishing touches move thin walls, and this maze is made of tiles."));
    const Recipe passes{{}, recipe.seed, completed(recipe.parameters, reworking().allParameters())};
    Maze reworked = carveMaze(maze.sharedTopology(), carvingGridOf(maze), reworking(), passes, recorder);
    for (const CellId cell : cellsUpTo(maze.hasTerrain() ? maze.topology().cellCount() : 0))
        reworked.setCost(cell, maze.costOf(cell));
    reworked.recipe = maze.recipe;
    if (reworked.recipe)
        reworked.recipe->edited = true;
    return reworked;
}

} // namespace gridwright
