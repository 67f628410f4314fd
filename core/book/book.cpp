#include "core/book/book.h"

#include "core/base/descriptors.h"
#include "core/book/book_file.h"
#include "core/formats/files.h"
#include "core/formats/folder.h"
#include "core/generators/maze_series.h"
#include "core/graph/difficulty.h"
#include "core/sokoban/validation.h"

#include <QDir>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

// A rectangle fills an upright page, and rings are a shape of their own.
ScalableSpec specFor(const MazeDesign& design)
{
    const MazeSpec plain(topologyOf({design.grid, sizeCovering(design.grid, {20, 26})}));
    if (design.grid == Shape::Polar || design.silhouette == silhouettes().front().id)
        return scalable(plain);
    return scalable(plain, withId(silhouettes(), design.silhouette).stencil(), leastSideOfSilhouette);
}

Puzzle puzzleOf(RatedMaze rated, const std::optional<MazeDesign>& design)
{
    return {std::make_shared<const Content>(std::move(rated.maze)), rated.difficulty, design};
}

// Every shape meets every grid before a pair comes again.
MazeDesign designAt(const BookRecipe& recipe, int index)
{
    const std::size_t shapeCount = recipe.silhouettes.size();
    const std::size_t shift = index / std::lcm(shapeCount, recipe.grids.size());
    const Shape grid = recipe.grids[(index + shift) % recipe.grids.size()];
    const double share = recipe.count == 1 ? 0 : index / (recipe.count - 1.0);
    return {grid == Shape::Polar ? "circle" : recipe.silhouettes[index % shapeCount], grid,
            qRound(recipe.easiest * std::pow(1.0 * recipe.hardest / recipe.easiest, share))};
}

void requireSound(const BookRecipe& recipe)
{
    if (recipe.silhouettes.empty() || recipe.grids.empty())
        throw Error(phrase("Book", "Choose at least one shape and one grid."));
    if (recipe.easiest > recipe.hardest || recipe.hardest > BookRecipe::hardestAllowed)
        throw Error(
            phrase("Book", "The easiest maze cannot be harder than the hardest, and neither can be above %1.")
                .arg(BookRecipe::hardestAllowed));
    if (const Generator& generator = withId(generators(), recipe.generator);
        std::ranges::count(bookGenerators(), &generator) == 0)
        throw Error(phrase("Book", "%1 cannot fill every shape and grid. Choose another generator.")
                        .arg(generator.name));
    for (const std::string& id : recipe.silhouettes)
        withId(silhouettes(), id);
}

void addFile(LoadedPuzzles& all, const QString& path, const ReadOptions& options, const std::stop_token& stop)
{
    if (isBookFile(path))
        throw Error(
            inFile(path, phrase("Book", "It is the plan of a book, and can only be opened by itself.")));
    Loaded loaded = readFile(path, options);
    if (!loaded.notice.isEmpty())
        all.warnings.push_back(loaded.notice);
    std::ranges::transform(loaded.warnings, std::back_inserter(all.warnings), &Warning::text);
    std::ranges::move(loaded.inputs, std::back_inserter(all.inputs));
    for (Puzzle& puzzle : puzzlesIn(std::move(loaded.content), stop)) {
        puzzle.fileName = QFileInfo(path).completeBaseName().toStdString();
        all.puzzles.push_back(std::move(puzzle));
    }
}

// Such as maze.txt beside maze.maze, which is most likely the same puzzle.
bool isExportOfNeighbour(const QFileInfo& file)
{
    const auto isNative = [&](const char* suffix) {
        return file.suffix() != suffix && file.dir().exists(file.completeBaseName() + '.' + suffix);
    };
    return file.suffix() != "maze" && (isNative("maze") || isNative("sok"));
}

Message flawOf(const Puzzle& puzzle)
{
    if (const Level* level = puzzle.level())
        return merged(problemsOf(level->board)).text;
    if (!puzzle.difficulty)
        return phrase("Book", "It has no route from a start to a goal.");
    if (puzzle.design && !isNearDifficulty(*puzzle.difficulty, puzzle.design->target))
        return phrase("Book", "Its difficulty is %1, since none nearer to %2 was found in this shape.")
            .arg(*puzzle.difficulty)
            .arg(puzzle.design->target);
    return {};
}

} // namespace

Puzzle Puzzle::of(Content content, const std::stop_token& stop)
{
    Puzzle puzzle{std::make_shared<const Content>(std::move(content))};
    requireFitInBook({&puzzle, 1});
    if (const auto rating = puzzle.maze() ? difficultyOf(*puzzle.maze(), stop) : std::nullopt)
        puzzle.difficulty = rating->cells;
    return puzzle;
}

const Level* Puzzle::level() const
{
    return maze() ? nullptr : &std::get<Collection>(*content).levels.front();
}

