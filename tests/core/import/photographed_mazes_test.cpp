#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/grids.h"
#include "tests/trials/texts.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::test;

namespace photographed_mazes_test {

using namespace drawings;

constexpr int side = 700;

Maze mazeOf(int seed)
{
    Maze maze = generated("backtracker", squareTopology({24, 24}), seed);
    maze.recipe.reset();
    return maze;
}

QImage sheetOf(const Maze& maze)
{
    return drawingOf(maze, {side, side}, QTransform(540, 0, 0, 540, 80, 80), QPen(Qt::black, 3));
}

// `source` says where on the sheet each place in the photograph lies. Both count from -1 to 1.
template <typename Source>
QImage photographOf(const QImage& sheet, Source source)
{
    QImage photograph(2 * side, 2 * side, QImage::Format_RGB32);
    for (const Point at : pointsOf({2 * side, 2 * side})) {
        const QPoint pixel =
            ((source(QPointF(at.x, at.y) / side - QPointF(1, 1)) + QPointF(1, 1)) * side / 2).toPoint();
        photograph.setPixel(at.x, at.y,
                            sheet.rect().contains(pixel) ? sheet.pixel(pixel) : qRgb(120, 80, 40));
    }
    return photograph.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QPointF wavy(QPointF place)
{
    return place + 0.04 * QPointF(std::sin(3 * place.y()), std::cos(2.5 * place.x()));
}

class PhotographedMazeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void theSheetMayBeBent()
    {
        for (int seed = 0; seed < 3; ++seed)
            QVERIFY2(mazeIn(fileOf(photographOf(sheetOf(mazeOf(seed)), wavy), "jpg")) == mazeOf(seed),
                     QByteArray::number(seed));
    }

    void aPageMayCurlAwayTowardsItsSpine()
    {
        const auto curled = [](QPointF place) {
            return QPointF(place.x() + 0.22 * place.x() * place.x() * place.x(),
                           place.y() * (1 + 0.1 * place.x() * place.x()));
        };
        QVERIFY(mazeIn(fileOf(photographOf(sheetOf(mazeOf(4)), curled))) == mazeOf(4));
    }

    void itMayLieInAHardShadowOnATableWithAGrain()
    {
        QImage page(side, side, QImage::Format_RGB32);
        page.fill(QColor(160, 110, 60));
        QPainter painter(&page);
        QRandomGenerator random(1);
        for (int streak = 0; streak < 3000; ++streak)
            painter.fillRect(random.bounded(-50, side), random.bounded(side), 90, 2, QColor(90, 55, 25, 120));
        painter.drawImage(QRect(60, 60, 580, 580),
                          photographOf(sheetOf(mazeOf(5)), wavy)
                              .copy(25, 25, 650, 650)
                              .scaled(580, 580, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 20, 110));
        painter.drawEllipse(QPoint(200, side), 330, 330);
        painter.end();
        QVERIFY(mazeIn(fileOf(page)) == mazeOf(5));
    }

    void itsFarSideMayBeOutOfFocus()
    {
        QImage sheet = sheetOf(mazeOf(6));
        QLinearGradient haze(0, 0, side, 0);
        haze.setStops({{0, QColor(255, 255, 255, 0)}, {1, QColor(255, 255, 255, 200)}});
        QPainter(&sheet).fillRect(sheet.rect(), haze);
        QVERIFY(mazeIn(fileOf(photographOf(sheet, wavy))) == mazeOf(6));
    }

    void itIsCorrectedOnAFlatCopy()
    {
        const QImage photograph =
            photographOf(sheetOf(mazeOf(0)), wavy).convertToFormat(QImage::Format_RGB888);
        const Import import = importPicture(photograph, {}, {});
        QVERIFY(import.gridPicture() != photograph);
        Corners corners = import.interpretation.transcript.corners;
        const Vector2 onWall = (corners[0] + corners[3]) * 0.5;
        QCOMPARE_LT(qGray(import.gridPicture().pixel(qRound(onWall.x - 0.5), qRound(onWall.y))), 128);

        corners[0].x += 1;
        const Import dragged = reimported(import, {.cells = Size{24, 24}, .corners = corners}, {});
        QVERIFY(std::get<Maze>(dragged.interpretation.reading.content) == mazeOf(0));
        QCOMPARE(dragged.gridPicture(), import.gridPicture());
        QCOMPARE(dragged.picture, photograph);
    }
};

REGISTER_TEST(PhotographedMazeTest)

} // namespace photographed_mazes_test

#include "photographed_mazes_test.moc"
