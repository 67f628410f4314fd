#include "app/gui/examples.h"

#include "app/gui/maze_page.h"
#include "app/gui/templates.h"
#include "app/gui/workspace.h"
#include "core/base/descriptors.h"
#include "core/maze/topology.h"
#include "editor/render/sokoban_painter.h"
#include "editor/studio/maze_studio.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

constexpr Size picturedSize{15, 11};

Maze braidedMaze(Size size)
{
    Recorder silent;
    return generateMaze(squareTopology(size), {"backtracker", 11, {{"braid", 0.6}}}, silent);
}

// What a small run looks like after this share of its steps.
Planes partWayThrough(double share, const std::function<void(Recorder&)>& algorithm)
{
    Trace trace(TracedRun::usualByteCap);
    Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
    algorithm(recorder);
    trace.moveTo(static_cast<StepCount>(share * static_cast<double>(trace.end())));
    return trace.planes();
}

MazeStudio& studioFor(Workspace& workspace, Maze maze, const QString& name)
{
    return dynamic_cast<MazePage&>(workspace.addUnsaved(std::move(maze), name)).watch();
}

Example generatorExample(const QString& title, const Generator& generator)
{
    const auto picture = [&generator](QSize pixels, const Theme& theme) {
        const Planes planes = partWayThrough(0.45, [&](Recorder& recorder) {
            generateMaze(squareTopology(picturedSize), {std::string(generator.id), 3}, recorder);
        });
        MazePainter painter;
        painter.showCarving(squareTopology(picturedSize), WallStyle::Thin, planes);
        return pictureOf(painter, pixels, theme);
    };
    return {title, picture, [&generator](Workspace& workspace) {
                studioFor(workspace, blankMaze(WallStyle::Thin), Examples::tr("Example maze"))
                    .generate(generator);
            }};
}

Example pathfinderExample(const QString& title, const Pathfinder& pathfinder, double share)
{
    const auto picture = [&pathfinder, share](QSize pixels, const Theme& theme) {
        const Maze maze = braidedMaze(picturedSize);
        const Planes planes =
            partWayThrough(share, [&](Recorder& recorder) { findRoute(maze, pathfinder, {}, recorder); });
        MazePainter painter;
        painter.show(maze, &planes);
        return pictureOf(painter, pixels, theme);
    };
    return {title, picture, [&pathfinder](Workspace& workspace) {
                studioFor(workspace, braidedMaze({36, 24}), Examples::tr("Example maze")).solve(pathfinder);
            }};
}

auto pictureOfLevel(std::size_t index)
{
    return [index](QSize pixels, const Theme& theme) {
        SokobanPainter painter;
        painter.show(exampleLevels().levels.at(index).board);
        return pictureOf(painter, pixels, theme);
    };
}

Example solverExample(const QString& title, std::size_t index)
{
    return {title, pictureOfLevel(index), [index](Workspace& workspace) {
                workspace
                    .addUnsaved(Collection{.levels = {exampleLevels().levels.at(index)}},
                                Examples::tr("Example level"))
                    .testSolvability();
            }};
}

} // namespace

std::vector<Example> examples()
{
    return {generatorExample(Examples::tr("Carve a maze"), withId(generators(), "backtracker")),
            pathfinderExample(Examples::tr("Flood it breadth-first"), withId(pathfinders(), "bfs"), 0.55),
            pathfinderExample(Examples::tr("Find a route with A*"), withId(pathfinders(), "astar"), 1),
            solverExample(Examples::tr("Solve a Sokoban level"), 25),
            {Examples::tr("Play the starter levels"), pictureOfLevel(7), openStarterLevels}};
}

void openStarterLevels(Workspace& workspace)
{
    workspace.addUnsaved(exampleLevels(), Examples::tr("Starter levels")).setMode(ModeId::Play);
}

} // namespace gridwright