std::vector<const Generator*> bookGenerators()
{
    std::vector<const Generator*> suitable;
    for (const Generator& generator : generators()) {
        if (generator.kind == Generator::Kind::Maze && generator.needs < Generator::Needs::Rows)
            suitable.push_back(&generator);
    }
    return suitable;
}

std::vector<Puzzle> puzzlesFrom(const BookRecipe& recipe, const std::stop_token& stop,
                                const Progress& onProgress)
{
    requireSound(recipe);
    std::map<std::pair<std::string, Shape>, ScalableSpec> specs;
    Random seeds(recipe.seed);
    std::vector<Puzzle> puzzles;
    for (int index = 0; index < recipe.count; ++index) {
        if (onProgress)
            onProgress(1.0 * index / recipe.count);
        const MazeDesign design = designAt(recipe, index);
        ScalableSpec& specAt = specs[{design.silhouette, design.grid}];
        if (!specAt)
            specAt = specFor(design);
        puzzles.push_back(puzzleOf(
            mazeOfDifficulty(specAt, {recipe.generator, seeds.next() >> 32U}, design.target, stop), design));
        requireFitInBook(puzzles);
    }
    sortByDifficulty(puzzles);
    return puzzles;
}

Puzzle rerolled(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Maze* maze = puzzle.maze();
    if (!maze)
        throw Error(phrase("Book", "Only a maze can be rerolled."));
    Recipe recipe = recipeLike(*maze);
    recipe.seed = Random(recipe.seed).next() >> 32U;
    if (const auto& design = puzzle.design)
        return puzzleOf(mazeOfDifficulty(specFor(*design), recipe, design->target, stop), design);
    RatedMaze rated = mazeOfDifficulty([same = mazeSpecOf(*maze)](double) { return same; }, recipe,
                                       puzzle.difficulty.value_or(mazeBands().front().typical), stop);
    rated.maze.title = maze->title;
    return puzzleOf(std::move(rated), std::nullopt);
}

std::vector<Puzzle> puzzlesIn(Content content, const std::stop_token& stop)
{
    auto* collection = std::get_if<Collection>(&content);
    if (!collection)
        return {Puzzle::of(std::move(content), stop)};
    std::vector<Puzzle> puzzles;
    for (Level& level : collection->levels) {
        level.author = collection->authorOf(level);
        level.wording = {};
        puzzles.push_back(Puzzle::of(Collection{.levels = {std::move(level)}}));
    }
    return puzzles;
}

LoadedPuzzles readPuzzles(const QStringList& paths, const ReadOptions& options, const std::stop_token& stop)
{
    LoadedPuzzles all;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            addFile(all, path, options, stop);
            requireFitInBook(all.puzzles);
            continue;
        }
        ReadOptions inFolder = options;
        inFolder.importing = Importing::Texts; // Its pictures are most likely exports of its mazes.
        for (const QFileInfo& file : levelFilesIn(QDir(path))) {
            try {
                if (!isExportOfNeighbour(file) && !isBookFile(file.fileName()))
                    addFile(all, file.filePath(), inFolder, stop);
            } catch (const Error& error) {
                all.warnings.push_back(phrase("Book", "Left out: %1").arg(error.message()));
            }
            requireFitInBook(all.puzzles);
        }
    }
    if (all.puzzles.empty())
        throw Error(phrase("Book", "There is no maze and no Sokoban level in that folder."));
    return all;
}

void sortByDifficulty(std::vector<Puzzle>& puzzles)
{
    std::multimap<int, Puzzle> sorted;
    for (Puzzle& puzzle : puzzles) {
        const int rank = puzzle.difficulty.value_or(std::numeric_limits<int>::max());
        sorted.emplace(rank, std::move(puzzle));
    }
    std::ranges::move(sorted | std::views::values, puzzles.begin());
}

std::vector<Message> flawsOf(std::span<const Puzzle> puzzles)
{
    std::vector<Message> flaws;
    std::map<std::size_t, int> layouts;
    for (int number = 1; const Puzzle& puzzle : puzzles) {
        Message flaw = flawOf(puzzle);
        if (const Maze* maze = puzzle.maze()) {
            const int first = layouts.try_emplace(layoutHashOf(*maze), number).first->second;
            if (first != number && puzzles[first - 1].maze()->endpoints == maze->endpoints)
                flaw = phrase("Book", "It is the same as puzzle %1.").arg(first);
        }
        if (!flaw.isEmpty())
            flaws.push_back(phrase("Book", "Puzzle %1: %2").arg(number).arg(flaw));
        ++number;
    }
    return flaws;
}

void requireFitInBook(std::span<const Puzzle> puzzles)
{
    std::size_t cells = 0;
    for (const Puzzle& puzzle : puzzles)
        cells += puzzle.maze() ? puzzle.maze()->topology().cellCount() : puzzle.level()->board.size().area();
    if (std::ssize(puzzles) > mostPuzzlesInBook || cells > mostCellsInPrint)
        throw Error(phrase("Book", "A book can have 1,000 puzzles, with 10 million cells in all."));
}

} // namespace gridwright
