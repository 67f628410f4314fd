#include "core/formats/maze/stencil.h"
#include "core/import/picture/picture_file.h"
#include "core/pathfinders/catalogue.h"
#include "tests/support/fixtures.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>

using namespace gridwright;
using namespace gridwright::test;

namespace maze_files_test {

Maze read(const QByteArray& bytes)
{
    return std::get<Maze>(readBytes(bytes).content);
}

QByteArray sample(const QString& name)
{
    return contentsOf(SOURCE_DIR "/tests/samples/" + name);
}

QString drawingOf(const Maze& maze)
{
    return QString::fromStdString(micromouseFormat().write(maze));
}

QByteArray saved(const QImage& picture, const char* kind = "png")
{
    QBuffer buffer;
    picture.save(&buffer, kind);
    return buffer.data();
}

class MazeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyRealFileHasItsListedRoute()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QStringList rows =
            QString(contentsOf(sharedPath("maze/files/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 1);
        for (const QString& row : rows.mid(1)) {
            const QStringList want = row.split('\t');
            Recorder silent;
            const auto result = findRoute(read(contentsOf(sharedPath("maze/files/" + want[0]))),
                                          withId(pathfinders(), "bfs"), {}, silent);
            const QString moves =
                result.verdict == Verdict::Solved ? QString::number(result.moves()) : "none";
            QCOMPARE(want[0] + ' ' + moves, want[0] + ' ' + want[1]);
        }
    }

    void everySpellingOfADrawingReadsAlike()
    {
        const QByteArray plain = sample("small.mouse.txt");
        QCOMPARE(drawingOf(read(plain)), plain);
        for (const QByteArray& bytes :
             QByteArrayList{QByteArray(plain).replace('o', '+'), plain.toLower(), plain.toUpper(),
                            "\t" + QByteArray(plain).replace("\n", "  \r\n\t"),
                            "> " + QByteArray(plain).replace("\n", "\n> "),
                            "+--+--+--+\n|     |E |\n+  +--+  +\n| S      |\n+--+--+--+"})
            QCOMPARE(drawingOf(read(bytes)), plain);
        QCOMPARE(read("Finals\n\n" + plain + "\nOne more remark").title, "Finals");
    }

    void unmarkedMazesGetTheUsualEndpoints()
    {
        QCOMPARE(drawingOf(read(sample("small.num"))),
                 "o---o---o---o\n|     G |   |\no   o---o   o\n| S   G     |\no---o---o---o\n");
        QCOMPARE(drawingOf(read("+  +--+\n|     |\n+--+  +\n|\n+--+--+")).remove('-').remove(' ').remove('o'),
                 "\n|S|\n\n|G|\n\n");
        const Maze room = read(sample("empty-room.maz"));
        QCOMPARE(room.topology().nameOf(*room.endpoints.start), "0,15");
        QCOMPARE(room.endpoints.goals, (std::vector{cellId(119), cellId(120), cellId(135), cellId(136)}));
    }

    void faultsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* file, const char* from, const char* to,
                            const char* words) {
            QTest::newRow(name) << sample(file).replace(from, to) << words;
        };
        row("shifted wall", "small.mouse.txt", "|       | G", "|      |  G", "line 2: A cell holds \"|\"");
        row("short line", "small.mouse.txt", "o   o---o   o", "o   o---o", "line 3: This line does not fit");
        row("cut off", "small.mouse.txt", "  |\no---o---o---o\n", "", "line 4: The drawing breaks off");
        row("two starts", "small.mouse.txt", "G", "S", "line 4: This is a second start");
        row("no floor", "small.mouse.txt", "  |\no---o---o---o", "  |\no   o   o   o",
            "line 5: The outer wall has a third gap");
        row("disagreement", "small.num", "0 0 0 0 1 1", "0 0 1 0 1 1", "line 2: Cells 0,1 and 0,0 disagree");
        row("open border", "small.num", "0 0 0 0 1 1", "0 0 0 0 1 0",
            "line 1: Cell 0,0 leaves the outer wall open");
        row("missing cell", "small.num", "1 0 1 0 1 0\n", "",
            "line 5: The list ends at cell 2,1, but a maze of 3x2");
        row("repeated cell", "small.num", "1 0 1 0 1 0", "0 0 1 0 1 0", "line 3: Cell 0,0 is listed twice");
        row("huge", "small.num", "2 1 1", "99999 99999 1", "a maze of 100000x100000");
        row("not a wall", "small.num", "2 0 0 1", "2 0 0 7", "line 5: Expected x and y");
        row("binary", "empty-room.maz", "\x0c", "\x0e", "disagree about the wall");
        row("tab", "grid.txt", "#   #", "#\t#", "line 3: This row is drawn with a tab");
        row("two grids", "grid.txt", "#   #\n", "#   #\n\n", "line 4: A blank line splits");
        QTest::newRow("cut-off picture") << sample("small.png").chopped(30) << "The picture is damaged";
        QTest::newRow("huge picture")
            << QByteArray("P4 20000 20000\n") << "has 20000x20000 pixels, and may have at most 100 million";
    }
    void faultsNameTheLineAndTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        VERIFY_HOLDS(refusalOf([&] { readBytes(bytes); }), words);
    }

    void aPictureIsReadByHowItLooks()
    {
        const Maze wanted = tileMaze("#S###|#...#|#.#.#|###G#");
        QVERIFY(read(sample("small.pbm")) == wanted);
        const QImage picture = QImage::fromData(sample("small.png"));
        QVERIFY(read(saved(picture, "bmp")) == wanted);
        for (const QList<QRgb>& palette :
             {QList<QRgb>{0xff000000, 0xffffffff}, QList<QRgb>{0xffffffff, 0xff000000}})
            QVERIFY(read(saved(picture.convertToFormat(QImage::Format_RGB32)
                                   .convertToFormat(QImage::Format_Mono, palette))) == wanted);

        QVERIFY(read(saved(picture.convertToFormat(QImage::Format_ARGB32).copy(-1, 0, 7, 4))) == wanted);

        // Its margin is transparent black, and would be a way round the maze.
        QImage framed = picture.convertToFormat(QImage::Format_ARGB32).copy(-2, -2, 9, 8);
        QVERIFY(read(saved(framed)) == wanted);
        framed.setPixel(4, 3, qRgb(255, 0, 0));
        VERIFY_HOLDS(translated(readBytes(saved(framed)).notice), "1 pixel that is neither dark nor light");
    }

    void aColourHasTheSameGreyOnEveryQt()
    {
        const auto greyOf = [](QRgb colour) {
            QImage dot(1, 1, QImage::Format_ARGB32);
            dot.fill(colour);
            return static_cast<int>(*greyPictureOf(pictureOf(saved(dot).toStdString())).constBits());
        };
        // As Qt 6.4 paints them.
        QCOMPARE(greyOf(qRgb(255, 0, 0)), 130);
        QCOMPARE(greyOf(qRgb(0, 255, 0)), 220);
        QCOMPARE(greyOf(qRgb(0, 0, 255)), 70);
        QCOMPARE(greyOf(qRgb(0, 149, 194)), 137);
        for (int level = 0; level < 256; ++level) {
            QCOMPARE(greyOf(qRgb(level, level, level)), level);
            QCOMPARE(greyOf(qRgba(0, 0, 0, level)), 255 - level);
        }
    }

    void picturesAndTextsAreNotTakenForEachOther()
    {
        QVERIFY(read("P1\n6 3\n1 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 1\n") == tileMaze("#S####|#....#|####G#"));
        QVERIFY(kindOf(readBytes("P1\n5 3\n#####\n#@$.#\n#####\n").content) == Kind::Sokoban);
        QVERIFY(kindOf(readBytes(sample("small.png"), {.encoding = "none such"}).content) == Kind::Maze);
    }

    void textRoundADrawingIsKeptOrWarnedOf()
    {
        const Loaded loaded = readBytes("Sage\n> #####\n> #S G#\n> #####\nAuthor: Us\nThe end");
        QCOMPARE(std::get<Maze>(loaded.content).title + " by " + std::get<Maze>(loaded.content).author,
                 "Sage by Us");
        VERIFY_HOLDS(translated(loaded.warnings.at(0).text), "line 6: This text is no part of the maze");
        QCOMPARE(read("Sage\n#####\n#   #\n#####\n").size().height, 3);
    }

    void aTitleAboveDoesNotHideASignature()
    {
        QVERIFY(read("From: us\n\n" + sample("version-1.maze")) == read(sample("version-1.maze")));
        QVERIFY(read("My map\n" + sample("small.map")) == read(sample("small.map")));
    }

    void aPhotographIsTurnedAsItsCameraSays()
    {
        QImage wide(24, 8, QImage::Format_RGB32);
        wide.fill(Qt::black);
        QBuffer buffer;
        QImageWriter writer(&buffer, "jpeg");
        QVERIFY(writer.write(wide));
        // An Exif segment whose one entry is orientation 6: a quarter turn clockwise.
        const QByteArray exif =
            QByteArray::fromHex("ffe100224578696600004d4d002a000000080001011200030000000100060000"
                                "00000000");
        const QByteArray photograph = QByteArray(buffer.data()).insert(2, exif);
        QCOMPARE(readStencil(buffer.data()).size(), (Size{24, 8}));
        QCOMPARE(readStencil(photograph).size(), (Size{8, 24}));
        QCOMPARE(pictureOf(photograph.toStdString()).size(), QSize(8, 24));
    }
};

REGISTER_TEST(MazeFilesTest)

} // namespace maze_files_test

#include "maze_files_test.moc"
