#include "core/base/random.h"
#include "core/maze/reshaping.h"
#include "core/sokoban/editing.h"
#include "editor/export/exporter.h"
#include "editor/render/sokoban_painter.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"

#include <QBuffer>

using namespace gridwright;
using namespace gridwright::test;

// Whatever we draw must be read back exactly, however it is coloured, framed, tilted and compressed.
// GRIDWRIGHT_SEEDS tries more seeds, and GRIDWRIGHT_KEEP names a folder for the pictures that fail.
namespace read_back_test {

double anyBetween(Random& random, double least, double most)
{
    return least + (most - least) * random.below(1000) / 1000;
}

// Muted, as walls and floors are: a bright green or red would be a mark.
QColor anyColour(Random& random, bool isDark)
{
    const int hue = random.below(360);
    const int saturation = random.below(isDark ? 130 : 60);
    return QColor::fromHsv(hue, saturation, isDark ? random.between(10, 95) : random.between(205, 255));
}

FigureStyle anyLook(Random& random, int smallestCell)
{
    FigureStyle look{.cellSize = random.between(smallestCell, 44)};
    look.wallWidth = random.between(1 + look.cellSize / 16, look.cellSize / 3);
    const bool isLightOnDark = random.chance(0.25);
    look.wall = anyColour(random, !isLightOnDark);
    look.floor = anyColour(random, isLightOnDark);
    look.background = random.chance(0.5) ? look.floor : anyColour(random, isLightOnDark);
    return look;
}

QImage exported(const Content& content, const ExportOptions& options)
{
    return QImage::fromData(QByteArray::fromStdString(pngExporter().make({content, options, {}})));
}

// On a larger sheet, at a scale that is not whole, askew, and as a JPEG.
QByteArray mistreated(const QImage& picture, const QColor& paper, Random& random)
{
    const QMargins margins{random.below(90), random.below(90), random.below(90), random.below(90)};
    const double scale = random.chance(0.5) ? 1 : anyBetween(random, 0.9, 1.5);
    const QTransform turn =
        QTransform::fromScale(scale, scale).rotate(random.chance(0.5) ? 0 : anyBetween(random, -3, 3));
    const QRect turned = turn.mapRect(picture.rect());
    QImage sheet(turned.size().grownBy(margins), QImage::Format_RGB32);
    sheet.fill(paper);
    QPainter painter(&sheet);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.setTransform(turn *
                         QTransform::fromTranslate(margins.left() - turned.x(), margins.top() - turned.y()));
    painter.drawImage(0, 0, picture);
    painter.end();
    QBuffer file;
    const bool isJpeg = random.chance(0.6);
    sheet.save(&file, isJpeg ? "jpg" : "png", isJpeg ? random.between(55, 95) : 80);
    return file.data();
}

Maze anyMaze(Random& random)
{
    constexpr std::array ids{"backtracker", "kruskal", "prim", "wilson", "division"};
    const Size size{random.between(5, 22), random.between(5, 22)};
    const char* id = ids[random.below(ids.size())];
    Maze maze =
        generated(id, squareTopology(size), random.below(1000), {{"braid", random.chance(0.3) ? 0.4 : 0}});
    maze.recipe.reset();
    if (random.chance(0.5)) {
        maze.endpoints.start =
            maze.topology().cellAt({random.below(size.width / 2), random.below(size.height)});
        maze.endpoints.goals = {maze.topology().cellAt(
            {size.width - 1 - random.below(size.width / 2), random.below(size.height)})};
    }
    return random.chance(0.3) ? toTiles(maze) : maze;
}

// Bricks, a crate with a brace, four dots for a goal, and a figure with a head.
QImage anySkinSheet(Random& random)
{
    constexpr int side = 40;
    const int hue = random.below(360);
    const auto colour = [&](int turn, int saturation, int value) {
        return QColor::fromHsv((hue + turn) % 360, saturation, value);
    };
    const bool hasDarkFloor = random.chance(0.4);
    const int courses = random.between(2, 4);
    const double dot = anyBetween(random, 4, 5.5);
    QImage sheet(4 * side, 4 * side, QImage::Format_RGB32);
    sheet.fill(colour(0, 40, hasDarkFloor ? 45 : 235));
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point tile : pointsOf({4, 4})) {
        painter.setTransform(QTransform::fromTranslate(tile.x * side, tile.y * side));
        painter.setPen(Qt::NoPen);
        if (tile.y >= 2) {
            painter.fillRect(0, 0, side, side, colour(60, 110, 140));
            for (int course = 0; course < courses; ++course) {
                painter.fillRect(0, course * side / courses, side, 1, colour(60, 110, 80));
                painter.fillRect(course % 2 * side / 2, course * side / courses, 1, side / courses,
                                 colour(60, 110, 80));
            }
            continue;
        }
        painter.setBrush(colour(180, 230, 220));
        for (const Point corner : pointsOf(tile.y == 1 ? Size{2, 2} : Size())) // They show round the player.
            painter.drawEllipse(QPointF(7 + 26 * corner.x, 7 + 26 * corner.y), dot, dot);
        if (tile.x == 1) {
            painter.fillRect(11, 16, 18, 22, colour(250, 220, 190));
            painter.setBrush(QColor(240, 170, 120));
            painter.drawEllipse(12, 1, 16, 16);
        } else if (tile.x == 2) {
            painter.setPen(QPen(colour(120, 200, 70), 2));
            painter.setBrush(colour(tile.y == 1 ? 300 : 120, 200, 210));
            painter.drawRect(3, 3, side - 6, side - 6);
            painter.drawLine(3, 3, side - 3, side - 3);
        }
    }
    return sheet;
}

