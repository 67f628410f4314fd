#include "core/base/error.h"
#include "core/checker/checker.h"
#include "core/i18n/translation.h"
#include "editor/export/figure.h"
#include "editor/render/raster.h"
#include "editor/render/sokoban_painter.h"
#include "editor/render/sprites.h"

#include <QPaintEngine>

#include <map>

namespace gridwright {

namespace {

constexpr double levelMargin = 0.5;

QPointF centreOf(Point point)
{
    return {point.x + 0.5, point.y + 0.5};
}

// Where each box goes, from where it starts.
std::vector<QPolygonF> boxPathsOf(const Board& board, const Solution& solution)
{
    std::map<Point, QPolygonF> paths; // By the square that the box is on.
    Game game(board);
    for (const Move move : solution.moves) {
        game.move(move.direction);
        if (!move.push)
            continue;
        auto known = paths.extract(game.player());
        const Point box = game.player() + move.direction;
        paths[box] = (known ? std::move(known.mapped()) : QPolygonF({centreOf(game.player())}))
                     << centreOf(box);
    }
    const auto lines = paths | std::views::values;
    return {lines.begin(), lines.end()};
}

void paintArrow(QPainter& painter, QPolygonF line, const QColor& colour)
{
    const QPointF tip = line.last();
    const QPointF back = line.at(line.size() - 2) - tip;
    const QPointF across(-back.y(), back.x());
    line.last() += 0.2 * back;
    painter.setPen(QPen(colour, 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip - 0.08 * back, tip + 0.28 * back + 0.18 * across, tip + 0.28 * back - 0.18 * across}));
}

void paintSquares(QPainter& painter, const Board& board, const FigureStyle& look,
                  const ExportProgress& progress)
{
    const Grid<bool> interior = interiorOf(board);
    const QPen gridLine(QColor(mixed(look.floor.rgb(), look.wall.rgb(), 40)), 0.03);
    for (const bool isWallPass : {false, true}) {
        for (const Point point : pointsOf(board.size())) {
            if (point.x == 0)
                progress.reach(point.y + (isWallPass ? board.size().height : 0), 2 * board.size().height);
            if (isWallPass ? board[point].wall : interior[point]) {
                painter.setPen(isWallPass ? QPen(look.wall, 0.03, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin)
                                          : gridLine);
                painter.setBrush(isWallPass ? look.wall : look.floor);
                painter.drawRect(QRectF(point.x, point.y, 1, 1));
            }
        }
    }
}

void paintPieces(QPainter& painter, const Board& board, const ExportProgress& progress)
{
    for (const Point point : pointsOf(board.size())) {
        const Square square = board[point];
        const QRectF place(point.x, point.y, 1, 1);
        if (progress.stop.stop_requested())
            throw Cancelled();
        if (square.box)
            paintArt(painter, square.goal ? Art::BoxOnGoal : Art::Box, place);
        else if (square.goal)
            paintArt(painter, Art::Goal, place);
        if (square.player)
            paintArt(painter, Art::Player, place);
    }
}

// Skins are made of pixels, so on paper and in SVG this is a bitmap.
void paintLikeEditor(QPainter& painter, const Board& board, const FigureStyle& look)
{
    const auto [width, height] = board.size();
    const bool hasPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const int side = hasPixels ? std::max(1, qRound(painter.transform().m11()))
                               : std::clamp(4000 / std::max(width, height), 4, 96);
    const PixelArea area{QRect(0, 0, width * side, height * side), 1.0 * side, lightTheme()};
    QImage image(area.pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw Error(outOfMemory());
    image.fill(Qt::transparent);
    SokobanPainter editor;
    editor.show(board, look.skin);
    editor.paintGround(image, area);
    QPainter pieces(&image);
    editor.paintPieces(pieces, area);
    pieces.end();
    painter.drawImage(QRectF(0, 0, width, height), image);
}

Figure figureOfBoard(const Board& board, const FigureStyle& look, const std::vector<QPolygonF>& paths)
{
    const auto paint = [board, look, paths](QPainter& painter, const ExportProgress& painting) {
        painter.translate(levelMargin, levelMargin);
        if (look.isLikeEditor) {
            painting.reach(0, 1);
            paintLikeEditor(painter, board, look);
        } else {
            paintSquares(painter, board, look, painting);
            paintPieces(painter, board, painting);
        }
        for (const QPolygonF& path : paths)
            paintArrow(painter, path, look.route);
        painter.translate(-levelMargin, -levelMargin);
    };
    return {QSizeF(board.size().width + 2 * levelMargin, board.size().height + 2 * levelMargin), paint};
}

} // namespace

std::optional<Solution> solutionFor(const Level& level, const ExportProgress& progress)
{
    if (auto stored = bestSolutionOf(level, Objective::FewestPushes))
        return stored;
    CheckResult result = checkLevel(level.board, {.limits = {Seconds(10)}, .stop = progress.stop});
    if (progress.stop.stop_requested())
        throw Cancelled();
    if (result.verdict == Verdict::Solved)
        return std::move(result.solution);
    const Message cause = phrase("Export", "No solution is shown. %1").arg(result.reason.text);
    progress.note(level.title.empty() ? cause : phrase("Export", "%1: %2").arg(level.title).arg(cause));
    return std::nullopt;
}

Figure figureOf(const Level& level, const FigureStyle& look, bool withSolution,
                const ExportProgress& progress)
{
    return withSolution ? answerFigureOf(level, look, solutionFor(level, progress))
                        : figureOfBoard(level.board, look, {});
}

Figure answerFigureOf(const Level& level, const FigureStyle& look, const std::optional<Solution>& solution)
{
    Figure figure = figureOfBoard(level.board, look,
                                  solution ? boxPathsOf(level.board, *solution) : std::vector<QPolygonF>());
    figure.answer =
        translated(solution ? phrase("Export", "%1: %2").arg(countsOf(*solution)).arg(lurdOf(solution->moves))
                            : phrase("Export", "No solution was found."));
    return figure;
}

} // namespace gridwright
