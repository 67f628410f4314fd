#pragma once

#include "editor/export/export_options.h"

#include <QImage>
#include <QPainter>

namespace gridwright {

// A maze or a Sokoban level drawn in lines and fills, which suit pixels, SVG and paper alike. One unit is one
// cell.
struct Figure {
    QSizeF size; // With a margin.
    std::function<void(QPainter&, const ExportProgress&)> paint;
    QString answer = {}; // The solution in words, if it is shown.
    QPointF origin = {}; // Where the board's own coordinates start.
    bool isMaze = false;
    double passageShare = 1; // How much of a cell a pencil can use, against a plain maze.
};

inline constexpr std::size_t mostCellsInFigure = 4'000'000;

// Each is defined in a file of its own. A solution that cannot be found is left out, with a note.
Figure figureOf(std::shared_ptr<const Maze> maze, const FigureStyle& look, bool withSolution,
                const ExportProgress& progress);
Figure figureOf(const Level& level, const FigureStyle& look, bool withSolution,
                const ExportProgress& progress);

// With this solution, or with a line that says that there is none.
Figure answerFigureOf(const Level& level, const FigureStyle& look, const std::optional<Solution>& solution);

// Of a maze, or of a collection's first level. It refers to the content.
Figure figureOf(const Content& content, const ExportOptions& options, const ExportProgress& progress);

// The best one stored, or else one that is found in a few seconds.
std::optional<Solution> solutionFor(const Level& level, const ExportProgress& progress);

// As large as fits, in the middle.
void paintFitted(QPainter& painter, const Figure& figure, const QRectF& room, const ExportProgress& progress);

} // namespace gridwright
