#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace freehand_mazes_test {

using namespace drawings;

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

class FreehandMazeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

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
};

REGISTER_TEST(FreehandMazeTest)

} // namespace freehand_mazes_test

#include "freehand_mazes_test.moc"
