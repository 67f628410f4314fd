#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/texts.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace open_fields_test {

using namespace drawings;

constexpr int margin = 40;

QImage onPage(const QImage& field, double frame)
{
    QImage page(field.size().grownBy({margin, margin, margin, margin}), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.drawImage(margin, margin, field);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, frame, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    if (frame > 0)
        painter.drawRect(QRectF(QPointF(margin + 0.5, margin + 0.5), field.size()));
    return page;
}

bool isReadRightOrAskedAbout(const QImage& page, const QString& rows)
{
    const QByteArray file = fileOf(page);
    return texts::doubtAbout(file) || readBytes(file).content == Content(tileMaze(rows.toStdString()));
}

// A few walls say little about the size of a tile, and the page round a plot passes for wall or floor.
class OpenFieldTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aFieldOnAPageIsReadRightOrAskedAbout_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QRgb>("floor");
        QTest::addColumn<QRgb>("wall");
        QTest::addColumn<int>("side");
        QTest::addColumn<double>("frame");
        QTest::newRow("its marks are off the middle of larger tiles")
            << "S...|##..|....|...G" << 0x5b91e5U << 0x202020U << 48 << 0.0;
        QTest::newRow("the corner of its frame is no goal")
            << "..S...|......|......|......|......|......|......|......|....G." << 0x440154U << 0xfde725U
            << 16 << 2.125;
        QTest::newRow("its one wall is no box")
            << "S.......|........|........|.#.....G" << 0x5b91e5U << 0x202020U << 48 << 0.0;
        QTest::newRow("the page is no wall")
            << "......|....G.|......|.S....|......|......|......|......|......|......" << 0x440154U
            << 0xfde725U << 24 << 0.0;
        QTest::newRow("its frame is no outline")
            << "....#..|###....|...##..|..G...#|##.....|...S..." << 0x90c0f0U << 0x404040U << 48 << 2.125;
        QTest::newRow("its walls are not floor too")
            << "S...#.#....#.#..|##......###.##.#|.#.#.#..##.###..|#..#........#..G" << 0U << 0x0000ffU << 32
            << 1.0;
        QTest::newRow("its tiles are not cut into thin walls")
            << QString("S.........|" + QString("..........|").repeated(10) + ".........G") << 0xd3d3d3U << 0U
            << 24 << 0.0;
        QTest::newRow("its tiles are not stretched")
            << "............#.|..............|.............S|..G...........|.............." << 0x90c0f0U
            << 0x404040U << 32 << 1.125;
        QTest::newRow("the page is no floor")
            << "S.....|......|......|......|......|.....G" << 0xf2ae49U << 0U << 48 << 1.125;
    }

    void aFieldOnAPageIsReadRightOrAskedAbout()
    {
        QFETCH(const QString, rows);
        QFETCH(const QRgb, floor);
        QFETCH(const QRgb, wall);
        QFETCH(const int, side);
        QFETCH(const double, frame);
        const QImage field =
            flatTilesOf(rows, {{'.', floor}, {'#', wall}, {'S', 0x00cc00}, {'G', 0xff0000}}, side);
        QVERIFY(isReadRightOrAskedAbout(onPage(field, frame), rows));
    }

    void theMarginIsNoWayRound()
    {
        const QString rows =
            "S.........#....|.#...#...#..#..|....#.#...#..##|..........####.|...............|#.#..........#.|"
            ".....#..#.....#|..#.....##.###.|#...#....##.#..|.#....#..#.#.#.|..##.#..#...###|.##....##.#...G";
        constexpr int side = 32;
        const QImage field =
            flatTilesOf(rows, {{'.', 0xf5deb3}, {'#', 0x8b4513}, {'S', 0x00cc00}, {'G', 0xff0000}}, side);
        QImage page = onPage(field, 2.125);
        QPainter painter(&page);
        painter.setPen(QColor(0x7e7e7e));
        for (int at = side; at < field.width(); at += side) {
            painter.drawLine(margin + at, margin, margin + at, margin + field.height());
            if (at < field.height())
                painter.drawLine(margin, margin + at, margin + field.width(), margin + at);
        }
        painter.end();
        QVERIFY(isReadRightOrAskedAbout(page, rows));
    }

    void aHeatMapIsNoMaze()
    {
        QImage map(11, 3, QImage::Format_RGB32);
        for (const auto [x, y] : pointsOf({11, 3}))
            map.setPixelColor(x, y, QColor::fromHsv(18 * (12 - x - y), 179, 229));
        for (const double frame : {0.0, 1.125, 2.125, 4.125})
            QVERIFY(texts::doubtAbout(fileOf(onPage(map.scaled(map.size() * 20), frame))));
    }
};

REGISTER_TEST(OpenFieldTest)

} // namespace open_fields_test

#include "open_fields_test.moc"
