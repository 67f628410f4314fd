#include "app/gui/welcome/examples.h"

#include "app/gui/pages/maze_page.h"
#include "app/gui/pages/templates.h"
#include "app/gui/pages/workspace.h"
#include "core/base/descriptors.h"
#include "core/i18n/translation.h"
#include "core/trace/mouse_notes.h"
#include "editor/own_algorithms/code_view.h"
#include "editor/render/pane_painter.h"
#include "editor/render/sokoban_painter.h"
#include "editor/watch/maze/maze_watch_mode.h"

#include <QPainter>

#include <deque>

namespace gridwright {

namespace {

// A maze to open, and a smaller one of its kind for the picture.
struct ExampleMaze {
    GridSpec grid;
    Size picturedSize;
    Recipe recipe;

    SharedTopology picturedGrid() const { return topologyOf({grid.shape, picturedSize, grid.floors}); }
    Maze madeOn(const SharedTopology& topology) const
    {
        Recorder silent;
        return generateMaze(topology, recipe, silent);
    }
};

// What a small run looks like after this share of its steps.
Planes partWayThrough(double share, const std::function<void(Recorder&)>& algorithm)
{
    Trace trace(TracePlayback::usualByteCap);
    Recorder recorder([&](StepBlock block) { trace.append(std::move(block)); }, 0);
    algorithm(recorder);
    trace.moveTo(static_cast<StepCount>(share * static_cast<double>(trace.end())));
    return trace.planes();
}

Planes searched(const Maze& maze, const Pathfinder& pathfinder, double share)
{
    return partWayThrough(share, [&](Recorder& recorder) { findRoute(maze, pathfinder, {}, recorder); });
}

MazeWatchMode& watchModeFor(Workspace& workspace, Maze maze, const QString& name)
{
    return dynamic_cast<MazePage&>(workspace.addUnsaved(std::move(maze), name)).watchMode();
}

// The generator's form takes its settings from the maze, so the run makes that maze again.
Example carving(const char* id, const Message& title, const ExampleMaze& exampleMaze, double share)
{
    const Generator& generator = withId(generators(), exampleMaze.recipe.generator);
    const auto picture = [=](QSize pixels, const Theme& theme) {
        const SharedTopology grid = exampleMaze.picturedGrid();
        std::optional<Maze> made;
        const Planes planes = partWayThrough(
            share, [&](Recorder& recorder) { made = generateMaze(grid, exampleMaze.recipe, recorder); });
        MazePainter painter;
        if (share < 1)
            painter.showCarving(grid, WallStyle::Thin, planes);
        else
            painter.show(*made,
                         made->style() == WallStyle::Tiles ? &planes : nullptr); // Rooms keep their colours.
        return pictureOf(painter, pixels, theme);
    };
    return {id, title, generator.name, picture, [=, &generator](Workspace& workspace) {
                watchModeFor(workspace, exampleMaze.madeOn(topologyOf(exampleMaze.grid)), translated(title))
                    .generate(generator);
            }};
}

Example solving(const char* id, const Message& title, const ExampleMaze& exampleMaze,
                std::string_view algorithm, double share)
{
    const Pathfinder& pathfinder = withId(pathfinders(), algorithm);
    const auto picture = [=, &pathfinder](QSize pixels, const Theme& theme) {
        const Maze maze = exampleMaze.madeOn(exampleMaze.picturedGrid());
        const Planes planes = searched(maze, pathfinder, share);
        MazePainter painter;
        painter.show(maze, &planes);
        return pictureOf(painter, pixels, theme);
    };
    return {id, title, pathfinder.name, picture, [=, &pathfinder](Workspace& workspace) {
                watchModeFor(workspace, exampleMaze.madeOn(topologyOf(exampleMaze.grid)), translated(title))
                    .solve(pathfinder);
            }};
}

// The short way leads through the swamp, and the cheap way round it.
Maze swamp(Size size)
{
    Maze maze(squareTopology(size), WallStyle::Tiles);
    const Topology& topology = maze.topology();
    const Point middle{size.width / 2, size.height / 2};
    for (const Point point : pointsOf(size)) {
        const double reach =
            std::hypot(3.6 * (point.x - middle.x) / size.width, 2.6 * (point.y - middle.y - 1) / size.height);
        if (size.isOnBorder(point))
            maze.setTile(topology.cellAt(point), Tile::Solid);
        else if (reach < 1)
            maze.setCost(topology.cellAt(point), reach < 0.6 ? 8 : 4);
    }
    maze.endpoints = {topology.cellAt({1, middle.y}), {topology.cellAt({size.width - 2, middle.y})}};
    return maze;
}

Example comparing(const Message& title, const Message& subtitle)
{
    std::vector<const Pathfinder*> all;
    for (const std::string_view id : {"bfs", "dijkstra", "astar", "greedy"})
        all.push_back(&withId(pathfinders(), id));
    const auto picture = [all](QSize pixels, const Theme& theme) {
        const Maze maze = swamp({13, 9});
        std::deque<Planes> marks;
        std::vector<PanePainter::Pane> panes;
        for (const Pathfinder* pathfinder : all)
            panes.emplace_back().painter.show(maze, &marks.emplace_back(searched(maze, *pathfinder, 1)));
        PanePainter painter;
        painter.setPanes(std::move(panes));
        return pictureOf(painter, pixels, theme);
    };
    return {"comparisonExample", title, subtitle, picture, [=](Workspace& workspace) {
                watchModeFor(workspace, swamp({25, 13}), translated(title))
                    .solve(*all.front(), {all.begin() + 1, all.end()});
            }};
}

Example ownAlgorithm(const char* id, const Message& title, const char* file,
                     QImage (*picture)(QSize, const Theme&))
{
    return {id, title, verbatim(file), picture, {}, file};
}

// These two are drawn without running any program.
QImage pythonPicture(QSize pixels, const Theme& theme)
{
    const Maze maze =
        ExampleMaze{{}, {}, {"backtracker", 2, {{"braid", 0.5}}}}.madeOn(squareTopology({7, 5}));
    const Planes planes = searched(maze, withId(pathfinders(), "bfs"), 0.45);
    MazePainter painter;
    painter.show(maze, &planes);
    QImage picture = pictureOf(painter, pixels, theme);
    QPainter canvas(&picture);
    const QRect band(0, pixels.height() * 72 / 100, pixels.width(), pixels.height() * 22 / 100);
    canvas.fillRect(band, theme.accent);
    QFont font = codeFont();
    font.setPixelSize(pixels.width() / 11);
    canvas.setFont(font);
    canvas.setPen(theme.floor);
    canvas.drawText(band, Qt::AlignCenter, "def solve(maze):");
    return picture;
}

QImage mousePicture(QSize pixels, const Theme& theme)
{
    Maze maze = ExampleMaze{{}, {}, {"backtracker", 8}}.madeOn(squareTopology({5, 5}));
    maze.endpoints = {maze.topology().cellAt({0, 4}), {maze.topology().cellAt({2, 2})}};
    Recorder silent;
    std::vector<CellId> walk = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
    walk.resize(2 * walk.size() / 3);
    Planes planes(maze.topology().cellCount());
    for (const CellId cell : walk) {
        planes.setMark(cell, Mark::Visited);
        const MouseCell marks{.sensed =
                                  static_cast<std::uint8_t>(maze.topology().sides() & ~maze.ports()[cell])};
        planes.setWord(Note::MouseCells, indexOf(cell), marks.word());
    }
    const Point place = maze.topology().pointOf(walk.back());
    planes.setWord(Note::Mouse, static_cast<std::size_t>(MouseWord::X), 2 * place.x + 1);
    planes.setWord(Note::Mouse, static_cast<std::size_t>(MouseWord::Y), 2 * place.y + 1);
    const ProgramState program;
    MazePainter painter;
    painter.show(maze, &planes);
    painter.showProgram(&program);
    painter.fadeWalls(true);
    return pictureOf(painter, pixels, theme);
}

auto pictureOfLevel(const Level& level)
{
    return [board = level.board](QSize pixels, const Theme& theme) {
        SokobanPainter painter;
        painter.show(board);
        return pictureOf(painter, pixels, theme);
    };
}

} // namespace

std::vector<Example> examples()
{
    const std::vector<Level> levels = exampleLevels().levels;
    const auto solveLevel = [board = levels.at(25).board](Workspace& workspace) {
        workspace.addUnsaved(Collection{.levels = {{board}}}, translated(phrase("Examples", "Example level")))
            .testSolvability();
    };
    return {
        carving("squareExample", phrase("Examples", "Squares"),
                {{Shape::Square, {36, 24}}, {13, 10}, {"backtracker", 3}}, 0.45),
        solving("hexExample", phrase("Examples", "Hexagons"),
                {{Shape::Hex, {26, 18}}, {9, 8}, {"backtracker", 11, {{"braid", 0.6}}}}, "astar", 1),
        carving("triangleExample", phrase("Examples", "Triangles"),
                {{Shape::Triangle, {41, 15}}, {15, 7}, {"prim", 5}}, 0.6),
        solving("polarExample", phrase("Examples", "Rings"),
                {{Shape::Polar, {23, 23}}, {11, 11}, {"backtracker", 4, {{"braid", 0.3}}}}, "bfs", 0.6),
        carving("weaveExample", phrase("Examples", "Over and under"),
                {{Shape::Weave, {24, 15}}, {8, 6}, {"kruskal", 2, {{"crossings", 0.8}}}}, 1),
        solving("floorsExample", phrase("Examples", "Two floors"),
                {{Shape::Square, {16, 18}, 2}, {6, 8}, {"backtracker", 6}}, "dijkstra", 1),
        carving("dungeonExample", phrase("Examples", "A dungeon"),
                {{Shape::Square, {64, 42}}, {38, 29}, {"grown-rooms", 7, {{"links", 1}, {"rooms", 7}}}}, 1),
        comparing(phrase("Examples", "A swamp"), phrase("Examples", "Four searches compared")),
        ownAlgorithm("pythonExample", phrase("Examples", "Your own Python"), "breadth_first.py",
                     pythonPicture),
        ownAlgorithm("mouseExample", phrase("Examples", "Micromouse"), "flood_fill_mouse.py", mousePicture),
        {"solverExample", phrase("Examples", "Sokoban"), phrase("Examples", "Watch it being solved"),
         pictureOfLevel(levels.at(25)), solveLevel},
        {"starterExample", phrase("Examples", "Starter levels"), phrase("Examples", "Play them yourself"),
         pictureOfLevel(levels.at(7)), openStarterLevels}};
}

void openStarterLevels(Workspace& workspace)
{
    Collection levels = exampleLevels();
    levels.title.clear(); // It would name the tab in English.
    workspace.addUnsaved(std::move(levels), translated(phrase("Examples", "Starter levels")))
        .setMode(ModeId::Play);
}

} // namespace gridwright
