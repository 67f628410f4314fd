#include "core/import/import.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"
#include "tests/trials/texts.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::test;

namespace freehand_mazes_test {

using namespace drawings;

// Six rings on a spoke, each with a gap on another side.
QImage roundMaze(int wallWidth = 3)
{
    QImage picture(300, 300, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, wallWidth > 1);
    painter.setPen(QPen(Qt::black, wallWidth));
    painter.drawLine(165, 135, 243, 57);
    for (int ring = 1; ring <= 6; ++ring) {
        const int radius = 22 * ring;
        const int gap = 16 * 50 / ring;
        painter.drawArc(150 - radius, 150 - radius, 2 * radius, 2 * radius, 16 * 170 * ring + gap,
                        16 * 360 - gap);
    }
    painter.end();
    return picture;
}

// The fewest moves, or -1.
int movesIn(const QImage& picture)
{
    Recorder silent;
    const auto result = findRoute(mazeIn(fileOf(picture)), withId(pathfinders(), "bfs"), {}, silent);
    return result.verdict == Verdict::Solved ? static_cast<int>(result.moves()) : -1;
}

// Small changes to the outline shift the gap by a pixel or two.
bool hasRouteOfRoundMaze(const QImage& picture)
{
    static const int moves = movesIn(roundMaze());
    return moves > 1000 && std::abs(movesIn(picture) - moves) < moves / 50;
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

    void marksInARoundMazeMayBeBlackDotsOrRings()
    {
        for (const Qt::GlobalColor filling : {Qt::black, Qt::white}) {
            QImage picture = roundMaze();
            QPainter painter(&picture);
            painter.setBrush(filling);
            for (const int y : {29, 150})
                painter.drawEllipse(QPoint(150, y), 6, 6);
            painter.end();
            const Maze maze = mazeIn(fileOf(picture));
            const Point way = maze.topology().pointOf(maze.endpoints.goals.at(0)) -
                              maze.topology().pointOf(*maze.endpoints.start);
            QCOMPARE(way.y, 121);
        }
    }

    void aPointerBeforeTheGapLeavesItOneGap()
    {
        QImage picture = roundMaze();
        QPainter painter(&picture);
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygon{{230, 264}, {230, 278}, {239, 274}});
        painter.end();
        QVERIFY(hasRouteOfRoundMaze(picture));
    }

    void aDrawingBeforeTheGapIsNoPartOfARoundMaze()
    {
        QImage page(380, 300, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.drawImage(0, 0, roundMaze());
        painter.setPen(QPen(Qt::black, 2));
        painter.drawEllipse(QPoint(250, 272), 30, 17); // The gap is at the bottom right.
        painter.drawEllipse(QPoint(280, 250), 24, 17);
        painter.end();
        QVERIFY(hasRouteOfRoundMaze(page));
    }

    void aRingThatTouchesNoOtherWallIsTheOuterWall()
    {
        QImage page(400, 400, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.drawImage(50, 50, roundMaze());
        painter.setPen(QPen(Qt::black, 3));
        painter.drawEllipse(QPoint(200, 200), 156, 156);
        painter.fillRect(51, 195, 10, 10, Qt::green);
        painter.fillRect(195, 195, 10, 10, Qt::red);
        painter.end();
        const Maze maze = mazeIn(fileOf(page));
        QCOMPARE_GT(maze.size().width, 310);
        QCOMPARE_LT(maze.topology().pointOf(*maze.endpoints.start).x, 20);
    }

    void aSheetOfSeveralMazesIsAskedAbout()
    {
        QImage page(1080, 720, QImage::Format_RGB32);
        page.fill(Qt::white);
        for (const Point place : pointsOf({3, 2}))
            QPainter(&page).drawImage(30 + 360 * place.x, 30 + 360 * place.y, roundMaze());
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(page)));
    }

