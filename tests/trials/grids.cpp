#include "tests/trials/grids.h"

#include "core/formats/maze/stencil.h"
#include "core/maze/reshaping.h"

namespace gridwright::test {

std::vector<NamedBlueprint> everyKindOfGrid(Size size)
{
    const Grid<bool> islands =
        readStencil("xxxxx.xx\nxxxxx.xx\nxxxxx...\nxxxxx..x\n........\nx.x.xxxx\nxxx.xxxx\n");
    std::vector<NamedBlueprint> grids;
    const auto add = [&](const QString& name, GridSpec spec, WallStyle style) {
        MazeSpec mazeSpec(topologyOf(spec));
        mazeSpec.style = style;
        grids.push_back({name, mazeSpec});
        mazeSpec.mask = std::make_shared<Plane<Tile>>(maskFrom(*mazeSpec.topology, islands));
        grids.push_back({name + ", masked", mazeSpec});
    };
    for (const ShapeInfo& shape : shapes()) {
        add(QString::fromUtf8(shape.id), {shape.shape, size}, WallStyle::Thin);
        if (shape.shape != Shape::Weave)
            add(QString::fromUtf8(shape.id) + " floors", {shape.shape, size, 3}, WallStyle::Thin);
    }
    add("tiles", {Shape::Square, size}, WallStyle::Tiles);
    add("tiles floors", {Shape::Square, size, 2}, WallStyle::Tiles);
    return grids;
}

Maze generated(std::string_view id, const MazeSpec& mazeSpec, std::uint64_t seed, ParameterValues parameters)
{
    Recorder silent;
    return generateMaze(mazeSpec, {std::string(id), seed, std::move(parameters)}, silent);
}

Trace traceOf(const std::function<void(Recorder&)>& run)
{
    Trace trace(1U << 30U);
    Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
    run(recorder);
    return trace;
}

} // namespace gridwright::test
