#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"
#include "tests/trials/texts.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::test;

namespace tile_pictures_test {

using namespace drawings;

class TilePictureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void smallTilesAreNotHalved()
    {
        Maze maze(squareTopology({100, 100}), WallStyle::Tiles);
        QRandomGenerator random(3);
        for (const Point at : pointsOf(maze.size())) {
            if (at.x != 9 && (maze.size().isOnBorder(at) || random.bounded(4) == 0))
                maze.setTile(maze.topology().cellAt(at), Tile::Solid);
        }
        for (int side = 5; side <= 12; ++side)
            QVERIFY(mazeIn(fileOf(pixelsOf(maze, 0x076296).scaled(100 * side, 100 * side))).tiles() ==
                    maze.tiles());
    }

    // Such a maze may pass for its own inverse, for outlines, or for a level with a player on a goal.
    void lightWallsWithLoopsAreNeverMisread()
    {
        constexpr int count = 60;
        constexpr std::array<std::array<QRgb, 2>, 3> tones{
            {{0x4040ff, 0}, {0xfde725, 0x440154}, {0xffffff, 0}}};
        constexpr std::array<std::array<QRgb, 2>, 2> marks{{{0x00c000, 0xff0000}, {0x00c000, 0xff00ff}}};
        Random random(5);
        int read = 0;
        for (int trial = 0; trial < count; ++trial) {
            const Size size{random.between(5, 12), random.between(7, 12)};
            Maze maze = toTiles(generated("backtracker", squareTopology(size), trial, {{"braid", 0.8}}));
            const auto cellOnRow = [&](int y) {
                return maze.topology().cellAt({1 + 2 * random.below(size.width), y});
            };
            maze.endpoints = {cellOnRow(3), {cellOnRow(2 * size.height - 1)}};
            const auto [wall, floor] = tones[trial % 3];
            const auto [start, goal] = marks[trial % 2];
            QImage pixels(maze.size().width, maze.size().height, QImage::Format_RGB32);
            for (const CellId cell : maze.topology().cells()) {
                const Point at = maze.topology().pointOf(cell);
                const QRgb ground = maze.isFloor(cell) ? floor : wall;
                const QRgb unmarked = maze.endpoints.isGoal(cell) ? goal : ground;
                pixels.setPixel(at.x, at.y, 0xff000000 | (cell == maze.endpoints.start ? start : unmarked));
            }
            const QByteArray file = fileOf(pixels.scaled(pixels.size() * random.between(11, 24)));
            if (texts::doubtAbout(file))
                continue;
            const Content content = readBytes(file).content;
            const auto* found = std::get_if<Maze>(&content);
            QVERIFY2(found && found->tiles() == maze.tiles() && found->endpoints == maze.endpoints,
                     QByteArray::number(trial));
            ++read;
        }
        QVERIFY(read > count * 3 / 4);
    }