    void aWallMayFadeOrHaveASlit()
    {
        for (const auto& [patch, tone] :
             {std::pair(QRect(144, 255, 12, 10), 185), std::pair(QRect(149, 255, 2, 10), 255)}) {
            QImage picture = roundMaze();
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_Lighten);
            painter.fillRect(patch, QColor(tone, tone, tone));
            painter.end();
            QVERIFY2(hasRouteOfRoundMaze(picture), qPrintable(QString::number(movesIn(picture))));
        }
    }

    void aHairlineHasNoGapsWhereItSlants()
    {
        VERIFY_HOLDS(translated(readBytes(fileOf(roundMaze(1))).notice), "the middle was taken");
    }

    void theSheetMayLieOnADarkTable()
    {
        QImage table(640, 480, QImage::Format_RGB32);
        table.fill(QColor(80, 50, 30));
        QPainter(&table).drawImage(170, 90, roundMaze());
        QVERIFY(hasRouteOfRoundMaze(table));
    }

    void rightAnglesThatKeepToNoGridAreSolvedByPixels()
    {
        QImage picture(460, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawLines(
            QList<QLine>{{20, 20, 440, 20}, {440, 20, 440, 340}, {20, 52, 20, 380}, {20, 380, 440, 380}});
        QRandomGenerator random(2);
        int turns = 0;
        for (int x = 53; x < 420; x += random.bounded(24, 52), ++turns) {
            const int gap = random.bounded(30, 70);
            painter.drawLine(turns % 2 == 0 ? QLine(x, 20, x, 380 - gap) : QLine(x, 20 + gap, x, 380));
            const int stub = random.bounded(110, 290);
            painter.drawLine(x, stub, x + 10, stub);
        }
        painter.end();
        VERIFY_HOLDS(translated(readBytes(fileOf(picture)).notice), "no square grid");
        QVERIFY(movesIn(picture) > 220 * turns);
    }

    void wallsBetweenTwoDotsMakeAMazeThoughItsRouteNeverTurnsBack()
    {
        QImage picture(520, 520, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        painter.drawRect(10, 10, 500, 500);
        constexpr std::array lines{10, 66, 103, 188, 229, 258, 331, 398, 443, 510};
        QRandomGenerator random(5);
        for (const auto [x, y] : pointsOf({8, 8})) { // Each cell is open to the right, or else downwards.
            const QPoint post(lines[x + 1], lines[y + 1]);
            painter.drawLine(post, random.bounded(2) == 0 ? QPoint(lines[x], post.y())
                                                          : QPoint(post.x(), lines[y]));
        }
        painter.setBrush(Qt::black);
        painter.drawEllipse(QPoint(38, 38), 10, 10);
        painter.drawEllipse(QPoint(482, 482), 10, 10);
        painter.end();
        QCOMPARE(movesIn(picture), 2 * (482 - 38));
    }

    void twoDotsInAnOpenFieldAreNoMaze()
    {
        QImage picture(500, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 2));
        painter.drawEllipse(10, 10, 480, 380);
        for (int radius = 12; radius < 110; radius += 9) // An ornament, which passes for corridors.
            painter.drawArc(250 - radius, 200 - radius, 2 * radius, 2 * radius, 16 * 30, 16 * 300);
        painter.fillRect(60, 200, 9, 9, Qt::green);
        painter.fillRect(420, 200, 9, 9, Qt::red);
        painter.end();
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(picture)));
    }

    void vividDotsMayBeFarSmallerThanCorridors()
    {
        QImage picture = roundMaze();
        QPainter painter(&picture);
        painter.fillRect(149, 28, 3, 3, Qt::green);
        painter.fillRect(149, 149, 3, 3, Qt::red);
        painter.end();
        const Maze maze = mazeIn(fileOf(picture));
        QVERIFY(maze.topology().pointOf(maze.endpoints.goals.at(0)) -
                    maze.topology().pointOf(*maze.endpoints.start) ==
                Point(0, 121));
    }

    void aPatchOfRightAnglesIsNotTheMaze()
    {
        QImage page(400, 320, QImage::Format_RGB32);
        page.fill(Qt::white);
        Maze patch = generated("kruskal", squareTopology({5, 6}), 2, {{"braid", 1.0}});
        for (const Direction side : allDirections)
            patch.setOpen(patch.topology().cellAt({2, 2}), portOf(side), false);
        QPainter painter(&page);
        painter.drawImage(0, 0, roundMaze(1).scaled(150, 150));
        painter.drawImage(250, 150,
                          drawingOf(patch, {100, 120}, QTransform(90, 0, 0, 108, 5, 5), QPen(Qt::black, 2)));
        painter.end();
        const std::optional<Ambiguous> doubt = texts::doubtAbout(fileOf(page));
        QVERIFY(doubt || mazeIn(fileOf(page)).size() != patch.size());
    }
};

REGISTER_TEST(FreehandMazeTest)

} // namespace freehand_mazes_test

#include "freehand_mazes_test.moc"
