#include "core/base/random.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

using namespace gridwright;
using namespace gridwright::test;

namespace sok_format_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";

Collection read(const QByteArray& bytes, const ReadOptions& options = {})
{
    return std::get<Collection>(readBytes(bytes, options).content);
}

QByteArray written(const Collection& collection)
{
    return QByteArray::fromStdString(sokFormat().write(collection));
}

QString titlesOf(const Collection& collection)
{
    QStringList titles;
    for (const Level& level : collection.levels)
        titles += QString::fromStdString(level.title);
    return titles.join('/');
}

// As expected.tsv describes the file.
std::string encodingFor(const QString& quirks)
{
    if (quirks.startsWith("GBK"))
        return "GBK";
    return quirks.contains("Latin-1") ? "ISO-8859-1" : "";
}

class SokFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingOfABoardReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = " ####\n##@ #\n#.$ #\n#####\n";
        QTest::newRow("plain") << plain;
        QTest::newRow("CRLF") << QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(plain).replace('\n', '\r');
        QTest::newRow("no last line end") << plain.chopped(1);
        QTest::newRow("trailing blanks") << QByteArray(plain).replace("\n", " \t\n");
        QTest::newRow("indented") << "   " + QByteArray(plain).replace("\n", "\n   ");
        QTest::newRow("tabs") << "\t" + QByteArray(plain).replace("\n", "\n\t");
        QTest::newRow("mail quote") << "> " + QByteArray(plain).replace("\n", "\n> ");
        QTest::newRow("hard spaces") << QByteArray(plain).replace(" ", "\xc2\xa0");
        QTest::newRow("UTF-8 mark") << "\xef\xbb\xbf" + plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        QTest::newRow("other letters") << QByteArray("_####\n##p-#\n#.b_#\n#####\n");
        QTest::newRow("run lengths") << QByteArray("-2(2#)|2#@-#|\n#.$-#|5#");
    }

    void everySpellingOfABoardReadsAlike()
    {
        QFETCH(const QByteArray, bytes);
        const Collection collection = read(bytes);
        QCOMPARE(collection.levels.size(), 1U);
        QCOMPARE(picture(collection.levels[0].board), "-####|##@-#|#.$-#|#####");
    }

    void titlesAreFoundWhereverTheyStand_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("titles");
        QTest::newRow("above") << "One\n\n" + tiny + "a note\n\nTwo\n" + tiny << "One/Two";
        QTest::newRow("numbered, no blanks") << "header\n;1\n" + tiny + ";2\n" + tiny << "1/2";
        QTest::newRow("number and name") << "; 7\n'Seven'\n\n" + tiny << "7 Seven";
        QTest::newRow("stated below") << ";Level 1\n" + tiny + "TITLE: Real\n\n" + tiny << "Real/";
        QTest::newRow("like run lengths") << "30-8-55\n" + tiny + "\n#50 (3)\n" + tiny << "30-8-55/#50 (3)";
        QTest::newRow("like moves") << tiny + "\nDull\n" + tiny << "/Dull";
        QTest::newRow("board in a comment") << "A\n" + tiny + "Comment:\n" + tiny + "Comment-End:\n" << "A";
        QTest::newRow("comment with no end")
            << "A\n" + tiny + "Comment:\n\nB\n" + tiny + "Comment: x\nComment-End:\n"
            << "A/B";
    }

    void titlesAreFoundWhereverTheyStand()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, titles);
        QCOMPARE(titlesOf(read(bytes)), titles);
    }

    void anEncodingCanBeNamed()
    {
        QCOMPARE(titlesOf(read("\xc3\xa9\n" + tiny, {.encoding = "ISO-8859-1"})), "Ã©");
        QCOMPARE(titlesOf(read("Caf\xe9\n" + tiny, {.encoding = "ISO-8859-1"})), "Café");
        const QByteArray unmarked = QStringEncoder(QStringEncoder::Utf16LE)(QString("Wide\n" + tiny));
        QCOMPARE(titlesOf(read(unmarked, {.encoding = "UTF-16LE"})), "Wide");
        VERIFY_HOLDS(refusalOf([&] { read(unmarked); }), "unless it is in UTF-16");
        VERIFY_HOLDS(refusalOf([] { read(tiny, {.encoding = "nonesuch"}); }), "\"nonesuch\" is not known");
    }

    void solutionsAreToldFromSavedGamesByReplaying()
    {
        const Level level =
            read("################\n#@           $.#\n################\n\nBest\nr1\n0r\nR\n\nSaved\nrr\n\n"
                 "Solution: 12R\n")
                .levels.at(0);
        QCOMPARE(level.records.size(), 3U);
        QCOMPARE(level.records[1].moves, "rr");
        QCOMPARE(solutionsOf(level).size(), 2U);
    }

    void keysAfterAnInlineSolutionStillDescribeTheLevel()
    {
        const Level level = read(tiny + "Solution: R\nTitle: First\nAuthor: Us\nDull\n").levels.at(0);
        QCOMPARE(level.title, "First");
        QCOMPARE(level.notes, Notes{"Dull"});
        QCOMPARE(level.records.size(), 1U);
    }

    void savingKeepsNotesKeysAndRecords()
    {
        const QByteArray file = ":: a remark\n\nCollection: Set\nAuthor: Us\nAbout the set\n\nFirst\n\n" +
                                tiny + "\nAuthor: Them\nMood: calm\n\nSolution 1/1\nR\n\nFound at once\n\n";
        QCOMPARE(written(read(file)), file);
    }

    void anyDraftWithAnyTitleReopensExactly()
    {
        constexpr std::array titles{"",    "7",        "Plain", "; odd",       "'quoted'", "####",
                                    "rrr", "Title: x", ":: y",  "5#|#@$.#|5#", "Comment:", "é <b>&"};
        Random random(4);
        for (int trial = 0; trial < 2000; ++trial) {
            Collection collection{.title = titles[random.below(titles.size())]};
            for (int count = 1 + random.below(3); count > 0; --count) {
                const Size size{1 + random.below(6), 1 + random.below(6)};
                Level level{random.chance(0.5) ? walledRoom(size) : Board(size),
                            titles[random.below(titles.size())], titles[random.below(titles.size())]};
                for (int pieces = random.below(6); pieces > 0; --pieces)
                    level.board[size.pointAt(random.below(size.area()))] =
                        squareOf("#@+$*.-"[random.below(7)]);
                if (random.chance(0.5))
                    level.notes = {"A note", "", "Title: another"};
                if (random.chance(0.5))
                    level.records = {
                        {"Saved", std::string(1 + random.below(150), 'l') + '*', {"On the game"}}};
                collection.levels.push_back(level);
            }
            QVERIFY2(read(written(collection)) == collection, written(collection));
        }
    }

    void faultsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("stray letter") << QByteArray("Title\n#####\n#@é.#\n#$  #\n#####\n") << "line 3: \"é\"";
        QTest::newRow("damaged last row") << QByteArray("#####\n#@$.#\n#   #\n##x##\n") << "line 4: \"x\"";
        QTest::newRow("damaged end of a row") << QByteArray("#####\n#@$.#\n####x\n") << "line 3: \"x\"";
        QTest::newRow("cut-off board") << QByteArray("#####\n#@$.#\n") << "line 2: This board stops";
        QTest::newRow("another game") << "Game: Hexoban\n\n" + tiny << "line 1: These levels are for Hexoban";
        QTest::newRow("too wide") << QByteArray("\n1001#|#@$.#|5#")
                                  << "line 2: A Sokoban board may be at most 1000x1000";
        QTest::newRow("run-length bomb") << tiny + "999(999(999(999#)))" << "line 4: The run-length counts";
        QTest::newRow("cut-off draft") << QByteArray(":: Gridwright board 2x2\n##\n") << "line 3";
        QTest::newRow("prose") << QByteArray("Dear reader,\nno levels today.\n") << "No level was found";
        QTest::newRow("empty") << QByteArray() << "No level was found";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\0\0", 7) << "not a text file";
    }

    void faultsNameTheLineAndTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        VERIFY_HOLDS(refusalOf([&] { readBytes(bytes); }), words);
    }

    void realFilesReadAsListedAndSurviveSaving()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QStringList rows =
            QString(contentsOf(sharedPath("sokoban/files/expected.tsv"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 1);
        for (const QString& row : rows.mid(1)) {
            const QStringList want = row.split('\t');

            Collection collection =
                read(contentsOf(sharedPath("sokoban/files/" + want[0])), {.encoding = encodingFor(want[5])});
            std::size_t solutions = 0;
            for (const Level& level : collection.levels)
                solutions += solutionsOf(level).size();
            const QStringList found{want[0], QString::number(collection.levels.size()),
                                    QString::fromStdString(collection.levels[0].title),
                                    QString::number(boxesOn(collection.levels[0].board).size()),
                                    QString::number(solutions)};
            QCOMPARE(found, want.mid(0, 5));
            const Collection reopened = read(written(collection));
            std::ranges::for_each(collection.levels, correctRecordTitles);
            QVERIFY2(reopened == collection, qPrintable(want[0]));
        }
    }
};

REGISTER_TEST(SokFormatTest)

} // namespace sok_format_test

#include "sok_format_test.moc"
