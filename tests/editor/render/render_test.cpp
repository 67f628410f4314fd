#include "core/maze/topology.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/render/cell_sampler.h"
#include "editor/render/chunk_cache.h"
#include "editor/render/maze_look.h"
#include "editor/render/maze_painter.h"
#include "editor/render/search_numbers.h"
#include "editor/render/sokoban_painter.h"
#include "tests/support/fixtures.h"

#include <QPainter>

#include <numbers>

using namespace gridwright;
using namespace gridwright::test;

namespace render_test {

// The share of pixels whose brightness plainly differs.
double greyDifference(const QImage& a, const QImage& b)
{
    const auto differs = [&](Point p) {
        return std::abs(qGray(a.pixel(p.x, p.y)) - qGray(b.pixel(p.x, p.y))) > 25;
    };
    return static_cast<double>(pointsWhere({a.width(), a.height()}, differs).size()) /
           (a.width() * a.height());
}

QImage painted(ChunkCache& cache, const BoardPainter& source, double scale)
{
    QImage image(600, 600, QImage::Format_RGB32);
    QPainter painter(&image);
    cache.paint(painter, source, {image.rect(), scale, lightTheme()});
    painter.end();
    return image;
}

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfSquareDiffersInGreyscale()
    {
        constexpr int side = 32;
        SokobanPainter painter;
        painter.show(board("#########|##-.$*@+#|#########"));
        for (const QColor& window : {QColor(Qt::white), QColor(Qt::black)}) {
            const QImage image = pictureOf(painter, {9 * side + 4, 3 * side + 4}, themeFor(QPalette(window)));
            const auto square = [&](int x) { return image.copy(2 + x * side, 2 + side, side, side); };
            for (int a = 1; a < 8; ++a) {
                for (int b = 1; b < a; ++b)
                    QVERIFY2(greyDifference(square(a), square(b)) > 0.04,
                             qPrintable(QString("%1 and %2").arg(a).arg(b)));
            }
        }
    }

    void chunksShowTheWholeMazeHoweverSmallItsCells()
    {
        for (const Shape shape : {Shape::Square, Shape::Hex}) {
            const Maze maze(topologyOf({shape, {2100, 2400}}), WallStyle::Thin);
            MazePainter painter;
            painter.show(maze);
            for (const double scale : {0.3, 0.7, 1.4}) {
                ChunkCache cache;
                const QImage image = painted(cache, painter, scale);
                for (const QPoint pixel : {QPoint(50, 50), QPoint(300, 50), QPoint(300, 550)})
                    QVERIFY(image.pixel(pixel) != lightTheme().backdrop.rgb());
            }
        }
    }

    void theSamplerFindsEachCellAndItsSides()
    {
        for (const Shape shape : {Shape::Hex, Shape::Triangle, Shape::Polar}) {
            const SharedTopology topology = topologyOf({shape, {21, 21}, 2});
            const Geometry geometry(*topology);
            constexpr double scale = CellSampler::greatestScale;
            const auto sampler = CellSampler::make(*topology, 1, scale, {0, 0, 1200, 1});
            std::vector<CellSample> row(1200);
            // A little way inside the middle of each side.
            for (const CellId cell : topology->cells() | std::views::drop(topology->cellsOnFloor())) {
                for (Port side = 0; side < topology->sideCount(); ++side) {
                    const std::vector<Vector2> line = geometry.sideOf(cell, side);
                    if (line.empty())
                        continue;
                    const Vector2 middle = (line[(line.size() - 1) / 2] + line[line.size() / 2]) * 0.5;
                    const Vector2 along = line.back() - line.front();
                    const Vector2 place = middle + Vector2{-along.y, along.x} * (0.1 / along.length());
                    sampler->sampleRow(roundedDown(place.y * scale), row);
                    const CellSample sample = row.at(roundedDown(place.x * scale));
                    QCOMPARE(sample.cell, cell);
                    const std::size_t nearer = sample.distances[0] <= sample.distances[1] ? 0 : 1;
                    QCOMPARE(sample.sides[nearer], side);
                    QVERIFY(std::abs(1.0 * sample.distances[nearer] / CellSample::stepsInUnit - 0.1) < 0.06);
                }
            }
        }
    }

    void invalidatingACellRepaintsAllThatItTouches()
    {
        for (const ShapeInfo& shape : shapes()) {
            for (const double scale : {1.0, 2.0, 7.0, 16.0, 37.0}) {
                const int side = static_cast<int>(520 / scale);
                Maze maze(topologyOf({shape.shape, {side, side}}), WallStyle::Thin);
                Planes planes(maze.topology().cellCount());
                MazePainter painter;
                painter.show(maze, &planes);
                ChunkCache cache;
                const QImage before = painted(cache, painter, scale);
                const CellId cell = painter.cellUnder(QPointF(254, 254) / scale);
                for (Port port = 0; port < maze.topology().sideCount(); ++port)
                    maze.setOpen(cell, port, false);
                planes.setMark(cell, Mark::Route);
                planes[Layer::Parents][cell] = maze.topology().isWeave() ? firstTunnel + 2 : 1;
                QCOMPARE(painted(cache, painter, scale), before);

                cache.invalidate(reachOf(maze.topology(), cell));
                ChunkCache fresh;
                QCOMPARE(painted(cache, painter, scale), painted(fresh, painter, scale));
                QVERIFY(painted(cache, painter, scale) != before);
            }
        }
    }

