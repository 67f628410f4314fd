#include "app/cli/command.h"
#include "app/cli/export_command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/book/book_file.h"
#include "core/formats/save_target.h"
#include "editor/export/book_pages.h"
#include "editor/export/worksheet_output.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace gridwright::cli {
namespace book_command {
namespace {

BookRecipe recipeFrom(const Arguments& arguments)
{
    BookRecipe recipe;
    recipe.count = static_cast<int>(arguments.integer("count", 1, mostPuzzlesInBook).value_or(recipe.count));
    recipe.generator = arguments.text("algorithm").value_or(recipe.generator);
    recipe.seed = arguments.integer("seed", 0, maxSeed).value_or(QRandomGenerator::global()->generate());
    if (const auto ids = arguments.text("shapes")) {
        recipe.silhouettes.clear();
        for (const std::string_view id : split(*ids, ','))
            recipe.silhouettes.emplace_back(withId(silhouettes(), trimmed(id)).id);
    }
    if (const auto ids = arguments.text("grids")) {
        recipe.grids.clear();
        for (const std::string_view id : split(*ids, ','))
            recipe.grids.push_back(withId(shapes(), trimmed(id)).shape);
    }
    if (const auto range = arguments.text("difficulty")) {
        const std::size_t dash = range->find('-');
        recipe.easiest = targetDifficultyOf(range->substr(0, dash));
        recipe.hardest = targetDifficultyOf(dash == std::string::npos ? *range : range->substr(dash + 1));
    }
    return recipe;
}

// The options overrule what a plan says.
void applySettings(Book& book, const Arguments& arguments)
{
    PageSetup& pages = book.pages;
    book.title = arguments.text("title").value_or(book.title);
    book.author = arguments.text("author").value_or(book.author);
    if (const auto id = arguments.text("trim"))
        pages.trim = &withId(trimSizes(), lowerCased(*id));
    const auto take = [&](const char* name, int& value, int least, int most) {
        value = static_cast<int>(arguments.integer(name, least, most).value_or(value));
    };
    take("margin", pages.margin, PageSetup::leastMargin, PageSetup::mostMargin);
    take("gutter", pages.gutter, 0, PageSetup::mostGutter);
    take("per-page", pages.perPage, 1, PageSetup::mostOnPage);
    take("answers-per-page", pages.answersPerPage, 0, PageSetup::mostOnPage);
    pages.isLandscape |= arguments.has("landscape");
    pages.hasNameLine |= arguments.has("name-line");
    pages.hasTitlePage &= !arguments.has("no-title-page");
    pages.hasPageNumbers &= !arguments.has("no-page-numbers");
    book.showsBands &= !arguments.has("no-bands");
    book.showsSeeds |= arguments.has("seeds");
}

Book bookFrom(const Arguments& arguments, std::vector<InputFile>& inputs)
{
    const QStringList paths = arguments.operands();
    Book book;
    if (paths.isEmpty()) {
        ProgressBar bar;
        book.recipe = recipeFrom(arguments);
        book.puzzles =
            puzzlesFrom(book.recipe, {}, [&](double share) { bar.show(share, phrase("Cli", "Generating")); });
        return book;
    }
    arguments.forbid({"count", "algorithm", "seed", "shapes", "grids", "difficulty"},
                     phrase("Cli", "%1 belongs to a recipe, but the puzzles come from files."));
    if (paths.size() == 1 && isBookFile(paths.front())) {
        inputs = {{QFileInfo(paths.front()).absoluteFilePath(), FileStamp::of(paths.front())}};
        return readBookFile(paths.front());
    }
    LoadedPuzzles loaded = readPuzzles(paths, readOptionsFrom(arguments), {});
    for (const Message& warning : loaded.warnings)
        printProblem(phrase("Cli", "Warning: %1").arg(warning));
    inputs = std::move(loaded.inputs);
    book.puzzles = std::move(loaded.puzzles);
    return book;
}

void printPuzzles(const Book& book, const Worksheet& sheet)
{
    const std::vector<double> cellSizes = sheet.cellSizes(sheet.puzzleCount(), {});
    for (int index = 0; const Puzzle& puzzle : book.puzzles) {
        const Maze* maze = puzzle.maze();
        printJson(
            {{"puzzle", index + 1},
             {"page", sheet.pageOf(index) + 1},
             {"title", QString::fromStdString(puzzle.title())},
             {"shape", puzzle.design ? QString::fromStdString(puzzle.design->silhouette) : QJsonValue()},
             {"grid", maze ? QString::fromUtf8(maze->topology().id()) : QJsonValue()},
             {"difficulty", puzzle.difficulty ? *puzzle.difficulty : QJsonValue()},
             {"cell_mm", std::round(100 * cellSizes[index]) / 100}});
        ++index;
    }
}

ExitStatus run(const Arguments& arguments)
{
    QStringList outputs = arguments.all("output");
    outputs.removeDuplicates();
    const auto isPdf = [](const QString& path) { return path.endsWith(".pdf", Qt::CaseInsensitive); };
    if (outputs.isEmpty() ||
        !std::ranges::all_of(outputs, [&](const QString& path) { return isPdf(path) || isBookFile(path); }))
        throw Error(phrase("Cli", "Name what to write with -o: a .pdf, or a .book to keep the plan."));
    std::vector<InputFile> inputs;
    Book book = bookFrom(arguments, inputs);
    applySettings(book, arguments);
    if (arguments.has("sort"))
        sortByDifficulty(book.puzzles);
    if (book.puzzles.empty())
        throw Error(phrase("Cli", "This book has no puzzles."));

    for (const Message& flaw : flawsOf(book.puzzles))
        printProblem(phrase("Cli", "Warning: %1").arg(flaw));
    std::vector<SaveTarget> targets;
    for (const QString& path : outputs)
        targets.emplace_back(path, inputs);
    const Worksheet sheet = pagesOf(book);
    for (const SaveTarget& target : targets) {
        ProgressBar bar;
        target.write(isPdf(target.path()) ? pdfOf(sheet, exportProgressOn(bar)) : bookFileOf(book));
    }
    if (arguments.has("json"))
        printPuzzles(book, sheet);
    else
        printLine(phrase("Cli", "%1 on %2.")
                      .arg(plural("Cli", "%Ln puzzle(s)").counting(sheet.puzzleCount()))
                      .arg(plural("Cli", "%Ln page(s)").counting(sheet.pageCount())));
    return ExitStatus::Success;
}

} // namespace
} // namespace book_command

