#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace pixel_mazes_test {

using namespace drawings;

class PixelMazeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aRouteDrawnInPixelsIsFloor()
    {
        const Maze maze = toTiles(generated("backtracker", squareTopology({20, 20}), 1));
        Recorder silent;
        const auto route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        for (const QRgb wall : {0x000000U, 0x076296U}) {
            QImage picture = pixelsOf(maze, wall);
            for (const CellId cell : route)
                picture.setPixelColor(maze.topology().pointOf(cell).x, maze.topology().pointOf(cell).y,
                                      0x1010ff);
            const Maze read = mazeIn(fileOf(picture));
            QVERIFY(read.tiles() == maze.tiles());
            QVERIFY(read.endpoints == maze.endpoints);
        }
    }

    void twoLonePixelsMakeAMazeOfATinyPicture()
    {
        const QMap<QChar, QRgb> colours{{'.', 0xffffff}, {'#', 0x7a5546}, {'S', 0xffee33}, {'G', 0xdd2222}};
        const QString rows =
            "....##...G|......##..|.#........|.#..##....|.###.##...|......#...|......#..#|S.....#..#";
        QVERIFY(mazeIn(fileOf(flatTilesOf(rows, colours, 1))) == tileMaze(rows.toStdString()));
    }

    void oneGapLeadsToTheRoomInTheMiddle()
    {
        const QString ring =
            "#.###########|#...........#|#.#########.#|#.#.......#.#|#.#.##.##.#.#|#.#.#...#.#.#|"
            "#.#.#...#.#.#|#.#.#...#.#.#|#.#.#####.#.#|#.#.......#.#|#.####.####.#|#...........#|"
            "#############";
        const Maze maze = mazeIn(fileOf(flatTilesOf(ring, {{'.', 0xffffff}, {'#', 0}}, 1)));
        QCOMPARE(maze.topology().pointOf(*maze.endpoints.start), Point(1, 0));
        QCOMPARE(maze.topology().pointOf(maze.endpoints.goals.at(0)), Point(6, 6));
    }

    void noRouteIsNotBelievedBetweenTwoOfFourMarks()
    {
        const QMap<QChar, QRgb> colours{
            {'.', 0xffffff}, {'#', 0}, {'S', 0x00ff00}, {'G', 0xff0000}, {'B', 0x0000ff}};
        const QString rows = "#############|#S..#.#.#..B#|#.#.#.#.#.#.#|#.#...#...#.#|#.###.#.###.#|#B..#.#.#"
                             "..G#|#############";
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(flatTilesOf(rows, colours, 1))));
        QCOMPARE(mazeIn(fileOf(flatTilesOf(QString(rows).replace('B', '.'), colours, 1))).size(),
                 Size(13, 7));
    }

    void aMazeThatAPlotHasShrunkIsAskedAbout()
    {
        const QImage pixels = pixelsOf(toTiles(generated("backtracker", squareTopology({100, 100}), 1)), 0);
        const auto plotAt = [&](int side) {
            QImage plot(300, 300, QImage::Format_RGB32);
            plot.fill(Qt::white);
            QPainter(&plot).drawImage(40, 40, pixels.scaled(side, side));
            return fileOf(plot);
        };
        QCOMPARE(mazeIn(plotAt(201)).size(), Size(201, 201));
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(plotAt(193)));
    }

    void lightWallsRoundAPerfectMazeAreWalls()
    {
        const Maze maze = toTiles(generated("backtracker", squareTopology({15, 15}), 1));
        QImage inverse = pixelsOf(maze, 0);
        inverse.invertPixels();
        inverse.setPixelColor(13, 0, Qt::black); // The gaps in its light outer wall.
        inverse.setPixelColor(27, 30, Qt::black);
        // A program that rounds the size up to 32 leaves a dark line on two sides.
        const Maze read = mazeIn(fileOf(inverse.copy(0, 0, 32, 32)));
        QVERIFY(pixelsOf(read, 0).copy(1, 1, 29, 29) == pixelsOf(maze, 0).copy(1, 1, 29, 29));
        QCOMPARE(read.topology().nameOf(*read.endpoints.start), "13,0");

        inverse.setPixelColor(2, 2, Qt::black); // With a loop, nothing proves which tone is the wall.
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(inverse.copy(0, 0, 32, 32))));
    }

    void aMazeWithOneGapInALightMarginIsNotInverted()
    {
        Maze maze = toTiles(generated("backtracker", squareTopology({15, 15}), 1));
        // The free end of a wall is taken off, which leaves a room.
        const auto isWall = [&](Point at) { return !maze.isFloor(maze.topology().cellAt(at)); };
        const std::vector<Point> ends = pointsWhere(maze.size(), [&](Point at) {
            return !maze.size().isOnBorder(at) && isWall(at) &&
                   std::ranges::count_if(allDirections, [&](Direction side) { return isWall(at + side); }) ==
                       1;
        });
        maze.setTile(maze.topology().cellAt(ends.at(0)), Tile::Floor);
        QImage page(35, 35, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(2, 2, pixelsOf(maze, 0));
        page.setPixelColor(3, 2, Qt::white);
        const Maze read = mazeIn(fileOf(page), {.labels = {{Role::Start, "1,1"}, {Role::Goal, "29,29"}}});
        QVERIFY(pixelsOf(read, 0).copy(1, 1, 29, 29) == pixelsOf(maze, 0).copy(1, 1, 29, 29));
    }

    void aJpegOfGreyWallsIsNotReadByPixels()
    {
        const QImage page = drawingOf(someMaze(), {300, 240}, QTransform(252, 0, 0, 196, 24, 22),
                                      QPen(QColor(136, 136, 136), 11));
        QVERIFY(mazeIn(fileOf(page, "jpg")) == someMaze());
    }

    void aFrameOfHairlinesMakesNoPixelMaze()
    {
        QImage page(400, 320, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(10, 10,
                                  drawingOf(someMaze(), {364, 284}, QTransform(360, 0, 0, 280, 1.5, 1.5),
                                            QPen(Qt::white, 1), Qt::black));
        QCOMPARE(mazeIn(fileOf(page)).size(), someMaze().size());
    }

    void pixelWallsMayBeColoured()
    {
        const Maze maze = toTiles(generated("kruskal", squareTopology({60, 60}), 1));
        const Loaded loaded = readBytes(fileOf(pixelsOf(maze, 0x066496)));
        VERIFY_HOLDS(translated(loaded.notice), "one pixel for each tile");
        QVERIFY(std::get<Maze>(loaded.content).tiles() == maze.tiles());
    }

    void pixelWallsMayBeRed()
    {
        const QString rows = "#######|#S..#.#|###.#.#|#...#.#|#.###.#|#....G#|#######";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0xff0000}, {'.', 0xffffff}, {'S', 0x00ff00}, {'G', 0xffff00}}, 1);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

    void darkLinesBetweenTheMarksMayBePaths()
    {
        const QByteArray file =
            fileOf(flatTilesOf(".........|.S###....|....#..#.|..######.|..#....#.|..#....G.|.........",
                               {{'#', 0}, {'.', 0xffffff}, {'S', 0x00ff00}, {'G', 0xff0000}}, 1));
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file); }), "what is wall and what is floor");
        QVERIFY(mazeIn(file, {.cells = Size{9, 7}}) ==
                tileMaze("#########|#S...####|####.##.#|##......#|##.####.#|##.####G#|#########"));
    }

    void aDarkPathWithABreakIsNoWall()
    {
        const QByteArray file =
            fileOf(flatTilesOf(".........|.S###....|....#..#.|..##.#.#.|..#....#.|..#....G.|.........",
                               {{'#', 0}, {'.', 0xffffff}, {'S', 0x00ff00}, {'G', 0xff0000}}, 1));
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file); }), "what is wall and what is floor");
    }

    void aSideThatWasCutOffHasNoGaps()
    {
        const Maze maze = toTiles(generated("kruskal", squareTopology({20, 20}), 1));
        QImage picture = pixelsOf(maze, 0);
        QPainter(&picture).drawRect(0, 0, 40, 40);
        picture.setPixel(21, 0, qRgb(255, 255, 255));
        picture.setPixel(31, 40, qRgb(255, 255, 255));
        VERIFY_HOLDS(translated(readBytes(fileOf(picture.copy(1, 0, 40, 41))).notice),
                     "20,0 was taken for the start and 30,40 for the goal");
    }

    void aLabelOnOneToneSettlesBoth()
    {
        const QByteArray file = "P1\n5 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1\n";
        const Hints inverse{.labels = {{Role::Floor, "0,0"}, {Role::Start, "2,0"}, {Role::Goal, "2,4"}}};
        QVERIFY(mazeIn(file, inverse) == tileMaze(".#S..|.###.|...#.|.###.|.#G.."));
    }

    void anIconIsNoMaze_data()
    {
        QTest::addColumn<QImage>("icon");
        const auto row = [](const char* name, QColor ground, QColor ink, const QPolygon& shape) {
            QImage icon(31, 31, QImage::Format_RGB32);
            icon.fill(ground);
            QPainter painter(&icon);
            painter.setPen(ink);
            painter.setBrush(ink);
            painter.drawPolygon(shape);
            painter.end();
            QTest::newRow(name) << icon;
        };
        const QPolygon arrow{{4, 12}, {16, 12}, {16, 5}, {27, 15}, {16, 25}, {16, 18}, {4, 18}};
        row("an arrow", Qt::white, Qt::black, arrow);
        row("a light arrow", Qt::black, Qt::white, arrow);
        row("a stroke", Qt::white, Qt::black, {{3, 27}, {26, 2}});
        row("a button", Qt::black, Qt::white, {{1, 1}, {29, 1}, {29, 29}, {1, 29}});
    }

    void anIconIsNoMaze()
    {
        QFETCH(const QImage, icon);
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(icon)));
        QCOMPARE(mazeIn(fileOf(icon), {.cells = Size{31, 31}}).style(), WallStyle::Tiles);
    }

    void marksMayBeDotsOfSeveralPixels()
    {
        QImage map(61, 47, QImage::Format_RGB32);
        map.fill(Qt::white);
        QPainter painter(&map);
        painter.setPen(QPen(Qt::black, 4));
        painter.drawLines(QList<QLine>{{14, 0, 27, 33}, {48, 46, 37, 9}});
        painter.fillRect(4, 9, 3, 3, Qt::green);
        painter.fillRect(54, 30, 3, 3, Qt::red);
        painter.end();
        const Maze maze = mazeIn(fileOf(map));
        QCOMPARE(listed({maze.topology().pointOf(*maze.endpoints.start),
                         maze.topology().pointOf(maze.endpoints.goals.at(0))}),
                 "5,10 55,31");
    }
};

REGISTER_TEST(PixelMazeTest)

} // namespace pixel_mazes_test

#include "pixel_mazes_test.moc"
