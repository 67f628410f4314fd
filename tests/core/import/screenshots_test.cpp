#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/texts.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace screenshots_test {

using namespace drawings;

// Flat squares, whose looks say nothing of what they are.
QImage flatScreenshotOf(std::string_view rows, int side)
{
    const Board level = board(rows);
    QImage picture(QSize(level.size().width + 2, level.size().height + 2) * side, QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    const std::map<char, QRgb> colours{
        {'#', 0x707070}, {' ', 0xf0f0f0}, {'$', 0x3050d0}, {'.', 0xc040c0}, {'@', 0xe0d020}};
    for (const Point at : pointsOf(level.size()))
        painter.fillRect((at.x + 1) * side, (at.y + 1) * side, side, side,
                         QColor(colours.at(symbolOf(level[at]))));
    painter.end();
    return picture;
}

// Cobbled walls, and a crate that only darkens on a goal. The player hides a goal wholly.
void drawSquare(QPainter& painter, Square square)
{
    painter.fillRect(0, 0, 32, 32, square.wall ? QColor(40, 40, 44) : QColor(222, 214, 172));
    painter.setPen(Qt::NoPen);
    painter.setBrush(square.wall ? QColor(170, 170, 180) : QColor(215, 110, 100));
    for (const Point stone : pointsOf(square.wall ? Size{4, 4} : Size()))
        painter.drawRect(8 * stone.x + 3, 8 * stone.y + 3, 4, 4);
    if (square.goal)
        painter.drawEllipse(11, 11, 10, 10);
    if (square.box) {
        const QColor wood = square.goal ? QColor(130, 70, 20) : QColor(240, 165, 60);
        painter.setPen(QPen(wood.darker(200), 2));
        painter.setBrush(wood);
        painter.drawRect(3, 3, 26, 26);
        painter.drawLines(QList<QLine>{{3, 3, 29, 29}, {3, 29, 29, 3}});
    } else if (square.player) {
        painter.fillRect(9, 11, 14, 20, QColor(30, 90, 200));
        painter.fillRect(11, 1, 10, 10, QColor(250, 200, 170));
    }
}

// In a window, under its title bar.
QImage screenshotOf(std::string_view rows)
{
    const Board level = board(rows);
    QImage picture(32 * level.size().width + 11, 32 * level.size().height + 45, QImage::Format_RGB32);
    picture.fill(QColor(240, 240, 250));
    QPainter painter(&picture);
    for (const Point at : pointsOf(level.size())) {
        painter.setTransform(QTransform::fromTranslate(32 * at.x + 4, 32 * at.y + 39));
        drawSquare(painter, level[at]);
    }
    painter.end();
    return picture;
}

QString levelIn(const QImage& screenshot)
{
    return picture(std::get<Collection>(readBytes(fileOf(screenshot)).content).levels.at(0).board);
}

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aGoalMayBeDrawnOverItsBox()
    {
        constexpr std::string_view rows = "########|#------#|#-.-$--#|#---@*-#|#------#|########";
        const Board level = board(rows);
        QImage screenshot = screenshotOf(rows);
        QPainter painter(&screenshot);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::blue);
        for (const Point at :
             pointsWhere(level.size(), [&](Point each) { return level[each].box || level[each].goal; })) {
            painter.setTransform(QTransform::fromTranslate(32 * at.x + 4, 32 * at.y + 39));
            painter.fillRect(0, 0, 32, 32, level[at].box ? QColor(170, 110, 50) : QColor(222, 214, 172));
            if (level[at].goal)
                painter.drawEllipse(9, 9, 14, 14);
        }
        painter.end();
        QCOMPARE(levelIn(screenshot), QString::fromUtf8(rows));
    }

    void aToolOnTheFloorIsNoWall()
    {
        QImage screenshot = screenshotOf("#########|#-------#|#-.-$-.-#|#--$@*--#|#-------#|#########");
        QPainter painter(&screenshot);
        painter.fillRect(32 * 7 + 4, 32 * 4 + 39, 32, 32, Qt::white);
        painter.fillRect(32 * 7 + 15, 32 * 4 + 44, 10, 22, Qt::cyan);
        painter.end();
        QVERIFY_THROWS_EXCEPTION(Ambiguous, levelIn(screenshot));
    }

    void aScreenshotReadsRight_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("a box in two colours") << "########|#------#|#-.-$--#|#---@*-#|#------#|########";
        QTest::newRow("few borders")
            << "#############|#-----------#|#-----------#|#--.-$------#|#-----@-$.--#|"
               "#-----------#|#-----------#|#-----------#|#############";
    }

    void aScreenshotReadsRight()
    {
        QFETCH(const QString, rows);
        QCOMPARE(levelIn(screenshotOf(rows.toStdString())), rows);
    }

    // With the two colours of box swapped, the pieces add up without it.
    void aGoalThatThePlayerHidesIsAskedAbout()
    {
        VERIFY_HOLDS(
            refusalOf([] { levelIn(screenshotOf("########|#------#|#-.-$--#|#-$-+*-#|#------#|########")); }),
            "more than one way");
    }

    void aGoalMayShowRoundWhatStandsOnIt_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("a box") << "######|#--###|#--$@#|#-*.-#|##---#|-#####";
        QTest::newRow("the player") << "########|#------#|#-.-$--#|#-$-+*-#|#------#|########";
    }

    void aGoalMayShowRoundWhatStandsOnIt()
    {
        QFETCH(const QString, rows);
        const Board level = board(rows.toStdString());
        QImage screenshot(QSize(level.size().width + 2, level.size().height + 2) * 48, QImage::Format_RGB32);
        screenshot.fill(QColor(215, 215, 215));
        QPainter painter(&screenshot);
        painter.setPen(Qt::NoPen);
        for (const Point at : pointsOf(level.size())) {
            painter.setTransform(QTransform::fromTranslate(48 * at.x + 48, 48 * at.y + 48));
            if (level[at].wall || level[at].goal)
                painter.fillRect(0, 0, 48, 48, level[at].wall ? QColor(60, 60, 60) : QColor(120, 150, 210));
            for (int y = 4; y < 48 && level[at].goal; y += 16)
                painter.fillRect(0, y, 48, 8, QColor(30, 60, 140));
            painter.setBrush(Qt::black);
            if (level[at].box)
                painter.drawEllipse(7, 7, 34, 34);
            if (level[at].player) {
                painter.fillRect(8, 24, 32, 22, QColor(200, 30, 30));
                painter.fillRect(16, 4, 16, 20, QColor(250, 200, 120));
            }
        }
        painter.end();
        QCOMPARE(levelIn(screenshot), rows);
    }

    // Uneven light on a photograph makes such walls, and any three spots would do for the pieces.
    void wallsOnlyAShadeDarkerNeedSeveralBoxes()
    {
        const auto shadedLevelIn = [](std::string_view rows) {
            const Board level = board(rows);
            QImage screenshot = screenshotOf(rows);
            QPainter painter(&screenshot);
            for (const Point at : pointsWhere(level.size(), [&](Point each) { return level[each].wall; }))
                painter.fillRect(32 * at.x + 4, 32 * at.y + 39, 32, 32, QColor(192, 184, 142));
            painter.end();
            return levelIn(screenshot);
        };
        QVERIFY_THROWS_EXCEPTION(Ambiguous,
                                 shadedLevelIn("########|#------#|#-.-$--#|#---@--#|#------#|########"));
        constexpr std::string_view two = "########|#------#|#-.-$--#|#-.-$@-#|#------#|########";
        QCOMPARE(shadedLevelIn(two), QString::fromUtf8(two));
    }

    void aLevelMayBeASmallPartOfAPage()
    {
        const QString rows = "#########|#-------#|#-.-$---#|#---@-$.#|#--#----#|#-------#|#########";
        QImage page(1280, 1000, QImage::Format_RGB32);
        page.fill(QColor(240, 240, 250));
        QPainter painter(&page);
        painter.setPen(QColor(60, 60, 90));
        for (int y = 20; y < 1000; y += 47) // The rows of a list, and the columns of a table.
            painter.drawLines(
                QList<QLine>{{0, y, 560, y}, {y * 5 / 9, 0, y * 5 / 9, 999}, {1000, y, 1279, y}});
        painter.drawImage(QRect(660, 400, 224, 202), screenshotOf(rows.toStdString()));
        painter.end();
        const auto import = readBytes(fileOf(page)).import;
        QCOMPARE(picture(std::get<Collection>(import->interpretation.reading.content).levels.at(0).board),
                 rows);
        QVERIFY((import->interpretation.transcript.corners[0] - Vector2{663, 429}).length() < 6);
    }

    void aLevelMayBePrintedInATerminal()
    {
        const QStringList rows{"##########", "#---#---.#", "#@$-$----#",
                               "#-$-##..-#", "#---######", "##########"};
        QCOMPARE(texts::levelIn(fileOf(terminalOf(rows))), texts::levelIn(rows.join('\n').toUtf8()));
    }

    void smallTilesMayFillThePicture()
    {
        constexpr std::string_view rows = "########|#------#|#-.-$--#|#--$@.-#|#------#|########";
        const QImage tiles = screenshotOf(rows).copy(4, 39, 8 * 32, 6 * 32);
        QCOMPARE(levelIn(tiles.scaled(tiles.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)),
                 QString::fromUtf8(rows));
    }

    void aSolvedLevelIsNotReadWithItsPlayerForABox()
    {
        QImage screenshot = screenshotOf("######|#----#|#----#|#----#|#----#|######");
        QPainter painter(&screenshot);
        painter.translate(4 + 3 * 32, 39 + 4 * 32);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 190, 200));
        painter.drawEllipse(1, 1, 30, 30);
        painter.fillRect(7, 6, 18, 8, Qt::black);
        painter.fillRect(32, 0, 32, 32, QColor(20, 160, 30));
        painter.setPen(QPen(Qt::black, 4));
        painter.drawLines(QList<QLine>{{38, 6, 58, 26}, {38, 26, 58, 6}});
        painter.end();
        QVERIFY_THROWS_EXCEPTION(Ambiguous, levelIn(screenshot));
    }

    void theEdgeOfABoardMayBeItsWall()
    {
        const QImage open = screenshotOf("##--####|#---.--#|--$##---|-@-$--.-|#--#----|####--##");
        QCOMPARE(levelIn(open),
                 "##########|###--#####|##---.--##|#--$##---#|#-@-$--.-#|##--#----#|#####--###|##########");
        VERIFY_HOLDS(translated(readBytes(fileOf(open)).notice), "A wall was added round it");
    }

    void aSoftPatternIsNoLevel()
    {
        QImage picture(240, 240, QImage::Format_RGB32);
        picture.fill(Qt::white);
        for (const auto [x, y] : pointsOf({240, 240})) {
            const double wave = std::sin((x + y / 2.0) / 9 + 2 * std::sin(y / 30.0));
            if (std::abs(x - 120) + std::abs(y - 120) < 115)
                picture.setPixel(x, y, qRgb(0, static_cast<int>(160 + 20 * wave), 0));
        }
        QVERIFY(texts::doubtAbout(fileOf(picture)));
    }

    void aScreenshotsLabelsServeForTheNext()
    {
        constexpr std::string_view first = "#######|#-----#|#--$--#|#--.--#|#-----#|#@----#|#######";
        constexpr std::string_view second = "########|#------#|#--.-$-#|#------#|#--@---#|#------#|########";
        const auto importOf = [](std::string_view rows, int side, const Hints& hints) {
            return importPicture(flatScreenshotOf(rows, side).convertToFormat(QImage::Format_RGB888), hints,
                                 {});
        };
        const auto boardOf = [](const Import& import) {
            return picture(std::get<Collection>(import.interpretation.reading.content).levels.at(0).board);
        };
        const Import unlabelled = importOf(first, 32, {});
        QVERIFY(!unlabelled.interpretation.isClear());
        const Import labelled =
            reimported(unlabelled, {.labels = {{Role::Box, "3,2"}, {Role::Goal, "3,3"}}}, {});
        QVERIFY(labelled.interpretation.isClear());
        QCOMPARE(boardOf(labelled), QString::fromUtf8(first));

        QVERIFY(!importOf(second, 41, {}).interpretation.isClear());
        const Import next = importOf(
            second, 41, {.knownGames = [&] { return std::vector<KnownGame>{labelled.tilesLearned()}; }});
        QVERIFY(next.interpretation.isClear());
        QCOMPARE(boardOf(next), QString::fromUtf8(second));
    }
};

REGISTER_TEST(ScreenshotTest)

} // namespace screenshots_test

#include "screenshots_test.moc"