    void cellsShowTheNumbersThatTheSearchGoesBy()
    {
        Maze swamp = tileMaze("S...G");
        for (const CellId cell : swamp.topology().cells())
            swamp.setCost(cell, 5);
        const auto numbersOf = [&](const char* id) {
            Recorder recorder = Recorder::forFinalState();
            findRoute(swamp, withId(pathfinders(), id), {}, recorder);
            const auto [above, below] = searchNumbersOf(recorder.finish(), cellId(3));
            return QString(above + ' ' + below).trimmed();
        };
        QCOMPARE(numbersOf("bfs"), "3");
        QCOMPARE(numbersOf("dfs"), "3");
        QCOMPARE(numbersOf("dijkstra"), "15");
        QCOMPARE(numbersOf("greedy"), "1");
        QCOMPARE(numbersOf("astar"), "15+1 16");
    }

    void nothingHidesACellsNumbersOrItsTerrain()
    {
        Maze maze = tileMaze("S.G");
        maze.setCost(cellId(1), 5);
        Recorder recorder = Recorder::forFinalState();
        findRoute(maze, withId(pathfinders(), "astar"), {}, recorder);
        const Planes& planes = recorder.finish();
        const auto pictureWith = [&](const Maze& shown) {
            MazePainter painter;
            painter.show(shown, &planes);
            return pictureOf(painter, {304, 104}, lightTheme());
        };
        const QImage whole = pictureWith(maze);
        Maze bare = maze;
        bare.endpoints = {};
        for (const int left : {2, 102, 202}) {
            const QRect numbers(left + 20, 15, 60, 52);
            QCOMPARE(whole.copy(numbers), pictureWith(bare).copy(numbers));
            for (const auto [x, y] : pointsOf({numbers.width(), numbers.height()}))
                QVERIFY(whole.copy(numbers).pixelColor(x, y) != lightTheme().of(Mark::Route).ink);
        }
        QVERIFY(whole != pictureWith(bare));
        bare.setCost(cellId(1), 6);
        const auto lightInCorner = [](const QImage& image) {
            return std::ranges::count_if(pointsOf({20, 20}), [&](Point point) {
                return qGray(image.pixel(110 + point.x, 74 + point.y)) > 235;
            });
        };
        QVERIFY(lightInCorner(whole) > 0 && lightInCorner(whole) != lightInCorner(pictureWith(bare)));
    }

    void rulersStandBesideTheBoardAndStayInSight()
    {
        const Maze maze(squareTopology({30, 30}), WallStyle::Tiles);
        MazePainter painter;
        painter.show(maze);
        const auto inkIn = [&](const QRect& view, const QRect& part) {
            QImage image(view.size(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter pieces(&image);
            pieces.translate(-view.topLeft());
            painter.paintPieces(pieces, {view, 40, lightTheme()});
            return std::ranges::count_if(pointsOf({part.width(), part.height()}), [&](Point point) {
                return qGray(image.pixel(part.x() + point.x, part.y() + point.y)) < 140;
            });
        };
        QCOMPARE(inkIn({-40, -40, 200, 200}, {0, 0, 200, 200}), 0);
        painter.showRulers(true);
        QVERIFY(inkIn({-40, -40, 200, 200}, {40, 0, 160, 40}) > 0 &&
                inkIn({-40, -40, 200, 200}, {0, 40, 40, 160}) > 0);
        QCOMPARE(inkIn({-40, -40, 200, 200}, {40, 40, 160, 160}), 0);
        QVERIFY(inkIn({400, 400, 200, 200}, {40, 0, 160, 20}) > 0);
    }

    void roundedSumsAddUp()
    {
        Planes planes(1);
        for (const auto [diagonals, more] : pointsOf({90, 30})) {
            const double cost = diagonals * std::numbers::sqrt2;
            const double estimate = 1 + more * std::numbers::sqrt2;
            planes.setWord(Note::Costs, 0, Planes::wordFor(cost));
            planes.setWord(Note::Estimates, 0, Planes::wordFor(estimate));
            const auto [parts, sum] = searchNumbersOf(planes, cellId(0));
            QCOMPARE(parts.section('+', 0, 0).toDouble() + parts.section('+', 1).toDouble(), sum.toDouble());
            QVERIFY(std::abs(sum.toDouble() - cost - estimate) < (cost + estimate < 100 ? 0.051 : 0.51));
        }
    }
};

REGISTER_TEST(RenderTest)

} // namespace render_test

#include "render_test.moc"
