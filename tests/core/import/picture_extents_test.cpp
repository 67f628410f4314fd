#include "core/base/rectangle.h"
#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"
#include "tests/trials/texts.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace picture_extents_test {

using namespace drawings;

Maze tileMaze(Size cells, std::string_view generator = "kruskal")
{
    return toTiles(generated(generator, squareTopology(cells), 2));
}

QImage enlarged(const QImage& picture, int times)
{
    return picture.scaled(picture.size() * times);
}

QImage onGround(const QImage& picture, QMargins margins, const QColor& ground)
{
    QImage page(picture.size().grownBy(margins), QImage::Format_RGB32);
    page.fill(ground);
    QPainter(&page).drawImage(margins.left(), margins.top(), picture);
    return page;
}

QImage withGridLines(QImage picture, int side)
{
    picture = onGround(picture, {0, 0, 1, 1}, Qt::black);
    QPainter painter(&picture);
    for (int at = 0; at < std::max(picture.width(), picture.height()); at += side)
        painter.drawLines(QList<QLine>{{at, 0, at, picture.height()}, {0, at, picture.width(), at}});
    painter.end();
    return picture;
}

QString answerFor(const QImage& picture)
{
    return texts::answerFor(readBytes(fileOf(picture)).content);
}

QMap<QChar, QRgb> coloursWith(QRgb wall, QRgb floor = 0xffffff)
{
    return {{'#', wall}, {'.', floor}, {'S', 0x00c000}, {'G', 0xff0000}};
}

constexpr std::string_view field =
    "..........|..........|#####.####|..........|G######...|......#...|.######...|"
    "..........|..........|....S.....";

// The same maze, typed.
QString answerForText(std::string_view rows)
{
    return texts::answerFor(
        readBytes(QByteArray::fromStdString(std::string(rows)).replace('|', '\n')).content);
}

