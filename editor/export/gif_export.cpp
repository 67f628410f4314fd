#include "core/base/error.h"
#include "core/generators/maze_series.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/export/exporter.h"
#include "editor/export/figure.h"
#include "editor/export/gif_writer.h"
#include "editor/render/maze_painter.h"
#include "editor/render/sokoban_painter.h"

namespace gridwright {

namespace gif_export {
namespace {

constexpr int longestSide = 1600;
constexpr int hundredthsAtEnd = 200;

// play() shows the board at evenly spaced steps, from before the first to after the last. It needs two
// frames.
struct Animation {
    StepCount steps;
    std::function<void(StepCount frames, const std::function<void(const BoardPainter&)>& show)> play;
};

Animation levelAnimation(const Level& level, const ExportProgress& progress)
{
    Message failure;
    const auto solution =
        solutionFor(level, {progress.stop, progress.onProgress, [&](const Message& why) { failure = why; }});
    if (!solution)
        throw Error(failure);
    const StepCount steps = std::ssize(solution->moves);
    return {steps, [&level, steps, moves = solution->moves](StepCount frames, const auto& show) {
                SokobanPainter painter;
                painter.show(level.board);
                Game game(level.board);
                for (StepCount frame = 0; frame < frames; ++frame) {
                    while (std::ssize(game.moves()) < steps * frame / (frames - 1))
                        game.move(moves[game.moves().size()].direction);
                    painter.showPosition(game.board());
                    show(painter);
                }
            }};
}

// An algorithm's run, and how to paint it.
struct Run {
    std::function<std::optional<Maze>(Recorder&)> work; // A generator returns its maze.
    std::function<void(MazePainter&, const Planes&)> aim;
};

// Hands all steps of a run to a sink, as often as it is called.
using Replay = std::function<std::optional<Maze>(const Recorder::Sink&)>;

Run runOf(const Maze& maze, const Pathfinder& pathfinder)
{
    if (const auto problems = problemsOf(maze); !problems.empty())
        throw Error(merged(problems).text);
    return {[&maze, pathfinder](Recorder& recorder) -> std::optional<Maze> {
                findRoute(maze, pathfinder, {}, recorder);
                return std::nullopt;
            },
            [&maze, isMouse = pathfinder.isMouse](MazePainter& painter, const Planes& planes) {
                painter.show(maze, &planes);
                painter.fadeWalls(isMouse);
            }};
}

Run runOf(const Maze& maze, const Generator& generator)
{
    const MazeSpec mazeSpec = mazeSpecOf(maze);
    const Recipe own = recipeLike(maze);
    const Recipe recipe = own.generator == generator.id
                              ? own
                              : Recipe{{}, maze.recipe && generator.isProgram ? maze.recipe->seed : own.seed};
    const WallStyle style = generator.kind == Generator::Kind::Dungeon ? WallStyle::Tiles : WallStyle::Thin;
    return {[=](Recorder& recorder) { return generateMaze(mazeSpec, generator, recipe, recorder); },
            [grid = workingTopology(mazeSpec, generator), style](MazePainter& painter, const Planes& planes) {
                painter.showCarving(grid, style, planes);
            }};
}

Run runOf(const Maze& maze, const ExportOptions& options)
{
    if (const auto& program = options.program) {
        return program->kind == ProgramKind::Generator ? runOf(maze, generatorFor(*program))
                                                       : runOf(maze, pathfinderFor(*program));
    }
    std::string id = options.algorithm;
    if (id.empty())
        id = options.withSolution || !maze.recipe || maze.recipe->edited ? "bfs" : recipeLike(maze).generator;
    if (const auto pathfinder = std::ranges::find(pathfinders(), id, &Pathfinder::id);
        pathfinder != pathfinders().end())
        return runOf(maze, *pathfinder);
    const auto generator = std::ranges::find(generators(), id, &Generator::id);
    if (generator == generators().end())
        throw Error(
            phrase("Export", "\"%1\" is no generator or pathfinder. The algorithms command lists them.")
                .arg(id));
    return runOf(maze, *generator);
}

// A built-in algorithm is simply run again. A program may not do the same twice, so its steps are kept.
Replay replayOf(const Run& run, bool isProgram, const std::stop_token& stop)
{
    auto rerun = [run, stop](const Recorder::Sink& sink) {
        Recorder recorder(sink, 0, stop);
        return run.work(recorder);
    };
    if (!isProgram)
        return rerun;
    const auto blocks = std::make_shared<std::vector<StepBlock>>();
    const auto keep = [&](StepBlock block) { blocks->push_back(std::move(block)); };
    return [blocks, made = rerun(keep)](const Recorder::Sink& sink) {
        std::ranges::for_each(*blocks, sink);
        return made;
    };
}

void playRun(const Run& run, const Replay& replay, StepCount steps, StepCount frames,
             const std::function<void(const BoardPainter&)>& show)
{
    Planes planes;
    ProgramState program;
    MazePainter painter;
    StepCount frame = 0;
    const auto aim = [&] {
        run.aim(painter, planes);
        painter.showProgram(&program);
    };
    const auto showIfDue = [&](StepCount position) {
        for (; frame < frames - 1 && steps * frame / (frames - 1) <= position; ++frame) {
            aim();
            show(painter);
        }
    };
    const std::optional<Maze> made = replay([&](StepBlock block) {
        if (block.keyframe)
            planes = std::move(*block.keyframe);
        showIfDue(block.first);
        for (StepCount step = block.first; step < block.end(); ++step) {
            for (const Change change : block.changesOf(step))
                planes.apply(change);
            for (ProgramEdit& edit : block.editsOf(step))
                program.apply(edit);
            showIfDue(step + 1);
        }
    });
    if (made)
        painter.show(*made);
    show(painter);
}

Animation animationOf(const ExportRequest& request)
{
    const auto* maze = std::get_if<Maze>(&request.content);
    if (!maze)
        return levelAnimation(std::get<Collection>(request.content).levels.front(), request.progress);
    constexpr std::size_t mostCells = 250'000;
    requireAtMost(mostCells, maze->size(), maze->topology().floors());
    const Run run = runOf(*maze, request.options);
    const Replay replay = replayOf(run, request.options.program.has_value(), request.progress.stop);
    StepCount steps = 0;
    replay([&](const StepBlock& block) { steps = block.end(); });
    return {steps, std::bind_front(playRun, run, replay, steps)};
}

// Cells are made smaller where they must be: a GIF is for a screen.
QSize frameSizeOf(const ExportRequest& request, QSize largest)
{
    const auto* maze = std::get_if<Maze>(&request.content);
    const Size cells = maze ? Geometry(maze->topology()).extent()
                            : std::get<Collection>(request.content).levels.front().board.size();
    constexpr int margin = 12;
    const double fitting = std::min(1.0 * (largest.width() - margin) / cells.width,
                                    1.0 * (largest.height() - margin) / cells.height);
    const double scale = std::min(request.options.look.cellSize * request.options.scale,
                                  fitting < 2 ? fitting : std::floor(fitting));
    return (QSizeF(cells.width, cells.height) * scale).toSize() + QSize(margin, margin);
}

QImage frameOf(const BoardPainter& painter, QSize size)
{
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(Qt::white);
    QPainter(&frame).drawImage(0, 0, pictureOf(painter, size, lightTheme()));
    return frame;
}

std::string make(const ExportRequest& request)
{
    constexpr int shortestFrame = 5; // In hundredths. Browsers slow down much shorter ones.
    constexpr int longestFrame = 50;
    const Animation animation = animationOf(request);
    const double hundredths = 100 * request.options.seconds;
    const StepCount frames =
        1 + std::max<StepCount>(1, std::min<StepCount>(animation.steps, qRound(hundredths / shortestFrame)));
    const int delay =
        std::clamp(qRound(hundredths / static_cast<double>(frames - 1)), shortestFrame, longestFrame);
    const QSize size = frameSizeOf(request, {longestSide, longestSide});
    GifWriter gif;
    StepCount shown = 0;
    animation.play(frames, [&](const BoardPainter& painter) {
        request.progress.reach(static_cast<double>(shown), static_cast<double>(frames));
        gif.add(frameOf(painter, size), ++shown == frames ? hundredthsAtEnd : delay);
    });
    return gif.finish();
}

// Half way through.
QImage preview(const ExportRequest& request, QSize pixels)
{
    std::vector<QImage> frames;
    animationOf(request).play(3, [&](const BoardPainter& painter) {
        frames.push_back(frameOf(painter, frameSizeOf(request, pixels)));
    });
    return frames.at(1);
}

} // namespace
} // namespace gif_export

Exporter gifExporter()
{
    return {"gif",
            phrase("Export", "Animated GIF of a run"),
            ExportField::CellSize | ExportField::Run,
            Exporter::Takes::Anything,
            gif_export::make,
            gif_export::preview};
}

} // namespace gridwright
