#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"
#include "tests/trials/texts.h"

#include <QPainter>

#include <map>

using namespace gridwright;
using namespace gridwright::test;

namespace picture_endpoints_test {

using namespace drawings;

constexpr int side = 16;
constexpr int margin = 30;

Maze mazeWithRoom(int cells, int room)
{
    Maze maze = generated("kruskal", squareTopology({cells, cells}), 4);
    const Point first{(cells - room) / 2, (cells - room) / 2};
    for (const Point step : pointsOf({room, room})) {
        const CellId cell = maze.topology().cellAt(first + step);
        if (step.x + 1 < room)
            maze.setOpen(cell, rightSide, true);
        if (step.y + 1 < room)
            maze.setOpen(cell, bottomSide, true);
    }
    return maze;
}

// The way in at the top left is its only gap, unless the maze has a goal in its last row.
QImage pageOf(const Maze& maze)
{
    const int extent = side * maze.size().width;
    return drawingOf(maze, QSize(1, 1) * (extent + 2 * margin),
                     QTransform(extent, 0, 0, extent, margin, margin), QPen(Qt::black, 2));
}

void paint(QImage& page, const QRectF& cells, const QColor& colour)
{
    QPainter(&page).fillRect(QTransform(side, 0, 0, side, margin, margin).mapRect(cells), colour);
}

QImage closedPage()
{
    Maze maze = mazeWithRoom(15, 1);
    maze.endpoints.goals.clear();
    QImage page = pageOf(maze);
    paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
    return page;
}

void drawDots(QPainter& painter, QPointF start, QPointF goal, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::green);
    painter.drawEllipse(start, radius, radius);
    painter.setBrush(Qt::red);
    painter.drawEllipse(goal, radius, radius);
}

enum class Sign : std::uint8_t { Arrow, OpenArrow, Triangle, LetterA, LetterT, Diamond, House };

// The sign's top points down if `isDown`. Its middle is at `place`, in cells.
void drawSign(QImage& page, Sign sign, QPointF place, bool isDown)
{
    using Stroke = QList<QPointF>;
    const std::map<Sign, QList<Stroke>> strokes{
        {Sign::Arrow, {Stroke{{0, -9}, {6, 0}, {-6, 0}, {0, -9}}, Stroke{{0, 0}, {0, 9}}}},
        {Sign::OpenArrow, {Stroke{{-6, -2}, {0, -9}, {6, -2}}, Stroke{{0, -9}, {0, 9}}}},
        {Sign::Triangle, {Stroke{{0, -6}, {6, 6}, {-6, 6}, {0, -6}}}},
        {Sign::LetterA, {Stroke{{-6, 9}, {0, -9}, {6, 9}}, Stroke{{-4, 3}, {4, 3}}}},
        {Sign::LetterT, {Stroke{{-6, -9}, {6, -9}}, Stroke{{0, -9}, {0, 9}}}},
        {Sign::Diamond, {Stroke{{0, -9}, {6, 0}, {0, 9}, {-6, 0}, {0, -9}}}},
        {Sign::House, {Stroke{{0, -9}, {6, -2}, {6, 9}, {-6, 9}, {-6, -2}, {0, -9}}}}};
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place * side + QPointF(margin, margin));
    painter.rotate(isDown ? 180 : 0);
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(Qt::black);
    for (const Stroke& stroke : strokes.at(sign)) {
        if (stroke.front() == stroke.back())
            painter.drawPolygon(stroke);
        else
            painter.drawPolyline(stroke);
    }
}

// With a sign before each of its gaps, which are above the top left cell and below the bottom right one.
QImage signedPage(Sign sign, bool isDown)
{
    QImage page = pageOf(mazeWithRoom(15, 1));
    drawSign(page, sign, {0.5, -0.9}, isDown);
    drawSign(page, sign, {14.5, 15.9}, isDown);
    return page;
}