// That a picture is read whole: all of its maze, and nothing round it.
class PictureExtentTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aPartOfTheMazeIsNeverTakenForTheWhole()
    {
        for (int seed = 0; seed < 12; ++seed) {
            const Maze maze = toTiles(generated("backtracker", squareTopology({12 + seed, 5}), seed));
            const QImage page = onGround(enlarged(pixelsOf(maze, 0), 14), {1, 30, 1, 1}, QColor(48, 48, 48));
            QVERIFY2(mazeIn(fileOf(page)).tiles() == maze.tiles(), QByteArray::number(seed));
        }
    }

    void anOuterWallThatThePictureCutsInHalfIsKept()
    {
        const Maze maze = tileMaze({12, 8});
        const QImage whole = enlarged(pixelsOf(maze, 0), 20);
        QVERIFY(mazeIn(fileOf(whole.copy(whole.rect().adjusted(11, 11, -11, -11)))).tiles() == maze.tiles());
    }

    void blankPaperRoundAFieldIsNoPartOfIt()
    {
        const QImage ruled =
            withGridLines(flatTilesOf(QString::fromUtf8(field), coloursWith(0x3030ff), 19), 19);
        for (const int margin : {12, 25, 60})
            QCOMPARE(answerFor(onGround(ruled, {margin, 7, margin, margin}, Qt::white)),
                     answerForText(field));
    }

    void aRuledCorridorBesideAWallIsNoMargin()
    {
        constexpr std::string_view rows = "S#........|.#.######.|.#.#......|.#.#.#####|.#.#......|.#.######.|"
                                          ".#.#......|.#.#.#####|.#.#......|...#.####G";
        QCOMPARE(
            answerFor(withGridLines(flatTilesOf(QString::fromUtf8(rows), coloursWith(0xc8c8c8), 30), 30)),
            answerForText(rows));
    }

    void theMarginOfAPlotIsNoWayRound()
    {
        const QString rows = "S.#.....|....#.#.|#..#....|.....#.#|.#......|....#...|.#....#.|...#...G";
        QImage page = onGround(flatTilesOf(rows, coloursWith(0), 20), {20, 20, 20, 20}, Qt::white);
        QPainter(&page).drawRect(19, 19, 161, 161);
        QCOMPARE(mazeIn(fileOf(page)).size(), Size(8, 8));
    }

    void aCorridorInsideTheFrameIsNoMargin()
    {
        constexpr std::string_view rows =
            "S.#.......#.|#...#####.#.|###.#G..#...|....###.###.|.##.......#.|.#######.##.|"
            ".#######.###|............";
        QImage page =
            onGround(flatTilesOf(QString::fromUtf8(rows), coloursWith(0), 20), {12, 26, 6, 6}, Qt::white);
        QPainter(&page).drawRect(12, 26, 240, 160);
        QCOMPARE(mazeIn(fileOf(page)).size(), Size(12, 8));
    }

    void aTitleBarIsNoWallOfAField()
    {
        constexpr std::string_view rows = "S..#....#.|....#.....|.#.....#..|...#.#....|#.......#.|..#...#...|"
                                          "....#....#|.#.....#..|...#......|.....#...G";
        const QImage window = onGround(flatTilesOf(QString::fromUtf8(rows), coloursWith(0x303030), 13),
                                       {0, 30, 0, 0}, QColor(48, 48, 48));
        QCOMPARE(answerFor(window), answerForText(rows));
    }

    void ruledWallsAreNoGround()
    {
        constexpr std::string_view rows = "###############|#####.###S#####|#.....#.#...###|#####...###.###|"
                                          "G............##|###############";
        QCOMPARE(
            answerFor(withGridLines(flatTilesOf(QString::fromUtf8(rows), coloursWith(0x282828), 30), 30)),
            answerForText(rows));
    }

    void aFrameIsNoOuterWall()
    {
        Maze maze = generated("backtracker", squareTopology({6, 6}), 1);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {484, 484}, QTransform(360, 0, 0, 360, 62, 62), QPen(Qt::black, 4));
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 4));
        painter.drawRect(2, 2, 480, 480);
        painter.fillRect(80, 25, 24, 24, Qt::red);
        painter.fillRect(380, 435, 24, 24, Qt::red);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void theLastWallMayBeMissingFromACanvas()
    {
        Maze maze = generated("kruskal", squareTopology({12, 12}), 3);
        maze.endpoints.goals.clear();
        QImage page = drawingOf(maze, {260, 260}, QTransform(240, 0, 0, 240, 10, 10), QPen(Qt::black, 2));
        QPainter(&page).fillRect(0, 249, 260, 11, Qt::white);
        QPainter(&page).fillRect(10, 9, 20, 2, Qt::black);
        QCOMPARE(mazeIn(fileOf(page)).topology().nameOf(mazeIn(fileOf(page)).endpoints.goals.at(0)), "11,11");
    }

    void gridLinesDoNotTurnTilesIntoThinWalls()
    {
        const Maze maze = tileMaze({16, 12});
        QImage page = enlarged(pixelsOf(maze, 0), 20);
        QPainter painter(&page);
        painter.setPen(QColor(204, 204, 204));
        for (int at = 0; at < page.width(); at += 20)
            painter.drawLines(QList<QLine>{{at, 0, at, page.height()}, {0, at, page.width(), at}});
        painter.end();
        QVERIFY(mazeIn(fileOf(page, "jpg")).tiles() == maze.tiles());
    }

    void floorThatASearchHasPaintedDarkIsFloor()
    {
        const Maze maze = tileMaze({14, 14}, "backtracker");
        QImage picture = pixelsOf(maze, 0);
        for (const Point at : pointsOf({13, 29})) {
            if (maze.isFloor(maze.topology().cellAt(at)))
                picture.setPixelColor(at.x, at.y, 0x143c4b);
        }
        QVERIFY(mazeIn(fileOf(enlarged(picture, 12))).tiles() == maze.tiles());
    }

    void wallsThatAreIslandsAreNotTakenForFloor()
    {
        Maze maze = tileMaze({20, 12});
        for (const Direction side : allDirections) { // A corridor then runs all the way round.
            for (const Point at : edgeOf(Rectangle{{}, maze.size()}.grownBy(-1), side))
                maze.setTile(maze.topology().cellAt(at), Tile::Floor);
        }
        const QImage page = onGround(enlarged(pixelsOf(maze, 0), 9), {40, 40, 40, 40}, Qt::white);
        QVERIFY(mazeIn(fileOf(page)).tiles() == maze.tiles());
    }

    void paleWallsAreNotTakenForFloor()
    {
        const Maze maze = tileMaze({10, 9}, "backtracker");
        QImage picture = pixelsOf(maze, 0xc8c8c8);
        for (int x = 1; x < 20; ++x) {
            for (const int y : {1, 2, 3}) {
                if (maze.isFloor(maze.topology().cellAt({x, y})))
                    picture.setPixelColor(x, y, 0x800080);
            }
        }
        const QByteArray file = fileOf(onGround(enlarged(picture, 18), {0, 30, 0, 0}, QColor(48, 48, 48)));
        QVERIFY(texts::doubtAbout(file) || mazeIn(file).tiles() == maze.tiles());
    }

    void thinWallsThatAreNotJoinedToTheRestAreNotRubbedOut()
    {
        for (int seed = 0; seed < 4; ++seed) {
            Maze maze = generated("backtracker", squareTopology({30, 30}), seed, {{"braid", 0.05}});
            maze.recipe.reset();
            QImage page = drawingOf(maze, {600, 600}, QTransform::fromScale(600, 600), QPen(Qt::black, 2));
            QPainter painter(&page);
            painter.fillRect(0, 0, 20, 20, Qt::green);
            painter.fillRect(580, 580, 20, 20, Qt::red);
            painter.end();
            QVERIFY2(texts::doubtAbout(fileOf(page)) || mazeIn(fileOf(page)) == maze,
                     QByteArray::number(seed));
        }
    }

    void numbersInTheCellsAreIgnored()
    {
        Maze maze = generated("kruskal", squareTopology({6, 6}), 1);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {400, 400}, QTransform(300, 0, 0, 300, 50, 50), QPen(Qt::black, 3));
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 2));
        for (const Point at : pointsOf(maze.size())) {
            painter.drawEllipse(65 + 50 * at.x, 67 + 50 * at.y, 9, 16);
            painter.drawLine(82 + 50 * at.x, 67 + 50 * at.y, 82 + 50 * at.x, 83 + 50 * at.y);
        }
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void anSvgThatFillsItsWindowIsNotCutOff()
    {
        const Maze maze = tileMaze({12, 10});
        QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='100%' height='100%'>";
        for (const Point at : pointsOf(maze.size())) {
            if (!maze.isFloor(maze.topology().cellAt(at)))
                svg += QString("<rect x='%1' y='%2' width='10' height='10'/>")
                           .arg(20 + 10 * at.x)
                           .arg(20 + 10 * at.y)
                           .toUtf8();
        }
        QVERIFY(mazeIn(svg + "</svg>").tiles() == maze.tiles());
    }

    void marksInTheMarginOfAPixelMazeAreKept()
    {
        constexpr std::string_view rows = "S.........|#########.|........#.|.######.#.|.#....#.#.|.#.#.G#.#.|"
                                          ".#.####.#.|.#......#.|.########.|..........";
        QCOMPARE(answerFor(flatTilesOf(QString::fromUtf8(rows), coloursWith(0), 1)), answerForText(rows));
    }
};

REGISTER_TEST(PictureExtentTest)

} // namespace picture_extents_test

#include "picture_extents_test.moc"
