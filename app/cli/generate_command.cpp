#include "app/cli/command.h"
#include "app/cli/file_options.h"
#include "app/cli/grid_options.h"
#include "app/cli/interruption.h"
#include "app/cli/level_batch.h"
#include "app/cli/output.h"
#include "app/cli/parameter_options.h"
#include "app/cli/program_options.h"
#include "app/cli/reports.h"
#include "core/base/descriptors.h"
#include "core/book/silhouettes.h"
#include "core/designer/level_generator.h"
#include "core/formats/files.h"
#include "core/formats/save_target.h"
#include "core/generators/generator.h"
#include "core/graph/difficulty.h"
#include "core/maze/reshaping.h"

#include <QRandomGenerator>

namespace gridwright::cli {
namespace generate_command {
namespace {

Generator generatorFrom(const Arguments& arguments)
{
    const QString what = arguments.operands().constFirst();
    if (what != "maze" && what != "dungeon")
        throw Error(phrase("Cli", "Cannot generate \"%1\". Choose from: %2.")
                        .arg(what.toStdString())
                        .arg("maze, dungeon, sokoban"));
    if (const auto program = programFrom(arguments, ProgramKind::Generator)) {
        if (what != "maze")
            throw Error(phrase("Cli", "Your own program carves a maze. Use: generate maze."));
        return generatorFor(*program, programOptionsFrom(arguments));
    }
    const auto kind = what == "maze" ? Generator::Kind::Maze : Generator::Kind::Dungeon;
    const auto first = std::ranges::find(generators(), kind, &Generator::kind);
    const std::span ofKind(first, std::ranges::count(generators(), kind, &Generator::kind));
    const std::string id = arguments.text("algorithm").value_or(std::string(first->id));
    try {
        return withId(ofKind, id);
    } catch (const Error& error) {
        if (std::ranges::count(generators(), id, &Generator::id) == 0)
            throw;
        throw Error(phrase("Cli", "%1 It belongs to another command: generate %2.")
                        .arg(error.message())
                        .arg(what == "maze" ? "dungeon" : "maze"));
    }
}

std::uint64_t seedFrom(const Arguments& arguments)
{
    return arguments.integer("seed", 0, maxSeed).value_or(QRandomGenerator::global()->generate());
}

Error withoutOutput()
{
    return Error(phrase("Cli", "Name the file to write with -o, or use -o - for standard output."));
}

ExitStatus generateLevels(const Arguments& arguments)
{
    arguments.forbid({"algorithm", "program", "time-limit", "memory-limit", "braid", "set", "grid", "floors",
                      "walls", "mask", "shape", "words", "font"},
                     phrase("Cli", "%1 applies to mazes, not to Sokoban levels."));
    LevelRecipe recipe;
    recipe.size = sizeFrom(arguments, recipe.size);
    recipe.boxes = static_cast<int>(arguments.integer("boxes", 1, mostGeneratedBoxes).value_or(recipe.boxes));
    if (const auto id = arguments.text("difficulty"))
        recipe.difficulty = withId(difficulties(), *id).difficulty;
    recipe.seed = seedFrom(arguments);
    recipe.symmetry = &withId(roomSymmetries(), arguments.text("symmetry").value_or("none"));
    recipe.boxesOnGoals = static_cast<int>(arguments.integer("on-goals", 0, mostGeneratedBoxes).value_or(0));
    std::vector<InputFile> inputs;
    if (const auto path = arguments.text("room")) {
        arguments.forbid({"size", "symmetry"},
                         phrase("Cli", "%1 cannot change the walls that --room gives."));
        const Loaded loaded = readFile(QString::fromStdString(*path), {.hints = {.kind = Kind::Sokoban}});
        const auto* drawn = std::get_if<Collection>(&loaded.content);
        if (!drawn)
            throw Error(phrase("Cli", "--room needs a Sokoban level, but this file holds a maze."));
        recipe.drawing = drawn->levels.front().board;
        inputs = loaded.inputs;
        for (InputFile& input : inputs)
            input.loss = phrase("Cli", "It holds the room to fill.");
    }
    const auto count = static_cast<std::size_t>(arguments.integer("count", 1, 100'000).value_or(1));
    if (const auto output = arguments.text("output"); output && output != "-")
        std::ignore = SaveTarget(QString::fromStdString(*output), inputs);
    LevelBatch batch(arguments, count);
    if (!batch.hasDestination())
        throw withoutOutput();

    Collection collection;
    const LevelObserver observer{.stop = batch.stopToken(),
                                 .onProgress = std::bind_front(&LevelBatch::showProgress, &batch)};
    for (; collection.levels.size() < count && !batch.isInterrupted(); recipe = recipe.next()) {
        try {
            auto [level, check, twists] = generateLevel(recipe, observer);
            batch.record(level, collection.levels.size(), check,
                         {{"seed", static_cast<qint64>(recipe.seed)}, {"twists", twists}});
            collection.levels.push_back(std::move(level));
        } catch (const Cancelled&) {
            break;
        } catch (const Error&) {
            if (!collection.levels.empty())
                batch.finish(std::move(collection));
            throw;
        }
    }
    return batch.finish(std::move(collection));
}

// Empty unless --shape or --words is given. With --size, a shape is fitted into that.
ScalableSpec shapedSpecFrom(const Arguments& arguments, const MazeSpec& plain)
{
    if (std::ranges::count_if(std::array{"mask", "shape", "words"},
                              [&](const char* name) { return arguments.has(name); }) > 1)
        throw Error(phrase("Cli", "Give only one of --mask, --shape and --words."));
    const auto words = arguments.text("words");
    if (!words)
        arguments.forbid({"font"}, phrase("Cli", "%1 needs --words."));
    const Silhouette& silhouette = withId(silhouettes(), arguments.text("shape").value_or("rectangle"));
    if (!words && &silhouette == silhouettes().data())
        return {};
    const Grid<bool> stencil =
        words ? stencilOfWords(QString::fromStdString(*words),
                               QString::fromStdString(arguments.text("font").value_or("")))
              : silhouette.stencil();
    if (!arguments.has("size"))
        return scalable(plain, stencil, words ? leastSideOfWords(stencil) : leastSideOfSilhouette);
    MazeSpec shaped = plain;
    shaped.mask = std::make_shared<Plane<Tile>>(maskFrom(*plain.topology, stencil));
    return scalable(shaped);
}

// Only a size that the user has not given may change.
Maze mazeToTarget(const Arguments& arguments, const ScalableSpec& specAt, const Recipe& recipe)
{
    const int target = targetDifficultyOf(arguments.text("difficulty").value_or(""));
    RatedMaze rated = mazeOfDifficulty(specAt, recipe, target, {});
    if (!isNearDifficulty(rated.difficulty, target))
        printProblem(phrase("Cli", "Note: %1")
                         .arg(phrase("Cli", "%1. No nearer maze was found on this grid.")
                                  .arg(difficultyText(rated.difficulty))));
    return std::move(rated.maze);
}

ScalableSpec specFrom(const Arguments& arguments, const Generator& generator)
{
    MazeSpec plain = mazeSpecFrom(arguments, usualMazeSize);
    if (ScalableSpec shaped = shapedSpecFrom(arguments, plain))
        return shaped;
    if (arguments.has("size") || !arguments.has("difficulty"))
        return [plain](double) { return plain; };
    if (generator.kind == Generator::Kind::Dungeon)
        plain.style = WallStyle::Tiles;
    return scalable(plain);
}

ExitStatus run(const Arguments& arguments)
{
    if (arguments.operands().constFirst() == "sokoban")
        return generateLevels(arguments);
    const Generator generator = generatorFrom(arguments);
    arguments.forbid({"boxes", "count", "symmetry", "on-goals", "room"},
                     phrase("Cli", "%1 applies only to Sokoban levels."));
    if (generator.isProgram)
        arguments.forbid({"difficulty"}, phrase("Cli", "%1 needs a built-in generator."));
    const ScalableSpec specAt = specFrom(arguments, generator);
    const MazeSpec mazeSpec = specAt(arguments.has("words") ? 0 : 1); // Words are as small as they can be.
    const Recipe recipe{std::string(generator.id), seedFrom(arguments),
                        parametersFrom(arguments, generator.allParameters())};
    const auto destination = Destination::fromOption(arguments, Kind::Maze);
    if (!destination)
        throw withoutOutput();
    requireFits(destination->format(), *mazeSpec.topology,
                generator.kind == Generator::Kind::Dungeon ? WallStyle::Tiles : mazeSpec.style);

    const auto interrupts = generator.isProgram ? std::make_unique<InterruptWatch>() : nullptr;
    Recorder silent(interrupts ? interrupts->stopToken() : std::stop_token());
    try {
        const Content content = arguments.has("difficulty")
                                    ? mazeToTarget(arguments, specAt, recipe)
                                    : generateMaze(mazeSpec, generator, recipe, silent);
        destination->write(content);
        if (!destination->isStandardOutput())
            describe(std::get<Maze>(content)).print(arguments.has("json"));
    } catch (const ProgramFailure& failure) {
        const Report report = describe(Verdict::Unknown, {failure.message()});
        if (arguments.has("json"))
            report.print(true);
        else
            printProblem(report.text);
        return ExitStatus::NotAllSolved;
    }
    return ExitStatus::Success;
}

} // namespace
} // namespace generate_command

Command generateCommand()
{
    return {
        "generate",
        {"maze|dungeon|sokoban"},
        phrase("Cli", "Generate a maze, a dungeon or Sokoban levels."),
        {{{"o", "output"},
          "OUT",
          phrase("Cli", "The file to write: .maze, or .txt or .map for a bare grid. Sokoban: .sok.")},
         {{"algorithm"}, "ID|FILE.py", phrase("Cli", "The generator. Default: backtracker, or grown-rooms.")},
         programOption(),
         timeLimitOption(),
         memoryLimitOption(),
         {{"size"}, "WxH", phrase("Cli", "The size in cells. Default: 80x60, or 10x10 for Sokoban.")},
         {{"seed"}, "N", phrase("Cli", "The same seed gives the same result. Default: a random one.")},
         {{"braid"}, "0..1", phrase("Cli", "Maze: the share of dead ends to open into loops. Default: 0.")},
         setOption(),
         gridOption(),
         floorsOption(),
         {{"walls"},
          "thin|tiles",
          phrase("Cli", "Maze: with tiles, the size counts the walls too. Default: thin.")},
         {{"mask"},
          "FILE",
          phrase("Cli", "Maze: fill only the dark part of a picture, or the characters of a text drawing.")},
         {{"shape"}, "ID", phrase("Cli", "Maze: circle, heart, star, diamond, house, tree, fish or cat.")},
         {{"words"}, "TEXT", phrase("Cli", "Maze: fill the letters of these words.")},
         {{"font"}, "NAME", phrase("Cli", "Maze: the font of the words.")},
         {{"boxes"}, "N", phrase("Cli", "Sokoban: the boxes in each level. Default: 4.")},
         {{"count"}, "N", phrase("Cli", "Sokoban: how many levels, from consecutive seeds. Default: 1.")},
         {{"difficulty"},
          "easy|medium|hard",
          phrase("Cli", "Default for Sokoban: medium. A maze also takes expert, or a number.")},
         {{"symmetry"},
          "none|mirror|rotate|both",
          phrase("Cli", "Sokoban: the symmetry of the walls. Default: none.")},
         {{"on-goals"}, "N", phrase("Cli", "Sokoban: how many boxes start on goals. Default: 0.")},
         {{"room"},
          "FILE",
          phrase("Cli", "Sokoban: keep the walls of this file's first level, and place the pieces.")},
         formatOption(),
         jsonOption()},
        generate_command::run,
        {"maze --size 20x15 --floors 3 --braid 0.5 --seed 7 -o tower.maze",
         "dungeon --algorithm caves -o cave.maze", "sokoban --count 5 --difficulty easy -o five.sok"}};
}

} // namespace gridwright::cli
