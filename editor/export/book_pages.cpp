#include "editor/export/book_pages.h"

#include "core/graph/difficulty.h"
#include "core/i18n/translation.h"
#include "editor/export/captions.h"

namespace gridwright {
namespace {

// Unless the user names another, the one who made all of its levels.
std::string authorOf(const Book& book)
{
    const Level* first = book.puzzles.empty() ? nullptr : book.puzzles.front().level();
    const auto isByFirst = [first](const Puzzle& each) {
        return each.level() && each.level()->author == first->author;
    };
    return book.author.empty() && first && std::ranges::all_of(book.puzzles, isByFirst) ? first->author
                                                                                        : book.author;
}

// `credited` is the author that the title page names.
QString captionIn(const Book& book, const std::string& credited, int index, bool isAnswer)
{
    const Puzzle& puzzle = book.puzzles[index];
    if (const Level* level = puzzle.level())
        return captionOf(*level, index + 1,
                         isAnswer || level->author == credited ? std::string() : level->author);
    const Maze& maze = *puzzle.maze();
    QStringList parts{maze.title.empty()
                          ? QCoreApplication::translate("Worksheet", "Maze %1").arg(index + 1)
                          : QCoreApplication::translate("Worksheet", "%1. %2")
                                .arg(QString::number(index + 1), QString::fromStdString(maze.title))};
    if (!isAnswer && book.showsBands && puzzle.difficulty)
        parts += translated(mazeBandOf(*puzzle.difficulty).name);
    if (!isAnswer && book.showsSeeds && maze.recipe && !maze.recipe->edited)
        parts += QCoreApplication::translate("Worksheet", "seed %1").arg(maze.recipe->seed);
    return parts.join(" · ");
}

std::optional<Solution> answerTo(const Puzzle& puzzle, int index, const ExportProgress& progress)
{
    KnownAnswer& known = *puzzle.answer;
    const std::scoped_lock lock(known.mutex);
    if (!known.wasSought)
        known.solution = solutionFor(*puzzle.level(), {progress.stop});
    known.wasSought = true;
    if (!known.solution)
        progress.note(
            phrase("Book", "Puzzle %1: %2").arg(index + 1).arg(phrase("Export", "No solution was found.")));
    return known.solution;
}

Figure figureIn(const Book& book, int index, bool withSolution, const ExportProgress& progress)
{
    const Puzzle& puzzle = book.puzzles[index];
    if (const Level* level = puzzle.level()) {
        const FigureStyle look{.wall = 0x505050, .route = Qt::black};
        return withSolution ? answerFigureOf(*level, look, answerTo(puzzle, index, progress))
                            : figureOf(*level, look, false, progress);
    }
    Figure figure = figureOf(std::shared_ptr<const Maze>(puzzle.content, puzzle.maze()),
                             {.wall = QColor(withSolution ? 0x909090 : 0x000000),
                              .route = Qt::black,
                              .ends = FigureStyle::Ends::Openings},
                             withSolution, progress);
    if (puzzle.difficulty && !puzzle.maze()->hasTerrain()) // The line says it all.
        figure.answer.clear();
    return figure;
}

QString usualTitleOf(const Book& book)
{
    return std::ranges::any_of(book.puzzles, &Puzzle::level)
               ? QCoreApplication::translate("Worksheet", "Puzzles")
               : QCoreApplication::translate("Worksheet", "Mazes");
}

} // namespace

Worksheet pagesOf(const Book& book)
{
    return {{static_cast<int>(book.puzzles.size()),
             {1, 1},
             std::bind_front(figureIn, std::cref(book)),
             std::bind_front(captionIn, std::cref(book),
                             book.pages.hasTitlePage ? authorOf(book) : std::string())},
            book.pages,
            {book.title.empty() ? usualTitleOf(book) : QString::fromStdString(book.title),
             QString::fromStdString(authorOf(book))}};
}

} // namespace gridwright
