#include "editor/export/book_pages.h"

#include "core/graph/difficulty.h"
#include "core/i18n/translation.h"
#include "editor/export/pdf_export.h"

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
QString captionIn(const Book& book, const std::string& credited, int index)
{
    const Puzzle& puzzle = book.puzzles[index];
    if (const Level* level = puzzle.level())
        return captionOf(*level, index + 1, level->author == credited ? std::string() : level->author);
    const Maze& maze = *puzzle.maze();
    QStringList parts{maze.title.empty()
                          ? QCoreApplication::translate("Worksheet", "Maze %1").arg(index + 1)
                          : QCoreApplication::translate("Worksheet", "%1. %2")
                                .arg(QString::number(index + 1), QString::fromStdString(maze.title))};
    if (book.showsBands && puzzle.difficulty)
        parts += translated(mazeBandOf(*puzzle.difficulty).name);
    if (book.showsSeeds && maze.recipe && !maze.recipe->edited)
        parts += QCoreApplication::translate("Worksheet", "seed %1").arg(maze.recipe->seed);
    return parts.join(" · ");
}

Figure figureIn(const Book& book, int index, bool withSolution, const ExportProgress& progress)
{
    const Puzzle& puzzle = book.puzzles[index];
    if (const Level* level = puzzle.level())
        return figureOf(*level, {.wall = 0x505050, .route = Qt::black}, withSolution, progress);
    Figure figure = figureOf(std::shared_ptr<const Maze>(puzzle.content, puzzle.maze()),
                             {.wall = QColor(withSolution ? 0x909090 : 0x000000),
                              .route = Qt::black,
                              .ends = FigureStyle::Ends::Openings},
                             withSolution, progress);
    if (puzzle.difficulty && !puzzle.maze()->hasTerrain()) // The line says it all.
        figure.answer.clear();
    return figure;
}

} // namespace

QString usualTitleOf(const Book& book)
{
    return std::ranges::any_of(book.puzzles, &Puzzle::level)
               ? QCoreApplication::translate("Worksheet", "Puzzles")
               : QCoreApplication::translate("Worksheet", "Mazes");
}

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