QImage screenshotOf(const Board& board, Random& random, const Theme& theme)
{
    setCurrentSkin(random.chance(0.7) ? std::make_shared<const Skin>(anySkinSheet(random), 4) : nullptr);
    SokobanPainter painter;
    painter.show(board);
    const QImage picture =
        pictureOf(painter, QSize(board.size().width, board.size().height) * random.between(26, 48), theme);
    setCurrentSkin(nullptr);
    return picture;
}

// Empty if it is read as `wanted`.
QString misreadingOf(const QByteArray& file, const Content& wanted)
{
    const auto drawingOf = [](const Content& content) {
        const auto* maze = std::get_if<Maze>(&content);
        return maze ? QString::fromStdString(mazeFormat().write(*maze))
                    : picture(std::get<Collection>(content).levels.front().board);
    };
    QString fault = refusalOf([&] {
        if (const QString read = drawingOf(readBytes(file).content); read != drawingOf(wanted))
            throw Error(Message{nullptr,
                                ("It is wrong:\n" + read + "\nand not\n" + drawingOf(wanted)).toStdString()});
    });
    if (const QString folder = qEnvironmentVariable("GRIDWRIGHT_KEEP"); !fault.isEmpty() && !folder.isEmpty())
        writeBytes(QString("%1/%2-%3").arg(folder, QTest::currentTestFunction(), QTest::currentDataTag()),
                   file);
    return fault;
}

void addSeeds()
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= std::max(40, qEnvironmentVariableIntValue("GRIDWRIGHT_SEEDS")); ++seed)
        QTest::addRow("%d", seed) << seed;
}

class ReadBackTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void mazes_data()
    {
        addSeeds();
        QTest::newRow("light walls that pass for outlines") << 46;
        QTest::newRow("small marks on tinted tiles") << 73;
        QTest::newRow("a route as wide as the walls") << 111;
    }

    void mazes()
    {
        QFETCH(const int, seed);
        Random random(seed);
        const Maze maze = anyMaze(random);
        const ExportOptions options{.look = anyLook(random, 14), .withSolution = random.chance(0.2)};
        QCOMPARE(misreadingOf(mistreated(exported(maze, options), options.look.background, random), maze),
                 "");
    }

    void levels_data()
    {
        addSeeds();
        for (const int seed : {46, 123, 147})
            QTest::addRow("goals that fill their squares, %d", seed) << seed;
    }

    void levels()
    {
        QFETCH(const int, seed);
        Random random(seed);
        static const Collection starters =
            std::get<Collection>(readFile(":/examples/starter-levels.sok").content);
        const Board board = starters.levels[random.below(starters.levels.size())].board;
        const Collection level{.levels = {{trimmed(turned(board, random.chance(0.5) ? clockwise : Turn()))}}};
        const FigureStyle look = anyLook(random, 24);
        const bool isExport = random.chance(0.4);
        const QImage picture = isExport ? exported(level, {.look = look})
                                        : screenshotOf(level.levels[0].board, random, lightTheme());
        const QString fault = misreadingOf(
            mistreated(picture, isExport ? look.background : lightTheme().backdrop, random), level);
        // In a strange skin, only their numbers tell the boxes that are on goals from the others.
        const auto onGoals = std::ranges::count_if(board, [](Square each) { return each.box && each.goal; });
        if (isExport || 2 * onGoals != std::ssize(boxesOn(board)) || fault.isEmpty())
            QCOMPARE(fault, "");
        else
            QCOMPARE(fault, "Its symbols can be read in more than one way.");
    }

    void smallHexagonsAreNoSquares()
    {
        const Maze maze = generated("backtracker", topologyOf({Shape::Hex, {16, 16}}), 36);
        const QImage picture = exported(maze, {.look = {.cellSize = 12, .wallWidth = 2}});
        VERIFY_HOLDS(translated(readBytes(drawings::fileOf(picture)).notice), "no square grid");
    }

    void vectorPicturesAndTiledMaps()
    {
        Maze maze = generated("wilson", squareTopology({9, 7}), 3);
        maze.recipe.reset();
        const Collection level{.levels = {{board("-#####|##-@-#|#-$*-#|#-.--#|######")}}};
        const auto fileOf = [](const Exporter& exporter, const Content& content) {
            return QByteArray::fromStdString(exporter.make({content, {}, {}, "tiles.png"}));
        };
        QCOMPARE(misreadingOf(fileOf(svgExporter(), maze), maze), "");
        for (const Exporter& exporter : {svgExporter(), tmxExporter(), tmjExporter()}) {
            QCOMPARE(misreadingOf(fileOf(exporter, toTiles(maze)), toTiles(maze)), "");
            QCOMPARE(misreadingOf(fileOf(exporter, level), level), "");
        }
    }
};

REGISTER_TEST(ReadBackTest)

} // namespace read_back_test

#include "read_back_test.moc"
