#include "core/import/import.h"
#include "core/maze/reshaping.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace printed_mazes_test {

using namespace drawings;

Maze someTiles()
{
    Maze maze = toTiles(generated("kruskal", squareTopology({11, 6}), 2));
    maze.endpoints = {maze.topology().cellAt({3, 5}), {maze.topology().cellAt({17, 9})}};
    return maze;
}

QStringList linesOf(const Maze& maze, char floor)
{
    QStringList lines(maze.size().height);
    for (const Point at : pointsOf(maze.size()))
        lines[at.y] += maze.isFloor(maze.topology().cellAt(at)) ? floor : '#';
    return lines;
}

QStringList withEnds(QStringList lines)
{
    lines[5][3] = 'L';
    lines[9][17] = 'T';
    return lines;
}

QStringList routeLinesOf(const Maze& maze)
{
    QStringList lines = linesOf(maze, ' ');
    Recorder silent;
    for (const CellId cell : findRoute(maze, withId(pathfinders(), "bfs"), {}, silent).route)
        lines[maze.topology().pointOf(cell).y][maze.topology().pointOf(cell).x] = '.';
    return lines;
}

class PrintedMazeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void itIsReadCharacterByCharacter_data()
    {
        QTest::addColumn<QStringList>("lines");
        const QStringList plain = withEnds(linesOf(someTiles(), ' '));
        QStringList spaced;
        for (const QString& line : plain)
            spaced << line.split("", Qt::SkipEmptyParts).join(' ');
        QTest::newRow("two letters") << plain;
        QTest::newRow("dots for floor") << withEnds(linesOf(someTiles(), '.'));
        QTest::newRow("a route between letters") << withEnds(routeLinesOf(someTiles()));
        QTest::newRow("only a route") << routeLinesOf(someTiles());
        QTest::newRow("spaces between the tiles") << spaced;
        QTest::newRow("other output") << QStringList{"$ TL.L #", ""} + plain + QStringList{"", "# @T"};
    }

    void itIsReadCharacterByCharacter()
    {
        QFETCH(const QStringList, lines);
        const Loaded loaded = readBytes(fileOf(terminalOf(lines)));
        const auto& maze = std::get<Maze>(loaded.content);
        QVERIFY(maze.tiles() == someTiles().tiles());
        QVERIFY(maze.endpoints == someTiles().endpoints);
        VERIFY_HOLDS(translated(loaded.notice), "from a picture of a text");
        VERIFY_HOLDS(translated(loaded.notice), "3,5");
    }

    void theUserMayPlaceItsGrid()
    {
        const QByteArray file = fileOf(terminalOf(withEnds(linesOf(someTiles(), ' '))));
        const Corners corners{{{53, 40}, {327, 41}, {328, 326}, {52, 326}}};
        for (const Hints& hints :
             {Hints{.cells = Size{23, 13}},
              Hints{.cells = Size{23, 13}, .corners = corners, .walls = WallStyle::Tiles}}) {
            const Maze maze = mazeIn(file, hints);
            QVERIFY(maze.tiles() == someTiles().tiles());
            QVERIFY(maze.endpoints == someTiles().endpoints);
        }
    }

    void oneLetterOrThreeAreAskedAbout()
    {
        QStringList lines = linesOf(someTiles(), ' ');
        lines[1][1] = '@';
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(terminalOf(lines))));
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(terminalOf(withEnds(lines)))));
    }

    void smallPrintIsNoMazeOfPixels()
    {
        QImage page(300, 240, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        for (const Point at : pointsOf({30, 15})) {
            for (const int stroke : {0, 2, 4})
                painter.drawLine(QLine(stroke, 0, stroke, 6).translated(12 + 9 * at.x, 10 + 14 * at.y));
        }
        painter.end();
        QVERIFY_THROWS_EXCEPTION(Ambiguous, mazeIn(fileOf(page)));
    }
};

REGISTER_TEST(PrintedMazeTest)

} // namespace printed_mazes_test

#include "printed_mazes_test.moc"