    void aGridWithNoOuterWallKeepsItsBlankRow()
    {
        const QString rows =
            "S.#....#.G|#.#.##.#..|..#..#.#.#|.###.#...#|.....#.##.|.#.###....|.#...#.#..|..........";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}, {'S', 0x00c000}, {'G', 0xff0000}}, 30);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

    void aSmallMazeOfTilesMayShowItsRoute()
    {
        const QMap<QChar, QRgb> colours{{'#', 0x282828}, {'.', 0xedf0fc}, {'o', 0xdceb71},
                                        {'x', 0xd46155}, {'S', 0x00ab1c}, {'G', 0xff0000}};
        for (QString rows :
             {"#####S#|#####o#|#####o#|oooooo#|G######", "#.....#|#.###.#|#S#...#|#o#.###|oo..###|G######",
              "############|#..#####S###|#....##xooo#|####..####o#|Goooooooooox|############"}) {
            const QByteArray file = fileOf(flatTilesOf(rows, colours, 40));
            QVERIFY2(mazeIn(file) == tileMaze(rows.replace('o', '.').replace('x', '.').toStdString()),
                     qPrintable(rows));
        }
    }

    void marksAreKeptWhereASearchHasColouredTheFloor()
    {
        QString rows = "#.###########|#.....#bbbbb#|#####.#b###b#|#yyyG.#b#bbb#|#y#####b#b###|#yybbbbb#bbb#|#"
                       "#y########b#|#.yyyS#bbbbb#|###########b#";
        const QByteArray file = fileOf(flatTilesOf(
            rows,
            {{'#', 0}, {'.', 0xffffff}, {'b', 0x0000ff}, {'y', 0xffff00}, {'S', 0x00ff00}, {'G', 0xff0000}},
            40));
        QVERIFY(mazeIn(file) == tileMaze(rows.replace('b', '.').replace('y', '.').toStdString()));
    }

    void floorThatASearchHasNotReachedIsNoWall()
    {
        QString rows =
            "###############|#Syyyyyyyyyyyy#|#x###########y#|#xxxxxxxxxxx#y#|#x#########x#y#|#xxxxxxxxx#x#y#|"
            "#x#######x#x#y#|#xxxxxxx#x#x#G#|#x#####x#x#x#.#|#xxxxx#x#x#x#.#|#############.#|#.....#.......#|"
            "#.###.#.#####.#|#.............#|###############";
        const QByteArray file = fileOf(flatTilesOf(rows,
                                                   {{'#', 0x282828},
                                                    {'.', 0xedf0fc},
                                                    {'y', 0xdceb71},
                                                    {'x', 0xd46155},
                                                    {'S', 0x00ab1c},
                                                    {'G', 0xff0000}},
                                                   30));
        QVERIFY(mazeIn(file) == tileMaze(rows.replace('x', '.').replace('y', '.').toStdString()));
    }

    void aRouteDownTheMiddleOfTheTilesDoesNotHalveThem()
    {
        Maze field(squareTopology({15, 15}), WallStyle::Tiles);
        QRandomGenerator random(4);
        for (const Point at : pointsOf(field.size())) {
            if (field.size().isOnBorder(at) || (at.x % 4 != 1 && at.y % 4 != 1 && random.bounded(2) == 0))
                field.setTile(field.topology().cellAt(at), Tile::Solid);
        }
        QImage page = pixelsOf(field, 0x0c3547).scaled(600, 600);
        QPainter painter(&page);
        painter.setPen(QPen(QColor(0, 60, 200), 3));
        painter.drawPolyline(QPolygon{
            {60, 60}, {540, 60}, {540, 220}, {60, 220}, {60, 380}, {380, 380}, {380, 540}, {540, 540}});
        painter.fillRect(40, 40, 40, 40, Qt::green);
        painter.fillRect(520, 520, 40, 40, Qt::red);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)).tiles() == field.tiles());
    }

    void theBordersOfTilesAreNoWalls()
    {
        const QString rows =
            "###########|#S..#.....#|#...#.###.#|#.#...#...#|#.#####.#.#|#.......#G#|###########";
        const QImage sharp =
            flatTilesOf(rows, {{'#', 0x999999}, {'.', 0xffffff}, {'S', 0x60b040}, {'G', 0xe03030}}, 1);
        QImage sheet = sharp.scaled(11 * 60, 7 * 34);
        sheet = sheet.scaled(sheet.size() * 1.3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(mazeIn(fileOf(sheet)) == tileMaze(rows.toStdString()));
    }

    void tilesMayBeTheTallBlocksOfATerminal()
    {
        const Maze maze = toTiles(generated("backtracker", squareTopology({20, 6}), 1));
        QVERIFY(mazeIn(fileOf(pixelsOf(maze, 0).scaled(41 * 10, 13 * 20))).tiles() == maze.tiles());
    }

    void aRouteThroughDarkCorridorsShowsThemToBeFloor()
    {
        const Maze maze = toTiles(generated("backtracker", squareTopology({30, 30}), 2));
        QImage picture(61, 61, QImage::Format_RGB32);
        for (const Point at : pointsOf(maze.size()))
            picture.setPixelColor(at.x, at.y, maze.isFloor(maze.topology().cellAt(at)) ? Qt::black : Qt::red);
        Recorder silent;
        const auto route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        for (const CellId cell : route | std::views::take(201))
            picture.setPixelColor(maze.topology().pointOf(cell).x, maze.topology().pointOf(cell).y,
                                  Qt::white);
        for (const auto& [cell, colour] :
             {std::pair(route.front(), Qt::green), std::pair(route.at(200), Qt::blue)})
            picture.setPixelColor(maze.topology().pointOf(cell).x, maze.topology().pointOf(cell).y, colour);
        const QByteArray file = fileOf(picture.scaled(488, 488));
        QVERIFY(texts::doubtAbout(file) || mazeIn(file).tiles() == maze.tiles());
    }

    void marksMayBeGreyTiles()
    {
        const QString rows = "########|#S....##|#.######|#......#|#.######|#......G|#.#.####|########";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}, {'S', 0x404040}, {'G', 0x808080}}, 32);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

    void tilesMayBeGreyAndSoftOnBlack()
    {
        const QString rows = "############|#..........#|#.########.#|#.#......#.#|#.#.######.#|#.#.#....#.#|"
                             "#...#..###.#|#.#.#.####.#|#.#...#....#|#.#.#.#.##.#|G.#.#.#.##.S|############";
        const QImage sharp =
            flatTilesOf(rows, {{'#', 0}, {'.', 0x8a8a8a}, {'S', 0x0000ff}, {'G', 0xff0000}}, 20);
        const QImage soft = sharp.scaled(sharp.size() * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(mazeIn(fileOf(soft)) == tileMaze(rows.toStdString()));
    }

    // On a grid that is out of step, each mark is cut into two pieces, which add up to a level.
    void twoMarksAreNotCutIntoTheBoxAndGoalOfALevel()
    {
        const QString rows =
            "#############|#S......#...#|#.#.#.#####.#|#.....#.....#|###.#.#####.#|#.....#...#.#|"
            "###.#.#######|#...#.#.....#|#.###.#.###.#|#...........#|#.#.#.#.#.###|#...#.#....G#|"
            "#############";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0x7f7f7f}, {'.', 0xffffff}, {'S', 0x2ca02c}, {'G', 0xd62728}}, 10);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

    void anOpenFieldInAWallReadsRight_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QRgb>("wall");
        QTest::addColumn<QRgb>("goal");
        QTest::addColumn<int>("side");
        QTest::newRow("it is no level")
            << "###############|#S.....#..#..##|#....#.#......#|#...#...#.....#|##.....#.....##|"
               "#.#...#.#..#..#|##.#..#..##..##|#.....#.....###|##...#..#.....#|#...#.##...#..#|"
               "#.#......#....#|##........#...#|#.#..#.......##|##.........#.G#|###############"
            << 0x7f7f7fU << 0xd62728U << 10;
        QTest::newRow("its wall is no margin")
            << "###########|#S........#|#..#......#|##..#.#.#.#|#.......#.#|"
               "#..#......#|#.#.#.#.#.#|##.......##|#....##..##|#........G#|"
               "###########"
            << 0U << 0xd62728U << 30;
        QTest::newRow("it has no route")
            << "###############|#S......#..#..#|#......#......#|#......#.....##|#..#..#.......#|"
               "#.##..........#|#...####..#...#|##..##..##.#..#|#.##....#..##.#|#............##|"
               "#..##........##|#.......#.#...#|#.......#.#.###|#............G#|###############"
            << 0U << 0x1e3cdcU << 20;
    }

    void anOpenFieldInAWallReadsRight()
    {
        QFETCH(const QString, rows);
        QFETCH(const QRgb, wall);
        QFETCH(const QRgb, goal);
        QFETCH(const int, side);
        const QImage picture =
            flatTilesOf(rows, {{'#', wall}, {'.', 0xffffff}, {'S', 0x2ca02c}, {'G', goal}}, side);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

    void aLineWithNoTurningIsNoMaze()
    {
        const QString rows = "#########|#...###.#|###.###.#|#...###.#|#.#####.#|#.......#|#########";
        QVERIFY_THROWS_EXCEPTION(Ambiguous,
                                 mazeIn(fileOf(flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}}, 20))));
    }

    void aLaneOfColouredTilesIsNoLevel()
    {
        const QImage lane =
            flatTilesOf("-----------|-####r####-|-####g####-|-####g####-|-####g####-|-####b-###-|-----------",
                        {{'#', 0}, {'-', 0xffffff}, {'r', 0xff0000}, {'g', 0x008000}, {'b', 0x0000ff}}, 28);
        QVERIFY_THROWS_EXCEPTION(Ambiguous, readBytes(fileOf(lane)));
    }

    void aChequeredTileInTheOuterWallIsAWayOut()
    {
        Maze maze = toTiles(generated("kruskal", squareTopology({9, 7}), 5));
        const auto cellAt = [&](Point at) { return maze.topology().cellAt(at); };
        for (const Point at : pointsOf(maze.size())) {
            if (maze.size().isOnBorder(at))
                maze.setTile(cellAt(at), at == Point{0, 1} ? Tile::Floor : Tile::Solid);
        }
        QImage page = pixelsOf(maze, 0x404040).scaled(19 * 24, 15 * 24);
        QPainter painter(&page);
        painter.fillRect(0, 24, 24, 24, Qt::green);
        for (const Point at : pointsOf({6, 6}))
            painter.fillRect(18 * 24 + 4 * at.x, 5 * 24 + 4 * at.y, 4, 4,
                             (at.x + at.y) % 2 == 0 ? Qt::black : Qt::white);
        QVERIFY(mazeIn(fileOf(page)).endpoints == Endpoints(cellAt({0, 1}), {cellAt({18, 5})}));

        painter.fillRect(9 * 24 + 4, 7 * 24 + 4, 16, 16, Qt::red); // The player, or the goal.
        VERIFY_HOLDS(refusalOf([&] { mazeIn(fileOf(page)); }), "which marks are the start and the goal");
    }

    void scrapsOfARouteInLongCorridorsAreNoBoxes()
    {
        Maze maze = toTiles(generated("kruskal", squareTopology({15, 15}), 5));
        for (const Point wall :
             {Point{1, 0}, Point{29, 30}, Point{2, 1}, Point{2, 3}, Point{1, 2}, Point{3, 2}})
            maze.setTile(maze.topology().cellAt(wall), Tile::Floor); // Two gaps, and a loop.
        maze.endpoints = {maze.topology().cellAt({1, 0}), {maze.topology().cellAt({29, 30})}};
        QImage page = pixelsOf(maze, 0).scaled(31 * 20, 31 * 20);
        QPainter painter(&page);
        Recorder silent;
        const auto route = findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route;
        for (std::size_t step = 0; step < route.size(); ++step) {
            const Point at = maze.topology().pointOf(route[step]);
            if (step < 12 || step % 8 == 0)
                painter.fillRect(20 * at.x + 7, 20 * at.y + 7, 6, 6, Qt::blue);
        }
        painter.end();
        const Maze read = mazeIn(fileOf(page));
        QVERIFY(read.tiles() == maze.tiles());
        QVERIFY(read.endpoints == maze.endpoints);
    }
};

REGISTER_TEST(TilePictureTest)

} // namespace tile_pictures_test

#include "tile_pictures_test.moc"
