#include "app/cli/ambiguity.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/import/import.h"

#include <QRegularExpression>

namespace gridwright::cli {
namespace {

// The symbols come from the file, and must stay text when the line is pasted into a shell.
QString shellWordOf(QString word)
{
    static const QRegularExpression plain("\\A[\\w=,.-]+\\z");
    return word.contains(plain) ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

QString optionsFor(const Hints& hints)
{
    QStringList words{"--kind", hints.kind == Kind::Maze ? "maze" : "sokoban"};
    if (hints.cells)
        words << "--cells" << QString::fromStdString(sizeText(*hints.cells));
    for (const Label& label : hints.labels)
        words << "--legend"
              << shellWordOf(
                     QString::fromStdString(std::string(idOf(label.role, *hints.kind)) + '=' + label.symbol));
    return words.join(' ');
}

// The first grid under its likeliest legend, in which the user can find the cells to name.
QStringList sketchOf(const Interpretation& interpretation)
{
    constexpr int largestSketched = 40;
    const SymbolGrid& grid = interpretation.transcript.grids.front();
    QStringList rows;
    if (grid.hasThinWalls() || std::max(grid.size().width, grid.size().height) > largestSketched)
        return rows;
    for (const Point cell : pointsOf(grid.size())) {
        const Role role = interpretation.reading.legend[grid.symbols[cell]];
        if (cell.x == 0)
            rows += QString();
        rows.back() += symbolOf(squareFor(role), role == Role::Outside ? ' ' : '-');
    }
    return rows;
}

} // namespace

void printAmbiguity(const Ambiguous& error)
{
    const Import& import = *error.attempt();
    printProblem(error.message());
    if (const QStringList sketch = sketchOf(import.interpretation); !import.text && !sketch.isEmpty()) {
        printProblem(phrase("Cli", "This is how it looks. Cells count from 0,0 at the top left."));
        std::ranges::for_each(sketch, printDetail);
    }
    printProblem(phrase("Cli", "To settle it, add options like these, with whatever is wrong put right:"));
    for (const Hints& hints : import.settlements())
        printDetail(optionsFor(hints));
}

} // namespace gridwright::cli
