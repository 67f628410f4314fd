#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

// Pictures that also make a maze on another grid, in part, or with walls and floor swapped.
namespace rival_readings_test {

using namespace drawings;

QImage onGround(const QImage& picture, QMargins margins, QRgb ground)
{
    QImage page(picture.size().grownBy(margins), QImage::Format_RGB32);
    page.fill(ground);
    QPainter(&page).drawImage(margins.left(), margins.top(), picture);
    return page;
}

// As blocks in a terminal.
QImage lightOnDark(const Maze& tiles, QSize block)
{
    QImage picture = pixelsOf(tiles, 0);
    picture.invertPixels();
    return picture.scaled(picture.width() * block.width(), picture.height() * block.height());
}

// A search has painted all but a patch of the cells, and so outshines the thin walls between them.
QImage paintedSearchWithWallsOf(QColor wall)
{
    constexpr Size size{24, 15};
    QImage page(656, 440, QImage::Format_RGB32);
    page.fill(qRgb(8, 8, 10));
    QPainter painter(&page);
    painter.translate(40, 40);
    for (const auto [x, y] : pointsOf(size)) {
        const QColor paint = (x / 5 + y / 4) % 2 == 0 ? QColor(240, 195, 80) : QColor(90, 150, 235);
        painter.fillRect(24 * x + 1, 24 * y + 1, 22, 22,
                         y > 3 || x < 12 || x > 21 ? paint : QColor(26, 26, 28));
    }
    for (const auto [x, y] : pointsOf(size)) {
        const int pattern = 7 * x + 5 * y + x * y;
        if (x + 1 < size.width && pattern % 5 < 2)
            painter.fillRect(24 * x + 23, 24 * y, 2, 24, wall);
        if (y + 1 < size.height && (pattern + 3) % 5 < 2)
            painter.fillRect(24 * x, 24 * y + 23, 24, 2, wall);
    }
    painter.fillRect(3, 339, 18, 18, QColor(0, 220, 60));
    painter.fillRect(555, 3, 18, 18, QColor(250, 40, 40));
    return page;
}

// Empty if it is asked about.
std::optional<Maze> clearMazeIn(const QImage& picture)
{
    try {
        return mazeIn(fileOf(picture));
    } catch (const Ambiguous&) {
        return std::nullopt;
    }
}

class RivalReadingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void numbersMakeNoFinerGridOfThreeCells()
    {
        Maze maze = generated("backtracker", squareTopology({3, 3}), 1);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {640, 640}, QTransform(600, 0, 0, 600, 20, 20), QPen(Qt::black, 7));
        QPainter painter(&page);
        for (const Point cell : pointsOf({3, 3}))
            painter.fillRect(117 + 200 * cell.x, 105 + 200 * cell.y, 7, 30, Qt::black);
        painter.end();
        QCOMPARE(clearMazeIn(page).value_or(maze).size(), Size(3, 3));
    }

    void cellsMayBeTwiceAsHighAsWide()
    {
        Maze maze = generated("kruskal", squareTopology({14, 9}), 3);
        maze.recipe.reset();
        QVERIFY(mazeIn(fileOf(drawingOf(maze, {340, 400}, QTransform(280, 0, 0, 360, 30, 20),
                                        QPen(Qt::black, 2)))) == maze);
    }

    void lightWallsWithLoopsAreNotTakenForFloor()
    {
        for (int seed = 0; seed < 6; ++seed) {
            const Maze tiles =
                toTiles(generated("backtracker", squareTopology({7, 10}), seed, {{"braid", 0.25}}));
            const auto read = clearMazeIn(onGround(lightOnDark(tiles, {14, 28}), {8, 80, 110, 70}, 0));
            QVERIFY2(read.value_or(tiles).tiles() == tiles.tiles(), QByteArray::number(seed));
        }
    }

    void aGapMayPartTheTopWallFromTheRest()
    {
        for (int seed = 0; seed < 6; ++seed) {
            Maze tiles = toTiles(generated("backtracker", squareTopology({6, 10}), seed));
            for (const Point gap : {Point{0, 1}, Point{12, 19}})
                tiles.setTile(tiles.topology().cellAt(gap), Tile::Floor);
            const Maze read = mazeIn(fileOf(onGround(lightOnDark(tiles, {20, 20}), {8, 10, 240, 20}, 0)));
            QVERIFY2(read.tiles() == tiles.tiles(), QByteArray::number(seed));
        }
    }

    void aRouteThatMeetsNoFloorLiesBetweenWalls()
    {
        Maze maze = generated("backtracker", squareTopology({16, 10}), 1);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {612, 396}, QTransform(576, 0, 0, 360, 13.5, 13.5),
                                QPen(QColor(130, 130, 130), 9), QColor(28, 28, 28));
        Recorder silent;
        QPolygonF route;
        for (const CellId cell : findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route)
            route << QPointF(31.5 + 36 * maze.topology().pointOf(cell).x,
                             31.5 + 36 * maze.topology().pointOf(cell).y);
        QPainter painter(&page);
        painter.setPen(QPen(QColor(25, 55, 100), 9, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawPolyline(route);
        painter.end();
        QVERIFY(clearMazeIn(page) == maze);
    }

    void innerWallsMayBeFarFainterThanTheOuter()
    {
        Maze maze = generated("kruskal", squareTopology({15, 10}), 3);
        maze.recipe.reset();
        QImage page = drawingOf(maze, {490, 340}, QTransform(450, 0, 0, 300, 20.5, 20.5),
                                QPen(QColor(225, 225, 225), 1));
        QPainter painter(&page);
        painter.drawRect(20, 20, 450, 300);
        painter.fillRect(30, 30, 11, 11, Qt::green);
        painter.fillRect(450, 300, 11, 11, Qt::red);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == maze);
    }

    void unpaintedCellsOfASearchAreNoWallTiles()
    {
        for (const int grey : {45, 60, 100, 134}) {
            const auto read = clearMazeIn(paintedSearchWithWallsOf(QColor(grey, grey, grey)));
            QVERIFY2(!read || read->style() == WallStyle::Thin, QByteArray::number(grey));
        }
    }
};

REGISTER_TEST(RivalReadingTest)

} // namespace rival_readings_test

#include "rival_readings_test.moc"
