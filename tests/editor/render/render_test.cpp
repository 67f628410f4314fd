#include "core/maze/square_topology.h"
#include "editor/render/chunk_cache.h"
#include "editor/render/maze_painter.h"
#include "editor/render/sokoban_painter.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace {

const Theme& lightTheme()
{
    return themeFor(QPalette(Qt::white));
}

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

} // namespace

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

    void invalidatingACellRepaintsAllThatItTouches()
    {
        for (const double scale : {0.7, 2.0, 16.0, 37.0}) {
            Maze maze(squareTopology({400, 400}), WallStyle::Thin);
            MazePainter painter;
            painter.show(maze);
            ChunkCache cache;
            const QImage before = painted(cache, painter, scale);
            const int atChunkEdge = static_cast<int>(256 / scale);
            for (const Direction side : allDirections)
                maze.setOpen(maze.topology().cellAt({atChunkEdge, atChunkEdge}), portOf(side), false);
            QCOMPARE(painted(cache, painter, scale), before);

            cache.invalidate({atChunkEdge, atChunkEdge, 1, 1});
            ChunkCache fresh;
            QCOMPARE(painted(cache, painter, scale), painted(fresh, painter, scale));
            QVERIFY(painted(cache, painter, scale) != before);
        }
    }
};

QTEST_MAIN(RenderTest)
#include "render_test.moc"
