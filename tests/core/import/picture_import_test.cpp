#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::test;

// tests/editor/export/read_back_test.cpp tries our own pictures. These are drawn as other programs draw them.
namespace picture_import_test {

// With a way in at the top left, and out at the bottom right.
Maze someMaze()
{
    Maze maze = generated("kruskal", squareTopology({9, 7}), 5);
    maze.recipe.reset();
    return maze;
}

// The maze takes up the unit square of `place`.
QImage drawingOf(const Maze& maze, QSize size, const QTransform& place, const QPen& pen,
                 const QBrush& paper = Qt::white)
{
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), paper);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    const auto [width, height] = maze.size();
    const QTransform cells = QTransform::fromScale(1.0 / width, 1.0 / height) * place;
    painter.drawLines(QList{cells.map(QLineF(1, 0, width, 0)), cells.map(QLineF(0, 0, 0, height))});
    for (const Point at : pointsOf(maze.size())) {
        const CellId cell = maze.topology().cellAt(at);
        if (!maze.isOpen(cell, rightSide))
            painter.drawLine(cells.map(QLineF(at.x + 1, at.y, at.x + 1, at.y + 1)));
        if (!maze.isOpen(cell, bottomSide) && !maze.endpoints.isGoal(cell))
            painter.drawLine(cells.map(QLineF(at.x, at.y + 1, at.x + 1, at.y + 1)));
    }
    painter.end();
    return picture;
}

QTransform onto(const QPolygonF& corners)
{
    QTransform transform;
    QTransform::squareToQuad(corners, transform);
    return transform;
}

QImage plainDrawing()
{
    return drawingOf(someMaze(), {400, 330}, QTransform(293, 0, 0, 228, 60, 40), QPen(Qt::black, 3));
}

QByteArray fileOf(const QImage& picture, const char* kind = "png")
{
    QBuffer buffer;
    picture.save(&buffer, kind, 80);
    return buffer.data();
}

Maze mazeIn(const QByteArray& file, const Hints& hints = {})
{
    return std::get<Maze>(readBytes(file, {.hints = hints}).content);
}

// Flat squares, whose looks say nothing of what they are.
QImage flatScreenshotOf(std::string_view rows, int side)
{
    const Board level = board(rows);
    QImage picture(QSize(level.size().width + 2, level.size().height + 2) * side, QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    const std::map<char, QRgb> colours{
        {'#', 0x707070}, {' ', 0xf0f0f0}, {'$', 0x3050d0}, {'.', 0xc040c0}, {'@', 0xe0d020}};
    for (const Point at : pointsOf(level.size()))
        painter.fillRect((at.x + 1) * side, (at.y + 1) * side, side, side,
                         QColor(colours.at(symbolOf(level[at]))));
    painter.end();
    return picture;
}

// A square of `side` pixels for each character.
QImage flatTilesOf(const QString& rows, const QMap<QChar, QRgb>& colours, int side)
{
    const QStringList lines = rows.split('|');
    QImage picture(static_cast<int>(lines[0].size()), static_cast<int>(lines.size()), QImage::Format_RGB32);
    for (const Point at : pointsOf({picture.width(), picture.height()}))
        picture.setPixelColor(at.x, at.y, colours[lines[at.y][at.x]]);
    return picture.scaled(picture.size() * side);
}

QImage pixelsOf(const Maze& tiles, QRgb wall)
{
    QImage picture(tiles.size().width, tiles.size().height, QImage::Format_RGB32);
    for (const Point at : pointsOf(tiles.size()))
        picture.setPixelColor(at.x, at.y, tiles.isFloor(tiles.topology().cellAt(at)) ? 0xffffff : wall);
    return picture;
}

// Cobbled walls, and a crate that only darkens on a goal. The player hides a goal wholly.
void drawSquare(QPainter& painter, Square square)
{
    painter.fillRect(0, 0, 32, 32, square.wall ? QColor(40, 40, 44) : QColor(222, 214, 172));
    painter.setPen(Qt::NoPen);
    painter.setBrush(square.wall ? QColor(170, 170, 180) : QColor(215, 110, 100));
    for (const Point stone : pointsOf(square.wall ? Size{4, 4} : Size()))
        painter.drawRect(8 * stone.x + 3, 8 * stone.y + 3, 4, 4);
    if (square.goal)
        painter.drawEllipse(11, 11, 10, 10);
    if (square.box) {
        const QColor wood = square.goal ? QColor(130, 70, 20) : QColor(240, 165, 60);
        painter.setPen(QPen(wood.darker(200), 2));
        painter.setBrush(wood);
        painter.drawRect(3, 3, 26, 26);
        painter.drawLines(QList<QLine>{{3, 3, 29, 29}, {3, 29, 29, 3}});
    } else if (square.player) {
        painter.fillRect(9, 11, 14, 20, QColor(30, 90, 200));
        painter.fillRect(11, 1, 10, 10, QColor(250, 200, 170));
    }
}

// In a window, under its title bar.
QImage screenshotOf(std::string_view rows)
{
    const Board level = board(rows);
    QImage picture(32 * level.size().width + 11, 32 * level.size().height + 45, QImage::Format_RGB32);
    picture.fill(QColor(240, 240, 250));
    QPainter painter(&picture);
    for (const Point at : pointsOf(level.size())) {
        painter.setTransform(QTransform::fromTranslate(32 * at.x + 4, 32 * at.y + 39));
        drawSquare(painter, level[at]);
    }
    painter.end();
    return picture;
}

QString levelIn(const QImage& screenshot)
{
    return picture(std::get<Collection>(readBytes(fileOf(screenshot)).content).levels.at(0).board);
}

// Three rings, each with a gap on another side.
QImage roundMaze()
{
    QImage picture(300, 300, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 3));
    for (int ring = 1; ring <= 6; ++ring) {
        const int radius = 22 * ring;
        const int gap = 16 * 50 / ring;
        painter.drawArc(150 - radius, 150 - radius, 2 * radius, 2 * radius, 16 * 170 * ring + gap,
                        16 * 360 - gap);
    }
    painter.end();
    return picture;
}

class PictureImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyKindOfFileIsRead()
    {
        for (const char* kind : {"png", "jpg", "bmp", "webp", "ppm"})
            QVERIFY2(mazeIn(fileOf(plainDrawing(), kind)) == someMaze(), kind);
        VERIFY_HOLDS(translated(readBytes(fileOf(plainDrawing())).notice),
                     "a maze of 9x7, from a picture with thin walls. No start or goal is marked, so 0,0");
    }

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

    void aGridWithNoOuterWallKeepsItsBlankRow()
    {
        const QString rows =
            "S.#....#.G|#.#.##.#..|..#..#.#.#|.###.#...#|.....#.##.|.#.###....|.#...#.#..|..........";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}, {'S', 0x00c000}, {'G', 0xff0000}}, 30);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
    }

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

    void aFloorMayShadeIntoAnotherColour()
    {
        QLinearGradient floor(60, 40, 353, 268);
        floor.setStops({{0, QColor(255, 235, 170)}, {1, QColor(170, 235, 255)}});
        const QTransform place(293, 0, 0, 228, 60, 40);
        QVERIFY(mazeIn(fileOf(drawingOf(someMaze(), {400, 330}, place, QPen(Qt::black, 3), floor))) ==
                someMaze());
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

    void marksMayBeGreyTiles()
    {
        const QString rows = "########|#S....##|#.######|#......#|#.######|#......G|#.#.####|########";
        const QImage picture =
            flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}, {'S', 0x404040}, {'G', 0x808080}}, 32);
        QVERIFY(mazeIn(fileOf(picture)) == tileMaze(rows.toStdString()));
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

    void darkLinesBetweenTheMarksMayBePaths()
    {
        const QByteArray file =
            fileOf(flatTilesOf(".........|.S###....|....#..#.|..######.|..#....#.|..#....G.|.........",
                               {{'#', 0}, {'.', 0xffffff}, {'S', 0x00ff00}, {'G', 0xff0000}}, 1));
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file); }), "what is wall and what is floor");
        QVERIFY(mazeIn(file, {.cells = Size{9, 7}}) ==
                tileMaze("#########|#S...####|####.##.#|##......#|##.####.#|##.####G#|#########"));
    }

    void aScreenshotReadsRight_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("a box in two colours") << "########|#------#|#-.-$--#|#---@*-#|#------#|########";
        QTest::newRow("few borders")
            << "#############|#-----------#|#-----------#|#--.-$------#|#-----@-$.--#|"
               "#-----------#|#-----------#|#-----------#|#############";
    }

    void aScreenshotReadsRight()
    {
        QFETCH(const QString, rows);
        QCOMPARE(levelIn(screenshotOf(rows.toStdString())), rows);
    }

    // With the two colours of box swapped, the pieces add up without it.
    void aGoalThatThePlayerHidesIsAskedAbout()
    {
        VERIFY_HOLDS(
            refusalOf([] { levelIn(screenshotOf("########|#------#|#-.-$--#|#-$-+*-#|#------#|########")); }),
            "more than one way");
    }

    void aLevelMayBeASmallPartOfAPage()
    {
        const QString rows = "#########|#-------#|#-.-$---#|#---@-$.#|#--#----#|#-------#|#########";
        QImage page(1280, 1000, QImage::Format_RGB32);
        page.fill(QColor(240, 240, 250));
        QPainter painter(&page);
        painter.setPen(QColor(60, 60, 90));
        for (int y = 20; y < 1000; y += 47) // The rows of a list, and the columns of a table.
            painter.drawLines(
                QList<QLine>{{0, y, 560, y}, {y * 5 / 9, 0, y * 5 / 9, 999}, {1000, y, 1279, y}});
        painter.drawImage(QRect(660, 400, 224, 202), screenshotOf(rows.toStdString()));
        painter.end();
        const auto import = readBytes(fileOf(page)).import;
        QCOMPARE(picture(std::get<Collection>(import->interpretation.reading.content).levels.at(0).board),
                 rows);
        QVERIFY((import->interpretation.transcript.corners[0] - Vector2{663, 429}).length() < 6);
    }

    void theEdgeOfABoardMayBeItsWall()
    {
        const QImage open = screenshotOf("##--####|#---.--#|--$##---|-@-$--.-|#--#----|####--##");
        QCOMPARE(levelIn(open),
                 "##########|###--#####|##---.--##|#--$##---#|#-@-$--.-#|##--#----#|#####--###|##########");
        VERIFY_HOLDS(translated(readBytes(fileOf(open)).notice), "A wall was added round it");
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

    void aRoundMazeIsSolvedByPixelsAndSaysSo()
    {
        const Loaded loaded = readBytes(fileOf(roundMaze()));
        const auto& maze = std::get<Maze>(loaded.content);
        VERIFY_HOLDS(translated(loaded.notice),
                     "no square grid, with a tile for each pixel inside its outer wall");
        VERIFY_HOLDS(translated(loaded.notice), "the middle was taken");
        QCOMPARE(maze.tiles()[cellId(0)], Tile::Void); // So no route leads round the outside.
        const Point goal = maze.topology().pointOf(maze.endpoints.goals.at(0));
        QVERIFY(std::abs(goal.x - maze.size().width / 2) + std::abs(goal.y - maze.size().height / 2) < 6);
    }

    void aMarkInARoundMazeMayHaveASignOnIt()
    {
        QImage picture = roundMaze();
        QPainter painter(&picture);
        for (const auto& [place, colour] :
             {std::pair(QPoint(150, 29), Qt::green), std::pair(QPoint(150, 150), Qt::red)}) {
            painter.fillRect(QRect(place - QPoint(6, 6), QSize(13, 13)), colour);
            painter.fillRect(QRect(place - QPoint(2, 2), QSize(5, 5)), Qt::white);
        }
        painter.end();
        const Maze maze = mazeIn(fileOf(picture));
        const Point way = maze.topology().pointOf(maze.endpoints.goals.at(0)) -
                          maze.topology().pointOf(*maze.endpoints.start);
        QCOMPARE(way.x, 0);
        QCOMPARE(way.y, 121);
    }

    void marksInARoundMazeMayBeBlackDots()
    {
        QImage picture = roundMaze();
        QPainter painter(&picture);
        painter.setBrush(Qt::black);
        for (const int y : {29, 150})
            painter.drawEllipse(QPoint(150, y), 6, 6);
        painter.end();
        const Maze maze = mazeIn(fileOf(picture));
        const Point way = maze.topology().pointOf(maze.endpoints.goals.at(0)) -
                          maze.topology().pointOf(*maze.endpoints.start);
        QCOMPARE(way.y, 121);
    }

    void theUserMayPlaceTheGridAndTheEndpoints()
    {
        const QByteArray file = fileOf(plainDrawing());
        QVERIFY(mazeIn(file, {.cells = Size{9, 7}}) == someMaze());
        QVERIFY(mazeIn(file, {.cells = Size{9, 7},
                              .corners = Corners{{{61, 41}, {352, 39}, {353, 268}, {60, 267}}}}) ==
                someMaze());
        const Maze marked = mazeIn(file, {.labels = {{Role::Start, "2,3"}, {Role::Goal, "4,0"}}});
        QCOMPARE(marked.topology().nameOf(*marked.endpoints.start) + ' ' +
                     marked.topology().nameOf(marked.endpoints.goals.at(0)),
                 "2,3 4,0");
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file, {.cells = Size{7, 9}}); }),
                     "plainly has 9x7 cells, and not 7x9");
        QCOMPARE(mazeIn(file, {.cells = Size{400, 330}}).style(), WallStyle::Tiles);
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file, {.cells = Size{500, 9}}); }), "cannot have 500x9 cells");
    }

    void aLabelOnOneToneSettlesBoth()
    {
        const QByteArray file = "P1\n5 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1\n";
        const Hints inverse{.labels = {{Role::Floor, "0,0"}, {Role::Start, "2,0"}, {Role::Goal, "2,4"}}};
        QVERIFY(mazeIn(file, inverse) == tileMaze(".#S..|.###.|...#.|.###.|.#G.."));
    }

    void aScreenshotsLabelsServeForTheNext()
    {
        constexpr std::string_view first = "#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######";
        constexpr std::string_view second = "########|#------#|#--.-$-#|#------#|#--@---#|#------#|########";
        const auto importOf = [](std::string_view rows, int side, const Hints& hints) {
            return importPicture(flatScreenshotOf(rows, side).convertToFormat(QImage::Format_RGB888), hints,
                                 {});
        };
        const auto boardOf = [](const Import& import) {
            return picture(std::get<Collection>(import.interpretation.reading.content).levels.at(0).board);
        };
        const Import unlabelled = importOf(first, 32, {});
        QVERIFY(!unlabelled.interpretation.isClear());
        const Import labelled =
            reimported(unlabelled, {.labels = {{Role::Box, "3,2"}, {Role::Goal, "3,3"}}}, {});
        QVERIFY(labelled.interpretation.isClear());
        QCOMPARE(boardOf(labelled), QString::fromUtf8(first));

        QVERIFY(!importOf(second, 41, {}).interpretation.isClear());
        const Import next = importOf(
            second, 41, {.knownGames = [&] { return std::vector<KnownGame>{labelled.tilesLearned()}; }});
        QVERIFY(next.interpretation.isClear());
        QCOMPARE(boardOf(next), QString::fromUtf8(second));
    }

    void aPictureOfSomethingElseGetsNoVerdict()
    {
        QImage noise(300, 200, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), qsizetype{300} * 200);
        QImage blank(300, 200, QImage::Format_RGB32);
        blank.fill(Qt::white);
        for (const QImage& picture :
             {noise, noise.copy(0, 0, 9, 6).scaled(300, 200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
              blank})
            QVERIFY_THROWS_EXCEPTION(Ambiguous, readBytes(fileOf(picture)));
    }

    void aRulerIsNoMaze()
    {
        QImage page(500, 500, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 2));
        painter.drawLines(QList<QLine>{{20, 20, 460, 20}, {20, 60, 460, 60}});
        for (int x = 20; x <= 460; x += 20)
            painter.drawLine(x, 40, x, 60);
        painter.end();
        QVERIFY(!refusalOf([&] { mazeIn(fileOf(page)); }).isEmpty());
    }

    void readingCanBeCancelled()
    {
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, readBytes(fileOf(plainDrawing()), {.onProgress = [](double) { throw Cancelled(); }}));
    }

    void anSvgDrawsNoOtherFileAndNeedsNoFonts()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("secret.png"), fileOf(plainDrawing()));
        const auto svgWith = [](const QByteArray& address) -> QByteArray {
            return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                   "width='400' height='330'>"
                   "<text y='20'>Title</text><image width='400' height='330' xlink:href='" +
                   address + "'/></svg>";
        };
        QVERIFY(mazeIn(svgWith("data:image/png;base64," + fileOf(plainDrawing()).toBase64())) == someMaze());
        QVERIFY_THROWS_EXCEPTION(Ambiguous, readBytes(svgWith(folder.filePath("secret.png").toUtf8())));
    }
};

REGISTER_TEST(PictureImportTest)

} // namespace picture_import_test

#include "picture_import_test.moc"
