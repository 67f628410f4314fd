#include "core/generators/generator.h"

#include "core/base/descriptors.h"
#include "core/generators/braid.h"

namespace gridwright {
namespace {

// Any maze can be braided afterwards, which becomes the last line of its generator's pseudocode.
Generator withBraiding(Generator generator)
{
    generator.parameters.push_back(braidParameter());
    generator.pseudocode.push_back({0, phrase("Generator", "Braid: open some dead ends into loops")});
    return generator;
}

} // namespace

std::span<const Generator> generators()
{
    static const std::array all{withBraiding(backtrackerGenerator()), withBraiding(primGenerator())};
    return all;
}

Maze generateMaze(const SharedTopology& topology, Recipe recipe, Recorder& recorder)
{
    const Generator& generator = withId(generators(), recipe.generator);
    recipe.parameters = completed(std::move(recipe.parameters), generator.parameters);
    recipe.edited = false;

    Random random(recipe.seed);
    const Carver carver{*topology, random, recorder};
    recorder.begin(topology->cellCount(), {Layer::Ports, Layer::Marks, Layer::Parents});
    generator.carve(carver);
    braid(carver, recipe.parameters, generator.pseudocode.size() - 1);

    Maze maze(topology, std::move(recorder.finish()[Layer::Ports]));
    maze.endpoints = cornerEndpoints(*topology);
    maze.recipe = std::move(recipe);
    return maze;
}

} // namespace gridwright