Command bookCommand()
{
    return {
        "book",
        {"[FILE...]"},
        phrase("Cli", "Make a puzzle book from a recipe, from files and folders, or from a saved plan."),
        withReadingOptions(
            {{{"o", "output"}, "OUT", phrase("Cli", "A .pdf, or a .book to keep the plan. It may repeat.")},
             {{"count"}, "N", phrase("Cli", "Recipe: how many mazes. Default: 30.")},
             {{"shapes"},
              "ID,ID",
              phrase("Cli",
                     "Recipe: any of rectangle, circle, heart, star, diamond, house, tree, fish and cat.")},
             {{"grids"},
              "ID,ID",
              phrase("Cli", "Recipe: any of square, hex, triangle, polar and weave. Default: square,hex.")},
             {{"difficulty"},
              "FROM-TO",
              phrase("Cli", "Recipe: numbers, or easy, medium, hard or expert. Default: 60-500.")},
             {{"algorithm"}, "ID", phrase("Cli", "Recipe: the generator. Default: backtracker.")},
             {{"seed"}, "N", phrase("Cli", "The same seed gives the same result. Default: a random one.")},
             {{"sort"}, {}, phrase("Cli", "Order the mazes from easy to hard.")},
             {{"title"}, "TEXT", phrase("Cli", "For the title page.")},
             {{"author"}, "TEXT", phrase("Cli", "Likewise.")},
             {{"trim"}, "8.5x11|8x10|6x9|a4|a5", phrase("Cli", "The size of a page. Default: 8.5x11.")},
             {{"landscape"}, {}, phrase("Cli", "Make the pages wider than they are high.")},
             {{"margin"}, "MM", phrase("Cli", "Default: 13.")},
             {{"gutter"}, "MM", phrase("Cli", "It is added to the margin at the spine. Default: 6.")},
             {{"per-page"}, "N", phrase("Cli", "Puzzles on a page. Default: 1.")},
             {{"answers-per-page"}, "N", phrase("Cli", "0 leaves the answers out. Default: 6.")},
             {{"no-title-page"}, {}, phrase("Cli", "Leave it out.")},
             {{"no-page-numbers"}, {}, phrase("Cli", "Leave them out.")},
             {{"no-bands"}, {}, phrase("Cli", "Do not say how hard each maze is.")},
             {{"name-line"}, {}, phrase("Cli", "Put a line for a name on each page.")},
             {{"seeds"}, {}, phrase("Cli", "Give each maze's seed.")},
             jsonOption()}),
        book_command::run,
        {"--count 40 --shapes heart,star --difficulty easy-hard --trim a4 -o mazes.pdf -o mazes.book",
         "my-mazes --sort --title Labyrinths -o mine.pdf"}};
}

} // namespace gridwright::cli
