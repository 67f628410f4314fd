#include "core/base/rectangle.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace thin_wall_pictures_test {

using namespace drawings;

QTransform onto(const QPolygonF& corners)
{
    QTransform transform;
    QTransform::squareToQuad(corners, transform);
    return transform;
}

std::vector<Point> routeThrough(const Maze& maze)
{
    Recorder silent;
    std::vector<Point> route;
    for (const CellId cell : findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route)
        route.push_back(maze.topology().pointOf(cell));
    return route;
}

// With cells of `side` pixels, and a margin of 20.
QImage pageOf(const Maze& maze, int side, const QPen& pen, const QBrush& paper = Qt::white)
{
    const QSize size = QSize(maze.size().width, maze.size().height) * side;
    return drawingOf(maze, size + QSize(40, 40), QTransform(size.width(), 0, 0, size.height(), 20, 20), pen,
                     paper);
}

QPoint middleOf(Point cell, int side)
{
    return {20 + side * cell.x + side / 2, 20 + side * cell.y + side / 2};
}

Maze mazeOfSize(Size size)
{
    Maze maze = generated("kruskal", squareTopology(size), 5);
    maze.recipe.reset();
    return maze;
}

class ThinWallPictureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void captionsArrowsAndFramesAreNoPartOfIt()
    {
        QImage page = plainDrawing();
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawRect(5, 5, 389, 319);
        painter.drawLines(QList<QLine>{{76, 12, 76, 44}, {70, 36, 76, 44}, {82, 36, 76, 44}});
        for (int letter = 0; letter < 14; ++letter)
            painter.drawEllipse(80 + 17 * letter, 290, 10, 14);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == someMaze());
    }

    void aWideBlankMarginIsCutOff()
    {
        QImage page =
            drawingOf(someMaze(), {330, 380}, QTransform(270, 0, 0, 210, 30, 140), QPen(Qt::black, 3));
        QPainter painter(&page);
        painter.fillRect(164, 20, 2, 120,
                         Qt::black); // It touches the wall, and adds four rows to the figure.
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == someMaze());
    }

    void aDarkMarkThatFillsItsCellIsNoWall()
    {
        Maze maze = generated("kruskal", squareTopology({60, 60}), 5);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {641, 641}, QTransform(600, 0, 0, 600, 20.5, 20.5), QPen(Qt::black, 1));
        QPainter painter(&page);
        painter.fillRect(21, 21, 9, 9, Qt::blue);
        painter.fillRect(611, 611, 9, 9, Qt::red);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void wallsMayShadeIntoAnotherColour()
    {
        QLinearGradient ink(60, 40, 353, 268);
        ink.setStops({{0, QColor(230, 30, 120)}, {0.5, QColor(220, 140, 90)}, {1, QColor(120, 240, 90)}});
        const QTransform place(293, 0, 0, 228, 60, 40);
        QVERIFY(mazeIn(fileOf(drawingOf(someMaze(), {400, 330}, place, QPen(ink, 6), Qt::black))) ==
                someMaze());
    }

    void aFloorMayShadeIntoAnotherColour()
    {
        QLinearGradient floor(60, 40, 353, 268);
        floor.setStops({{0, QColor(255, 235, 170)}, {1, QColor(170, 235, 255)}});
        const QTransform place(293, 0, 0, 228, 60, 40);
        QVERIFY(mazeIn(fileOf(drawingOf(someMaze(), {400, 330}, place, QPen(Qt::black, 3), floor))) ==
                someMaze());
    }

    void aWorksheetMayHaveADrawingInANotchOfItsMaze()
    {
        // The way out of one maze is the way into the next.
        QImage page =
            drawingOf(someMaze(), {470, 400}, QTransform(225, 0, 0, 175, 20, 20), QPen(Qt::black, 3));
        QPainter painter(&page);
        painter.setCompositionMode(QPainter::CompositionMode_Darken);
        painter.drawImage(
            0, 0,
            drawingOf(someMaze(), page.size(), QTransform(225, 0, 0, 175, 220, 195), QPen(Qt::black, 3)));
        painter.end();
        const Maze notched = mazeIn(fileOf(page));
        QVERIFY(notched.size() == Size(17, 14));
        painter.begin(&page);
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygon(QList<QPoint>{{290, 160}, {350, 30}, {420, 160}}));
        painter.setPen(QPen(Qt::black, 5));
        for (int post = 0; post < 6; ++post) // A fence.
            painter.drawLines(QList<QLine>{{30 + 23 * post, 250, 30 + 23 * post, 350},
                                           {20, 270 + 13 * post, 160, 270 + 13 * post}});
        painter.fillRect(340, 90, 22, 40, Qt::yellow);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == notched);
    }

    void aPhotographMayBeAskewAndUnevenlyLit()
    {
        QLinearGradient light(0, 0, 1800, 1200);
        light.setStops({{0, QColor(235, 228, 215)}, {1, QColor(95, 88, 80)}});
        const QTransform place = onto(QList<QPointF>{{420, 260}, {1390, 180}, {1540, 1040}, {330, 980}});
        QVERIFY(mazeIn(fileOf(drawingOf(someMaze(), {1800, 1200}, place, QPen(QColor(40, 38, 36), 9), light),
                              "jpg")) == someMaze());
    }

    void lightLinesOnAClearGroundAreSeen()
    {
        QImage lines(plainDrawing().size(), QImage::Format_ARGB32);
        lines.fill(Qt::white);
        QImage opacity = plainDrawing();
        opacity.invertPixels();
        lines.setAlphaChannel(opacity);
        QVERIFY(mazeIn(fileOf(lines)) == someMaze());
    }

    void aHairlineRoundThePictureClosesNoGap()
    {
        Maze maze = someMaze();
        QImage page = drawingOf(maze, {372, 292}, QTransform(360, 0, 0, 280, 6, 6), QPen(Qt::black, 12));
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 4)); // Half of it shows.
        painter.drawRect(page.rect());
        painter.fillRect(178, 138, 16, 16, Qt::red);
        painter.fillRect(326, 280, 46, 12, Qt::black);
        painter.end();
        maze.endpoints.goals = {maze.topology().cellAt({4, 3})};
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void wallsMayBeOutlines()
    {
        const QTransform place(540, 0, 0, 420, 50, 40);
        for (const int width : {14, 22}) {
            QImage page = drawingOf(someMaze(), {640, 500}, place, QPen(Qt::black, width));
            QPainter painter(&page);
            painter.setCompositionMode(QPainter::CompositionMode_Lighten);
            painter.drawImage(
                0, 0, drawingOf(someMaze(), page.size(), place, QPen(Qt::white, width - 4), Qt::black));
            painter.end();
            QVERIFY(mazeIn(fileOf(page)) == someMaze());
        }
    }

    void labelsInTheCellsMakeNoFinerGrid()
    {
        QImage page =
            drawingOf(someMaze(), {640, 500}, QTransform(540, 0, 0, 420, 50, 40), QPen(Qt::black, 3));
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 2));
        for (const Point at : pointsOf(someMaze().size())) {
            const QPoint middle(80 + 60 * at.x, 70 + 60 * at.y);
            painter.drawLine(middle - QPoint(0, 7), middle + QPoint(0, 7));
            painter.drawLine(middle - QPoint(7, 0), middle + QPoint(7, 0));
        }
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == someMaze());
    }

    void notesInPencilAreNoWalls()
    {
        QImage page =
            drawingOf(someMaze(), {640, 500}, QTransform(540, 0, 0, 420, 50, 40), QPen(Qt::black, 16));
        QPainter painter(&page);
        painter.setPen(QPen(QColor(50, 50, 50), 3));
        painter.drawLines(QList<QLine>{{290, 60, 290, 440},
                                       {80, 220, 560, 220},
                                       {130, 120, 150, 140},
                                       {490, 360, 510, 380},
                                       {370, 380, 390, 360}});
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == someMaze());
    }

    void aRouteAcrossTheOpeningsOfASmallMazeIsNoWall()
    {
        const Maze maze = mazeOfSize({6, 6});
        QImage page = pageOf(maze, 60, QPen(Qt::black, 12));
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawLines(QList<QLine>{{30, 200, 370, 200}, {140, 30, 140, 370}});
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void theTrailOfASearchMakesNoFinerGrid()
    {
        Maze maze = generated("backtracker", squareTopology({12, 10}), 5);
        maze.recipe.reset();
        QImage page = pageOf(maze, 40, QPen(Qt::black, 2), QColor(217, 217, 217));
        QPainter painter(&page);
        painter.setPen(QPen(QColor(128, 128, 128), 2));
        for (const Point at : pointsOf({12, 9})) {
            for (const Direction side : {Direction::Right, Direction::Down}) {
                if (maze.isOpen(maze.topology().cellAt(at), portOf(side)))
                    painter.drawLine(middleOf(at, 40), middleOf(at + side, 40));
            }
        }
        QPolygon route;
        for (const Point at : routeThrough(maze))
            route << middleOf(at, 40);
        painter.setPen(QPen(Qt::red, 2));
        painter.drawPolyline(route);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void aHairlineInLargeCellsIsARoute()
    {
        Maze maze = someMaze();
        QImage page = pageOf(maze, 100, QPen(Qt::black, 4));
        maze.endpoints = {maze.topology().cellAt({2, 1}), {maze.topology().cellAt({6, 5})}};
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 4));
        painter.drawRect(20, 20, 900, 700);
        painter.setPen(QPen(Qt::red, 1));
        QPolygon line;
        for (const Point at : routeThrough(maze))
            line << middleOf(at, 100);
        painter.drawPolyline(line);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void paintedCellsThatAreWalledInAreSolid()
    {
        Maze maze(squareTopology({12, 12}), WallStyle::Thin);
        const Maze lanes = mazeOfSize(maze.size());
        for (const Point at : pointsOf(maze.size())) {
            const CellId cell = maze.topology().cellAt(at);
            for (const Port side : {rightSide, bottomSide}) { // The lanes round the blocks stay open.
                if (!Rectangle{{2, 4}, {8, 3}}.contains(at) && !lanes.isOpen(cell, side))
                    maze.setOpen(cell, side, false);
            }
        }
        maze.endpoints = lanes.endpoints;
        QImage paper(520, 520, QImage::Format_RGB32);
        paper.fill(Qt::black);
        for (int x = 3; x < 9; ++x) {
            QPainter(&paper).fillRect(26 + 40 * x, 226, 28, 28, QColor(230, 200, 60));
            for (const Direction side : allDirections)
                maze.setOpen(maze.topology().cellAt({x, 5}), portOf(side), false);
        }
        const Maze read = mazeIn(fileOf(pageOf(maze, 40, QPen(QColor(170, 140, 255), 4), paper)));
        QCOMPARE(std::ranges::count(read.tiles(), Tile::Solid), 6);
        QVERIFY(routeThrough(read) == routeThrough(maze));
    }

    void aWallThatAMarkMayHideIsAskedAbout()
    {
        const Maze maze = mazeOfSize({20, 20});
        QImage page = pageOf(maze, 24, QPen(Qt::black, 2));
        int x = 8;
        while (maze.isOpen(maze.topology().cellAt({x, 9}), rightSide))
            ++x;
        QPainter painter(&page);
        painter.fillRect(QRect(middleOf({x, 9}, 24) - QPoint(10, 11), QSize(44, 22)), Qt::red);
        painter.fillRect(QRect(middleOf({2, 2}, 24) - QPoint(8, 8), QSize(16, 16)), Qt::green);
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "Some walls are faint");
    }

    void wallsFainterThanTheRestAreAskedAbout()
    {
        Maze strong = someMaze();
        for (const Point at : pointsOf({8, 2}))
            strong.setOpen(strong.topology().cellAt(at), rightSide,
                           at.x % 3 == 1 || strong.isOpen(strong.topology().cellAt(at), rightSide));
        QImage page = pageOf(strong, 40, QPen(Qt::black, 6));
        QPainter painter(&page);
        painter.setCompositionMode(QPainter::CompositionMode_Darken);
        painter.drawImage(0, 0, pageOf(someMaze(), 40, QPen(QColor(185, 185, 185), 2)));
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "Some walls are faint");
    }

    void aWordInTwoColoursIsNotBothEnds()
    {
        const Maze maze = mazeOfSize({16, 16});
        QImage page = pageOf(maze, 24, QPen(Qt::black, 2));
        QPainter painter(&page);
        painter.fillRect(20 + 15 * 24, 19 + 16 * 24, 24, 2, Qt::black); // It leaves one gap.
        painter.fillRect(QRect(middleOf({7, 8}, 24) - QPoint(4, 4), QSize(8, 8)), Qt::red);
        painter.fillRect(QRect(middleOf({9, 8}, 24) - QPoint(4, 4), QSize(8, 8)), QColor(190, 60, 170));
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "which marks are the start and the goal");
    }

    void aLabelBesideARouteIsNotBothEnds()
    {
        const Maze maze = mazeOfSize({16, 16});
        const std::vector<Point> route = routeThrough(maze);
        QImage page = pageOf(maze, 24, QPen(Qt::black, 2));
        QPainter painter(&page);
        const auto mark = [&](Point cell, QColor colour) {
            painter.fillRect(QRect(middleOf(cell, 24) - QPoint(6, 6), QSize(12, 12)), colour);
        };
        for (const Point at : route | std::views::take(10))
            mark(at, Qt::blue);
        mark({12, 12}, Qt::green);
        mark({13, 12}, Qt::red);
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "which marks are the start and the goal");
    }

    void aFewLinesKeepToSquareCells()
    {
        QImage page(620, 620, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 16));
        painter.translate(22, 22);
        // Across, there are lines only at the top, at the bottom, and a quarter of the way down.
        for (const QLine line :
             {QLine(0, 0, 1, 0), QLine(2, 0, 4, 0), QLine(0, 4, 2, 4), QLine(3, 4, 4, 4), QLine(3, 1, 4, 1),
              QLine(0, 0, 0, 4), QLine(4, 0, 4, 4), QLine(1, 0, 1, 3), QLine(2, 1, 2, 4), QLine(3, 2, 3, 4)})
            painter.drawLine(line.p1() * 144, line.p2() * 144);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)).size() == Size(4, 4));
    }

    void aRouteMayShowOnlyInScraps()
    {
        QImage page = plainDrawing();
        QPainter painter(&page);
        for (const Point at : {Point{2, 1}, Point{4, 3}, Point{6, 4}})
            painter.fillRect(72 + 33 * at.x, 52 + 33 * at.y, 8, 8, Qt::blue);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == someMaze());
    }

    void twoLikeSpotsAwayFromTheGapsAreAskedAbout()
    {
        QImage page = plainDrawing();
        QPainter painter(&page);
        for (const Point at : {Point{3, 2}, Point{5, 4}})
            painter.fillRect(70 + 33 * at.x, 50 + 33 * at.y, 12, 12, Qt::magenta);
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "which marks are the start and the goal");
    }

    void aMazeThatHasLostACornerIsAskedAbout()
    {
        const QTransform place = QTransform(360, 0, 0, 280, -180, -140) * QTransform().rotate(25) *
                                 QTransform::fromTranslate(240, 165);
        QImage page = drawingOf(someMaze(), {480, 330}, place, QPen(Qt::black, 4));
        QPainter painter(&page);
        painter.fillRect(QRectF(place.map(QPointF(0.27, 0.5)) - QPointF(7, 7), QSizeF(14, 14)), Qt::green);
        painter.fillRect(QRectF(place.map(QPointF(0.72, 0.5)) - QPointF(7, 7), QSizeF(14, 14)), Qt::red);
        painter.end();
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "runs over the edge");
    }

    void aFilledCellIsSolidAmongWallsOfAnotherColour()
    {
        Maze maze = someMaze();
        for (const int x : {1, 3, 5}) // With loops, it is not its own proof.
            maze.setOpen(maze.topology().cellAt({x, 3}), rightSide, true);
        QImage paper(400, 330, QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).fillRect(180, 140, 40, 40, QColor(70, 80, 100));
        const QPen red(QColor(220, 40, 40), 4);
        const Maze read =
            mazeIn(fileOf(drawingOf(maze, paper.size(), QTransform(360, 0, 0, 280, 20, 20), red, paper)));
        QCOMPARE(read.tiles()[read.topology().cellAt({4, 3})], Tile::Solid);
    }

    void aMazeDrawnWithAWallTooManyIsUnsolvable()
    {
        Maze maze = someMaze();
        Recorder silent;
        const auto route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        for (const Direction side : allDirections) {
            if (maze.topology().pointOf(route[5]) + side == maze.topology().pointOf(route[6]))
                maze.setOpen(route[5], portOf(side), false);
        }
        const Maze read = mazeIn(
            fileOf(drawingOf(maze, {400, 330}, QTransform(293, 0, 0, 228, 60, 40), QPen(Qt::black, 3))));
        QVERIFY(read == maze);
        QCOMPARE(findRoute(read, withId(pathfinders(), "bfs"), {}, silent).verdict, Verdict::Unsolvable);
    }
};

REGISTER_TEST(ThinWallPictureTest)

} // namespace thin_wall_pictures_test

#include "thin_wall_pictures_test.moc"
