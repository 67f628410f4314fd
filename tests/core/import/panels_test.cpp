#include "core/maze/reshaping.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace panels_test {

using namespace drawings;

// With a title bar, and a column of buttons on the right.
QImage windowRound(const QImage& canvas, QColor ground)
{
    QImage window(canvas.size() + QSize(220, 110), QImage::Format_RGB32);
    window.fill(ground);
    QPainter painter(&window);
    painter.fillRect(0, 0, window.width(), 30, QColor(0, 110, 200));
    painter.setPen(Qt::gray);
    for (int button = 0; button < 3; ++button)
        painter.drawRect(canvas.width() + 70, 70 + 44 * button, 120, 30);
    painter.drawImage(40, 70, canvas);
    painter.end();
    return window;
}

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aDarkWindowClosesNoGap()
    {
        Maze maze = someMaze();
        QImage canvas = drawingOf(maze, {272, 212}, QTransform(270, 0, 0, 210, 1, 1), QPen(Qt::black, 2));
        QPainter painter(&canvas);
        painter.fillRect(0, 0, 32, 2, Qt::black);
        painter.fillRect(122, 0, 28, 2, Qt::white);
        painter.end();
        maze.endpoints.start = maze.topology().cellAt({4, 0});
        QVERIFY(mazeIn(fileOf(windowRound(canvas, QColor(30, 30, 34)))) == maze);
    }

    void aTitleBarIsNoRowOfTiles()
    {
        const QString rows =
            "S.#....#.G|#.#.##.#..|..#..#.#.#|.###.#...#|.....#.##.|.#.###....|.#...#.#..|...#......";
        QImage window(300, 270, QImage::Format_RGB32);
        window.fill(QColor(50, 50, 50));
        QPainter(&window).drawImage(
            0, 30, flatTilesOf(rows, {{'#', 0}, {'.', 0xffffff}, {'S', 0x00c000}, {'G', 0xff0000}}, 30));
        QVERIFY(mazeIn(fileOf(window)) == tileMaze(rows.toStdString()));
    }

    void thePaperRoundAPlotIsNoOuterWall()
    {
        const QString rows = "###########|#S..#.....#|###.#.###.#|#...#...#.#|#.#####.#.#|#.......#.#|#.#####"
                             "##.#|#.....#..G#|###########";
        QImage plot(560, 480, QImage::Format_RGB32);
        plot.fill(Qt::white);
        QPainter painter(&plot);
        painter.drawImage(
            60, 60,
            flatTilesOf(rows, {{'#', 0xfde725}, {'.', 0x440154}, {'S', 0x00c000}, {'G', 0xff0000}}, 40));
        for (int tick = 0; tick < 5; ++tick)
            painter.drawLine(80 + 80 * tick, 420, 80 + 80 * tick, 424);
        painter.end();
        QVERIFY(mazeIn(fileOf(plot)) == tileMaze(rows.toStdString()));
    }

    void aGroundLikeTheWallsLeavesTheOuterWall()
    {
        Maze maze = toTiles(generated("backtracker", squareTopology({12, 9}), 5));
        for (const Point wall : {Point{2, 1}, Point{2, 3}, Point{1, 2}, Point{3, 2}})
            maze.setTile(maze.topology().cellAt(wall), Tile::Floor); // With a loop, it is not its own proof.
        const QImage pixels = pixelsOf(maze, 0);
        QVERIFY(mazeIn(fileOf(pixels.scaled(pixels.size() * 16))).tiles() == maze.tiles());
    }
};

REGISTER_TEST(PanelTest)

} // namespace panels_test

#include "panels_test.moc"
