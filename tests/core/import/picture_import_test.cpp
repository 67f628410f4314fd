#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::test;

namespace picture_import_test {

using namespace drawings;

class PictureImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyKindOfFileIsRead()
    {
        for (const char* kind : {"png", "jpg", "bmp", "webp", "ppm"})
            QVERIFY2(mazeIn(fileOf(plainDrawing(), kind)) == someMaze(), kind);
        VERIFY_HOLDS(translated(readBytes(fileOf(plainDrawing())).notice),
                     "a maze of 9x7, from a picture with thin walls. No start or goal is marked, so 0,0");
    }

    void theUserMayPlaceTheGridAndTheEndpoints()
    {
        const QByteArray file = fileOf(plainDrawing());
        QVERIFY(mazeIn(file, {.cells = Size{9, 7}}) == someMaze());
        QVERIFY(mazeIn(file, {.cells = Size{9, 7},
                              .corners = Corners{{{61, 41}, {352, 39}, {353, 268}, {60, 267}}}}) ==
                someMaze());
        const Maze marked = mazeIn(file, {.labels = {{Role::Start, "2,3"}, {Role::Goal, "4,0"}}});
        QCOMPARE(marked.topology().nameOf(*marked.endpoints.start) + ' ' +
                     marked.topology().nameOf(marked.endpoints.goals.at(0)),
                 "2,3 4,0");
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file, {.cells = Size{7, 9}}); }),
                     "plainly has 9x7 cells, and not 7x9");
        QCOMPARE(mazeIn(file, {.cells = Size{400, 330}}).style(), WallStyle::Tiles);
        VERIFY_HOLDS(refusalOf([&] { mazeIn(file, {.cells = Size{500, 9}}); }), "cannot have 500x9 cells");
    }

    void aPictureOfSomethingElseGetsNoVerdict()
    {
        QImage noise(300, 200, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), qsizetype{300} * 200);
        QImage blank(300, 200, QImage::Format_RGB32);
        blank.fill(Qt::white);
        for (const QImage& picture :
             {noise, noise.copy(0, 0, 9, 6).scaled(300, 200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
              blank})
            QVERIFY_THROWS_EXCEPTION(Ambiguous, readBytes(fileOf(picture)));
    }

    void aRulerIsNoMaze()
    {
        QImage page(500, 500, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.setPen(QPen(Qt::black, 2));
        painter.drawLines(QList<QLine>{{20, 20, 460, 20}, {20, 60, 460, 60}});
        for (int x = 20; x <= 460; x += 20)
            painter.drawLine(x, 40, x, 60);
        painter.end();
        QVERIFY(!refusalOf([&] { mazeIn(fileOf(page)); }).isEmpty());
    }

    void readingCanBeCancelled()
    {
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, readBytes(fileOf(plainDrawing()), {.onProgress = [](double) { throw Cancelled(); }}));
    }

    void anSvgDrawsNoOtherFileAndNeedsNoFonts()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("secret.png"), fileOf(plainDrawing()));
        const auto svgWith = [](const QByteArray& address) -> QByteArray {
            return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                   "width='400' height='330'>"
                   "<text y='20'>Title</text><image width='400' height='330' xlink:href='" +
                   address + "'/></svg>";
        };
        QVERIFY(mazeIn(svgWith("data:image/png;base64," + fileOf(plainDrawing()).toBase64())) == someMaze());
        QVERIFY_THROWS_EXCEPTION(Ambiguous, readBytes(svgWith(folder.filePath("secret.png").toUtf8())));
    }
};

REGISTER_TEST(PictureImportTest)

} // namespace picture_import_test

#include "picture_import_test.moc"