QString endsIn(const QImage& page)
{
    const Maze maze = mazeIn(fileOf(page));
    std::string ends = maze.topology().nameOf(*maze.endpoints.start);
    for (const CellId goal : maze.endpoints.goals)
        ends += ' ' + maze.topology().nameOf(goal);
    return QString::fromStdString(ends);
}

QString noticeAbout(const QImage& page)
{
    return translated(readBytes(fileOf(page)).notice);
}

class PictureEndpointTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void oneGapLeadsToTheRoomInTheMiddle()
    {
        Maze maze = mazeWithRoom(15, 3);
        maze.endpoints.goals.clear();
        QCOMPARE(endsIn(pageOf(maze)), "0,0 7,7");
        VERIFY_HOLDS(noticeAbout(pageOf(maze)), "the middle was taken");
    }

    void oneGapAndNoRoomIsAskedAbout()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QVERIFY(texts::doubtAbout(fileOf(pageOf(maze))));
    }

    void aMicromouseMazeLeadsFromTheBottomLeftToTheMiddle()
    {
        Maze maze = mazeWithRoom(16, 2);
        maze.endpoints.goals.clear();
        const CellId corner = maze.topology().cellAt({0, 15});
        maze.setOpen(corner, rightSide, false);
        maze.setOpen(corner, portOf(Direction::Up), true);
        QImage page = pageOf(maze);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        QCOMPARE(endsIn(page), "0,15 7,7 8,7 7,8 8,8");
        VERIFY_HOLDS(noticeAbout(page), "micromouse");
    }

    void aCorridorAllRoundAMicromouseMazeIsNoMargin()
    {
        Maze maze = mazeWithRoom(16, 2);
        maze.endpoints.goals.clear();
        const auto setOpen = [&](Point cell, Port port, bool isOpen) {
            maze.setOpen(maze.topology().cellAt(cell), port, isOpen);
        };
        for (int along = 0; along < 15; ++along) {
            for (const int edge : {0, 15}) {
                setOpen({along, edge}, rightSide, true);
                setOpen({edge, along}, bottomSide, true);
            }
        }
        for (int along = 1; along < 15; ++along) {
            for (const int edge : {0, 14}) {
                setOpen({along, edge}, bottomSide, along == 3);
                setOpen({edge, along}, rightSide, false);
            }
        }
        setOpen({0, 15}, rightSide, false);
        QImage page = pageOf(maze);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        QCOMPARE(endsIn(page), "0,15 7,7 8,7 7,8 8,8");
    }

    void twoPaleGreyCellsAreMarks()
    {
        QImage page = closedPage();
        for (const QPointF cell : {QPointF(9, 2), QPointF(4, 12)})
            paint(page, {cell + QPointF(0.07, 0.07), QSizeF(0.87, 0.87)}, QColor(200, 200, 200));
        QCOMPARE(endsIn(page), "9,2 4,12");
    }

    void aTrailShowsWhichMarkIsThePlayer()
    {
        Maze maze = mazeWithRoom(15, 1);
        Recorder silent;
        const auto route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        QImage page = closedPage();
        const auto fill = [&](CellId cell, const QColor& colour) {
            const auto [x, y] = maze.topology().pointOf(cell);
            paint(page, {x + 0.07, y + 0.07, 0.87, 0.87}, colour);
        };
        for (const CellId cell : route | std::views::take(9))
            fill(cell, QColor(150, 150, 255));
        fill(route[9], Qt::red);
        fill(route.back(), Qt::green);
        QCOMPARE(endsIn(page), QString::fromStdString(maze.topology().nameOf(route[9])) + " 14,14");
        VERIFY_HOLDS(noticeAbout(page), "which is the start");
    }

    void aWordInTheRoomIsOneMark()
    {
        Maze maze = mazeWithRoom(31, 7);
        maze.endpoints.goals.clear();
        QImage page = pageOf(maze);
        paint(page, {14.2, 15.35, 2.6, 0.3}, Qt::darkCyan);
        QCOMPARE(endsIn(page), "0,0 15,15");
    }

    void aThirdGapIntoANookIsIgnored()
    {
        Maze maze = mazeWithRoom(15, 1);
        const CellId nook = maze.topology().cellAt({0, 6});
        for (const Point cell : {Point{1, 5}, Point{1, 6}}) // The way goes round it.
            maze.setOpen(maze.topology().cellAt(cell), bottomSide, true);
        for (const int y : {5, 6, 7})
            maze.setOpen(maze.topology().cellAt({0, y}), rightSide, y != 6);
        maze.setOpen(nook, bottomSide, false);
        maze.setOpen(nook, portOf(Direction::Up), false);
        QImage page = pageOf(maze);
        paint(page, {-0.2, 6.07, 0.4, 0.86}, Qt::white);
        QCOMPARE(endsIn(page), "0,0 14,14");
    }

    void aRouteThatCoversTheOuterWallMakesNoGap()
    {
        Maze maze = mazeWithRoom(21, 5);
        maze.endpoints.goals.clear();
        QImage page = pageOf(maze);
        paint(page, {-0.1, 6, 0.5, 10}, Qt::red);
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void aCaptionThatNearsTheWallPointsAtNothing()
    {
        QImage page = pageOf(generated("kruskal", squareTopology({12, 12}), 4));
        paint(page, {0, -0.06, 12, 0.12}, Qt::black);
        paint(page, {0, 11.94, 12, 0.12}, Qt::black);
        for (const double column : {3.2, 8.2})
            paint(page, {column, -0.9, 0.6, 0.6}, Qt::black);
        QCOMPARE(endsIn(page), "0,0 11,11");
    }

    void aRouteInTheColourOfTheWallsShowsTheEnds()
    {
        Maze maze = generated("kruskal", squareTopology({12, 12}), 4);
        maze.endpoints = {maze.topology().cellAt({2, 3}), {maze.topology().cellAt({9, 8})}};
        QImage page = pageOf(generated("kruskal", squareTopology({12, 12}), 4));
        paint(page, {0, -0.06, 12, 0.12}, Qt::black);
        paint(page, {0, 11.94, 12, 0.12}, Qt::black);
        Recorder silent;
        for (const CellId cell : findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route) {
            const Point at = maze.topology().pointOf(cell);
            paint(page, {at.x + 0.35, at.y + 0.35, 0.3, 0.3}, Qt::black);
        }
        QCOMPARE(endsIn(page), "2,3 9,8");
    }

    void aGreyDotBesideAnUnfinishedTrailIsNoStart()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals = {maze.topology().cellAt({6, 6})};
        QImage page = pageOf(maze);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        paint(page, {14.2, 14.2, 0.6, 0.6}, Qt::red);
        paint(page, {6.3, 6.3, 0.4, 0.4}, Qt::darkGray);
        QCOMPARE(endsIn(page), "6,6 14,14");
        Recorder silent;
        const auto trail = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        for (const CellId cell : std::span(trail).first(trail.size() - 1)) {
            const Point at = maze.topology().pointOf(cell);
            paint(page, {at.x + 0.3, at.y + 0.3, 0.4, 0.4}, Qt::blue);
        }
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void marksThatDoNotSayWhichIsWhichRunFromTheTopLeft()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QImage page = pageOf(maze);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        paint(page, {2.3, 1.3, 0.4, 0.4}, Qt::black);
        paint(page, {12.2, 13.2, 0.6, 0.6}, Qt::blue);
        QCOMPARE(endsIn(page), "2,1 12,13");
    }

    void aWhiteDotOnGreyFloorIsNotOverlooked()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QImage page = drawingOf(maze, {300, 300}, QTransform(240, 0, 0, 240, margin, margin),
                                QPen(Qt::black, 2), Qt::darkGray);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        QCOMPARE(endsIn(page), "0,0 14,14");
        paint(page, {5.3, 8.3, 0.4, 0.4}, Qt::white);
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void aStartThatOnlyOneColourSuggestsIsAnnounced()
    {
        QImage page = pageOf(mazeWithRoom(15, 1));
        paint(page, {0.2, 0.2, 0.6, 0.6}, Qt::blue);
        paint(page, {14.2, 14.2, 0.6, 0.6}, Qt::green);
        VERIFY_HOLDS(noticeAbout(page), "do not say which is the start, so 14,14 was taken");
        paint(page, {6.25, 7.25, 0.5, 0.5}, Qt::black);
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void twoPointersShowTheEndsOfAClosedMaze()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QImage page = pageOf(maze);
        paint(page, {0, -1.0 / side, 1, 2.0 / side}, Qt::black);
        paint(page, {4.3, -1.2, 0.4, 1.2}, Qt::black);
        QCOMPARE(endsIn(page), "0,0 14,14"); // One alone may be anything.
        paint(page, {15, 9.3, 1.2, 0.4}, Qt::black);
        QCOMPARE(endsIn(page), "4,0 14,9");
    }

    void arrowsShowWhichGapIsTheWayIn()
    {
        for (const Sign sign : {Sign::Arrow, Sign::OpenArrow, Sign::Triangle}) {
            QCOMPARE(endsIn(signedPage(sign, true)), "0,0 14,14");
            QCOMPARE(endsIn(signedPage(sign, false)), "14,14 0,0");
            QCOMPARE(endsIn(signedPage(sign, true).transformed(QTransform().rotate(90))), "14,0 0,14");
            QCOMPARE(endsIn(signedPage(sign, false).transformed(QTransform().rotate(90))), "0,14 14,0");
        }
    }

    void otherSignsAtTheGapsPointNowhere()
    {
        for (const Sign sign : {Sign::LetterA, Sign::LetterT, Sign::Diamond, Sign::House}) {
            QCOMPARE(endsIn(signedPage(sign, true)), "0,0 14,14");
            QCOMPARE(endsIn(signedPage(sign, false)), "0,0 14,14");
        }
    }

    void aRedMarkAtOneOfTwoGapsIsTheWayOut()
    {
        const auto endsWith = [](const QColor& colour) {
            QImage page = pageOf(mazeWithRoom(15, 1));
            paint(page, {0.25, 0.25, 0.5, 0.5}, colour);
            return endsIn(page);
        };
        QCOMPARE(endsWith(Qt::red), "14,14 0,0");
        QCOMPARE(endsWith(Qt::green), "0,0 14,14");
        QCOMPARE(endsWith(Qt::blue), "0,0 14,14");
    }

    void aSmudgeOnAWallIsNoGoal()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QImage page = pageOf(maze);
        paint(page, {14.4, 8.4, 0.6, 0.2}, Qt::black);
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void aMarkMayHaveTheHueOfTheWalls()
    {
        Maze maze = mazeWithRoom(15, 1);
        maze.endpoints.goals.clear();
        QImage page = drawingOf(maze, {300, 300}, QTransform(240, 0, 0, 240, margin, margin),
                                QPen(QColor(139, 0, 0), 3));
        paint(page, {0, -1.5 / side, 1, 3.0 / side}, QColor(139, 0, 0));
        paint(page, {3.1, 4.1, 0.8, 0.8}, Qt::green);
        paint(page, {9.1, 11.1, 0.8, 0.8}, QColor(244, 67, 54));
        QCOMPARE(endsIn(page), "3,4 9,11");
    }

    void aWallBesideAFilledMarkOutlastsJpeg()
    {
        for (int seed = 0; seed < 6; ++seed) {
            Maze maze = generated("backtracker", squareTopology({10, 8}), seed);
            maze.recipe.reset();
            QImage page =
                drawingOf(maze, {301, 241}, QTransform(300, 0, 0, 240, 0.5, 0.5), QPen(Qt::black, 1));
            QPainter(&page).fillRect(1, 1, 29, 29, Qt::green);
            QPainter(&page).fillRect(271, 211, 29, 29, Qt::red);
            QVERIFY2(mazeIn(fileOf(page, "jpg")) == maze, QByteArray::number(seed));
        }
    }

    void dotsMayHaveTheColourOfTheTiles()
    {
        const QImage tiles = pixelsOf(toTiles(mazeWithRoom(7, 1)), 0);
        QImage page = tiles.scaled(tiles.size() * 20);
        QPainter painter(&page);
        painter.setBrush(Qt::black);
        for (const QPoint middle : {QPoint(70, 110), QPoint(230, 190)})
            painter.drawEllipse(middle, 8, 8);
        painter.end();
        QCOMPARE(endsIn(page), "3,5 11,9");
    }

    void smallDrawingsInLargeCellsAreNotOverlooked()
    {
        Maze maze = generated("kruskal", squareTopology({5, 5}), 2, {{"braid", 0.5}});
        maze.endpoints.goals.clear();
        QImage page = drawingOf(maze, {620, 620}, QTransform(600, 0, 0, 600, 10, 10), QPen(Qt::black, 3));
        QPainter painter(&page);
        painter.fillRect(10, 9, 120, 3, Qt::black);
        painter.fillRect(410, 50, 40, 40, Qt::blue);
        painter.fillRect(530, 290, 40, 40, Qt::cyan);
        for (const Point stripe : pointsOf({22, 2})) // Off the middle of its cell.
            painter.fillRect(146 + 4 * stripe.x, 504 + 80 * stripe.y, 2, 12, Qt::magenta);
        painter.end();
        QVERIFY(texts::doubtAbout(fileOf(page)));
    }

    void twoDotsAmongLightWallsAreNoLevel()
    {
        const QString rows = "############|#....#.....#|#..#...##..#|#.#.#..#...#|#..#.#...#.#|#.##.....#.#|#"
                             "....#.#...#|############";
        QImage page = flatTilesOf(rows, {{'#', 0x0000ff}, {'.', 0}}, 14);
        QPainter painter(&page);
        drawDots(painter, {35, 21}, {119, 91}, 5);
        painter.end();
        QCOMPARE(endsIn(page), "2,1 8,6");
    }

    void twoDotsInAWalledFieldAreNoLevel()
    {
        const QString rows = "############|#....#.....#|#..#...##..#|#.#....#...#|#....#...#.#|#.##.....#.#|#"
                             "....#.#...#|############";
        QImage page = flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}}, 24);
        QPainter painter(&page);
        drawDots(painter, {60, 36}, {84, 108}, 7);
        painter.end();
        QCOMPARE(endsIn(page), "2,1 3,4");
    }

    void aRoughSketchLeadsFromDotToDot()
    {
        QImage page(500, 360, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawPolygon(QPolygon({{30, 40}, {260, 15}, {470, 60}, {440, 330}, {60, 310}}));
        painter.drawLine(170, 25, 230, 250);
        drawDots(painter, {90.5, 80.5}, {390.5, 100.5}, 6);
        painter.end();
        VERIFY_HOLDS(noticeAbout(page), "no square grid");
        // Round the end of the stroke: 300 across, 173 down and 153 up.
        const int moves = texts::answerFor(readBytes(fileOf(page)).content).section(' ', -1).toInt();
        QVERIFY2(std::abs(moves - 626) <= 6, QByteArray::number(moves));
    }

    void smallDotsInLargeCellsAreMarks()
    {
        Maze maze = mazeWithRoom(10, 1);
        maze.endpoints.goals.clear();
        QImage page = drawingOf(maze, {520, 520}, QTransform(500, 0, 0, 500, 10, 10), QPen(Qt::black, 2));
        QPainter painter(&page);
        painter.fillRect(10, 9, 50, 2, Qt::black);
        painter.fillRect(82, 382, 6, 6, Qt::black);
        painter.fillRect(332, 232, 6, 6, Qt::black);
        painter.end();
        QCOMPARE(endsIn(page), "1,7 6,4");
    }
};

REGISTER_TEST(PictureEndpointTest)

} // namespace picture_endpoints_test

#include "picture_endpoints_test.moc"
