#include "core/formats/decoding.h"
#include "core/sokoban/validation.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace sokoban_files_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";
const QByteArray longer = "######\n#@ $.#\n######\n";

const Collection& levelsOf(const Loaded& loaded)
{
    return std::get<Collection>(loaded.content);
}

// "title by author", with "/" between the levels.
QString creditsOf(const Loaded& loaded)
{
    QStringList credits;
    for (const Level& level : levelsOf(loaded).levels)
        credits += QString::fromStdString(level.title + (level.author.empty() ? "" : " by " + level.author));
    return credits.join('/');
}

QString warningsOf(const Loaded& loaded)
{
    QStringList texts;
    for (const Warning& warning : loaded.warnings)
        texts += translated(warning.text);
    return texts.join('\n');
}

QByteArray inXml(const QByteArray& levels, const QByteArray& prolog = {})
{
    return prolog + "<SokobanLevels><LevelCollection>\n" + levels + "</LevelCollection></SokobanLevels>";
}

QByteArray xmlLevel(const QByteArray& id, const QByteArray& middleRow = "#@$.#")
{
    return "<Level Id=\"" + id + "\"><L>#####</L><L>" + middleRow + "</L><L>#####</L></Level>\n";
}

class SokobanFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void mangledPastesReadAsTheCleanBoard_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = "    ####\n#####@ #\n#...$$$#\n#  *   #\n########\n";
        const auto each = [&](const char* before, const char* after = "") -> QByteArray {
            return before + plain.chopped(1).replace("\n", QByteArray(after).append('\n').append(before)) +
                   after + '\n';
        };
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(plain).replace(from, to);
        };
        QTest::newRow("quoted twice, in a reply") << "Look:\n\n" + each("> > ") + "\nNice, isn't it?";
        QTest::newRow("Markdown fence") << "```text\n" + plain + "```\n";
        QTest::newRow("Markdown escapes") << with("#", "\\#").replace("*", "\\*");
        QTest::newRow("backticks") << each("`", "`");
        QTest::newRow("forum tags") << "[CODE]" + plain.chopped(1) + "[/CODE]";
        QTest::newRow("HTML on one line") << "<p>" + with(" ", "&nbsp;").replace("\n", "<br />") + "</p>";
        QTest::newRow("HTML line breaks") << each("", "<br>");
        QTest::newRow("HTML entities") << with("#", "&#35;");
        QTest::newRow("chat lines") << each("[12:30] designer: ");
        QTest::newRow("strings in a list") << each("    \"", "\",");
        QTest::newRow("double spacing") << with("\n", "\n\n");
        QTest::newRow("converted twice") << with("\n", "\r\r\n");
        QTest::newRow("ellipsis") << with("...", "…");
        QTest::newRow("full width") << with("#", "＃").replace(" ", "\u3000").replace("@", "＠");
        QTest::newRow("figure spaces") << with(" ", "\u2007");
        QTest::newRow("zero-width spaces") << with("@", "@\u200b");
        QTest::newRow("quoted-printable") << each("", "=20");
        QTest::newRow("a tab for four spaces") << with("    ", "\t");
        QTest::newRow("indented run lengths") << QByteArray("   4-4#|5#@-#|#3.3$#|#--*3-#|8#");
        QTest::newRow("under a banner") << "###########\n# a@b.com #\n# My set  #\n###########\n\n" + plain;
        QTest::newRow("under a heading") << "### Level one ###\n" + plain;
        QTest::newRow("padded with zeros") << plain + QByteArray(9, '\0');
    }
    void mangledPastesReadAsTheCleanBoard()
    {
        QFETCH(const QByteArray, bytes);
        const Loaded loaded = readBytes(bytes);
        QCOMPARE(levelsOf(loaded).levels.size(), 1U);
        QCOMPARE(picture(levelsOf(loaded).levels[0].board), "----####|#####@-#|#...$$$#|#--*---#|########");
        QCOMPARE(loaded.warnings.size(), bytes.contains('\t') ? 1U : 0U);
    }

    void keysDescribeTheBoardThatTheAuthorMeant()
    {
        QCOMPARE(creditsOf(readBytes("Title: A\nAuthor: X\n" + tiny + "\nTitle: B\nAuthor: Y\n" + tiny)),
                 "A by X/B by Y");
        QCOMPARE(creditsOf(readBytes("' A '\n" + tiny)), "A");
        QCOMPARE(creditsOf(readBytes("Title: A\n" + tiny + "\nTitle: B\n" + tiny + '\n' + tiny)), "A/B/");
        QCOMPARE(creditsOf(readBytes("Title: A\n" + tiny + "Author: X\n\nTitle: B\n" + tiny + "Author: Y")),
                 "A by X/B by Y");
        QCOMPARE(creditsOf(readBytes("A\nAuthor: X\n\n" + tiny + "\nB\nAuthor: Y\n\n" + tiny)),
                 "A by X/B by Y");
        QCOMPARE(creditsOf(readBytes(tiny + "; 1\n\n" + tiny + "; 2\n")), "1/2");
        QCOMPARE(creditsOf(readBytes(tiny + "Solution:\nR\nTitle: A\nAuthor: X\n")), "A by X");
        QCOMPARE(creditsOf(readBytes(tiny + "Solution (1/1): R\n\n" + tiny)), "/");
        QCOMPARE(creditsOf(readBytes("Title: Only\n" + tiny)), "Only");
        QCOMPARE(creditsOf(readBytes("You wrote:\n\n> A\n> #####\n> #@$.#\n> #####\n> Author: X\n\nThanks")),
                 "A by X");
        QCOMPARE(creditsOf(readBytes("Set\n\nTitle: A\n\n" + tiny + "\nTitle: B\n\n" + tiny)), "A/B");
        QCOMPARE(creditsOf(readBytes("A\nAuthor: X\n" + tiny + "\nB\nAuthor: Y\n" + tiny)), "A by X/B by Y");
        QCOMPARE(creditsOf(readBytes("Title: Set\n\n" + tiny + "\nTitle: A\n\n" + tiny + "\nTitle: B\n")),
                 "A/B");
        QCOMPARE(creditsOf(readBytes("Title: Set\n\n" + tiny + "Title: A\n\n" + tiny)), "A/");
    }

    void oneBadLevelHidesNoOtherAndSavesAsItIs_data()
    {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QString>("problem");
        QTest::newRow("a slip") << QByteArray("#####\n#@x.#\n#$  #\n#####\n")
                                << "line 6: \"x\" has no meaning" << "has \"x\" here";
        QTest::newRow("text beside it")
            << QByteArray("#####  Level 2\n#@$.# <- start\n#####\n") << "line 5: \"L\"" << "has \"L\" here";
        QTest::newRow("private letters")
            << QByteArray("#####\n#@oo#\n#xx!#\n#####\n") << "line 6: \"o\"" << "has \"o\" here";
        QTest::newRow("B for a box") << QByteArray("#####\n#@B.#\n#####\n")
                                     << "line 6: \"B\" seems to belong to a private alphabet" << "\"B\"";
        QTest::newRow("P for the player")
            << QByteArray("#####\n#P$.#\n#####\n") << "line 6: \"P\" seems" << "\"P\"";
        QTest::newRow("another game") << tiny + "Game: Trioban\n"
                                      << "line 8: This level is for Trioban" << "another game";
        QTest::newRow("Hexoban") << QByteArray(" # # # # #\n# @ $ .   #\n # # # # #\n") << "" << "Hexoban";
        QTest::newRow("two players") << QByteArray("######\n#@$.@#\n######\n") << "" << "Multiban";
    }
    void oneBadLevelHidesNoOtherAndSavesAsItIs()
    {
        QFETCH(const QByteArray, level);
        QFETCH(const QString, warning);
        QFETCH(const QString, problem);
        const Loaded loaded = readBytes(tiny + '\n' + level + "\nLast\n" + longer);
        const std::vector<Level>& levels = levelsOf(loaded).levels;
        QCOMPARE(levels.size(), 3U);
        QVERIFY(problemsOf(levels[0].board).empty() && problemsOf(levels[2].board).empty());
        VERIFY_HOLDS(warningsOf(loaded), warning);
        QVERIFY(warning.isEmpty() || loaded.warnings.at(0).level == 1U);
        VERIFY_HOLDS(translated(problemsOf(levels[1].board).at(0).text), problem);
        QVERIFY(!replaySolution(levels[1].board, "R"));
        QVERIFY(readBytes(QByteArray::fromStdString(sokFormat().write(loaded.content))).content ==
                loaded.content);
    }

    void fragmentsAreKeptAsNotesWithAWarning()
    {
        const Loaded cut = readBytes(tiny + "\n#####\n#@$.#\n");
        VERIFY_HOLDS(warningsOf(cut), "line 6: This board stops");
        QCOMPARE(levelsOf(cut).levels.at(0).notes, (Notes{"#####", "#@$.#"}));

        VERIFY_HOLDS(warningsOf(readBytes(tiny + "\nXXXXX\nX@$.X\nXXXXX\n")),
                     "line 5: This looks like a level in a private");
        VERIFY_HOLDS(warningsOf(readBytes(tiny + "Comment:\n" + tiny + '\n' + tiny + "Comment-End:")),
                     "line 4: This comment runs to line 12");

        const Loaded edited = readBytes(":: Gridwright board 5x3\n" + longer);
        VERIFY_HOLDS(warningsOf(edited), "line 2: This is not a row of the 5x3 board");
        QCOMPARE(picture(levelsOf(edited).levels.at(0).board), "######|#@-$.#|######");
    }

    void whatHoldsNoLevelIsNamed()
    {
        VERIFY_HOLDS(refusalOf([] { readBytes("Mine\nNo board here.\n"); }), "No level was found");
        VERIFY_HOLDS(refusalOf([] { readBytes("rrUUld\n"); }), "only moves");
        VERIFY_HOLDS(refusalOf([] { readBytes("[\n{\"name\": \"Mine\"}\n]\n"); }), "Gridwright reads");
        VERIFY_HOLDS(refusalOf([] { readBytes("version 1\n0 a.map 4 2 0 0 1 1 2\n"); }), "--scenarios");
    }

    void otherEncodingsGiveTheBoardsRegardless()
    {
        // In both, a character's second byte may be one of the board's symbols.
        for (const auto& [encoding, title] :
             {std::pair("GBK", u"仓库番丂"), std::pair("Shift-JIS", u"倉庫番ァポ")}) {
            QStringEncoder encoder(encoding);
            if (!encoder.isValid())
                QSKIP("This Qt was built without ICU");
            const QByteArray line = QByteArray(encoder(QStringView(title))) + '\n';
            const Loaded guessed = readBytes(line + tiny + line + longer);
            QCOMPARE(picture(levelsOf(guessed).levels.at(1).board), "######|#@-$.#|######");
            VERIFY_HOLDS(warningsOf(guessed), "line 1: This text is not in UTF-8");
            const Loaded named = readBytes(line + tiny, {.encoding = encoding});
            QCOMPARE(creditsOf(named) + warningsOf(named), QString::fromUtf16(title));
        }
        QCOMPARE(creditsOf(readBytes("Ça été \xe2\x80\n" + tiny)).left(6), "Ça été");
        const QByteArray mixed = "Größe\n" + tiny + "\n\x93Quoted\x94\n" + tiny;
        VERIFY_HOLDS(warningsOf(readBytes(mixed)), "line 6: This text is not in UTF-8");
        QCOMPARE(creditsOf(readBytes(mixed, {.encoding = "windows-1252"})).section('/', 1), "“Quoted”");
        VERIFY_HOLDS(warningsOf(readBytes(tiny + "\x83\n", {.encoding = "Shift-JIS"})),
                     "line 4: This text is not in Shift-JIS");
        QVERIFY_THROWS_EXCEPTION(WrongEncoding, readBytes("######\n#@\xa0$.#\n######\n"));
        VERIFY_HOLDS(warningsOf(readBytes(tiny + "\xc3")), "line 4: This text is not in UTF-8");
    }

    void slcKeepsItsHeaderDraftsAndUnknownKeys()
    {
        const Loaded loaded = readFile(SOURCE_DIR "/tests/samples/two.slc");
        const Collection& collection = levelsOf(loaded);
        QCOMPARE(collection.title + collection.author, "Salt & pepperGridwright");
        QCOMPARE(collection.notes,
                 (Notes{"Two small levels.", "Email: levels@example.org", "Url: https://example.org/"}));
        QCOMPARE(creditsOf(loaded), "Café/Draft by Us");
        QCOMPARE(picture(collection.levels[0].board), "-####|##@-#|#.$-#|#####");
        QCOMPARE(picture(collection.levels[1].board), "---|-#-");
        QCOMPARE(collection.levels[0].notes.at(0) + collection.levels[1].notes.at(0),
                 "Mood: calmRemark: Not finished");
        VERIFY_HOLDS(QString::fromStdString(slcFormat().write(collection)),
                     "<Email>levels@example.org</Email>");
        QCOMPARE(
            translated(lossesOf(readFile(SOURCE_DIR "/tests/samples/dialects.sok").content, slcFormat())),
            "An .slc file drops: solutions and saved games, notes on levels, hidden remarks.");
    }

    void slcObeysItsDeclarationAndNamesItsFaults()
    {
        const auto declaring = [](const char* encoding) -> QByteArray {
            return "<?xml version='1.0' encoding='" + QByteArray(encoding) + "'?>\n";
        };
        QCOMPARE(creditsOf(readBytes(inXml(xmlLevel("\xe9 &amp; co"), declaring("ISO-8859-1")))), "é & co");
        QCOMPARE(creditsOf(readBytes(inXml(xmlLevel("a&#160;b&#173;", "#@$.&#160;#")))), "a b");
        QCOMPARE(creditsOf(readBytes(inXml(xmlLevel("é"), declaring("ISO-8859-1")), {.encoding = "UTF-8"})),
                 "é");
        QCOMPARE(warningsOf(readBytes(inXml(xmlLevel("\xe9"), declaring("ISO-8859-1")))), "");
        QCOMPARE(creditsOf(readBytes(inXml(xmlLevel("\xe9"), declaring("windows-1251")))), "й");
        VERIFY_HOLDS(warningsOf(readBytes(inXml(xmlLevel("A") + xmlLevel("B", "#@x.#"), declaring("utf-8")))),
                     "line 4: \"x\"");
        for (const char* broken : {"x<y", "&eacute;", "Salt & pepper", "\xe9"})
            VERIFY_HOLDS(
                refusalOf([&] { readBytes(inXml(xmlLevel("A") + xmlLevel(broken) + xmlLevel("C"))); }),
                "The XML is broken here.");
        VERIFY_HOLDS(refusalOf([&] { readBytes(inXml(xmlLevel("A") + xmlLevel("x<y"))); }),
                     "line 3: The XML is broken");
        QCOMPARE(creditsOf(readBytes(inXml(
                     xmlLevel("A") + "</LevelCollection><LevelCollection Copyright='X'>" + xmlLevel("B"),
                     "<!--" + QByteArray(40, '\n') + "-->"))),
                 "A/B by X");
        VERIFY_HOLDS(refusalOf([] { readBytes(inXml(xmlLevel("&a;"), "<!DOCTYPE x [<!ENTITY a 'b'>]>\n")); }),
                     "line 1: An .slc file may not define entities");
        VERIFY_HOLDS(refusalOf([] { readBytes(inXml(xmlLevel("A", QByteArray(1001, '#')))); }),
                     "line 2: A Sokoban board may be at most");
        VERIFY_HOLDS(refusalOf([] { readBytes(inXml(QByteArray("<a>").repeated(100'000))); }),
                     "The XML is broken");
    }

    void aSolFileBesideTheLevelsIsRead()
    {
        const QTemporaryDir folder;
        const auto recordsWith = [&](const QByteArray& levels, const QByteArray& moves) {
            writeBytes(folder.filePath("my set.xsb"), levels);
            writeBytes(folder.filePath("my set.sol"), moves);
            const Loaded loaded = readFile(folder.filePath("my set.xsb"));
            QString text;
            for (const Level& level : levelsOf(loaded).levels) {
                for (const MoveRecord& record : level.records)
                    text += QString::fromStdString(record.moves) + ' ';
                text += '/';
            }
            return text + warningsOf(loaded).section("my set.sol: ", 1);
        };
        QCOMPARE(recordsWith(longer, "r\r\nr\r\n"), "rr /");
        QCOMPARE(recordsWith(longer + "Solution: rR\n", "RR\n\nrl\n"), "rR rl /");
        QCOMPARE(recordsWith(tiny + '\n' + longer, "R\n2r\n"), "R /rr /");
        QCOMPARE(recordsWith(tiny + '\n' + longer, "Level 1: R\nLevel 2: rR\n"), "R /rR /");
        QCOMPARE(recordsWith(tiny + '\n' + longer, longer + "Solution\nrR\n"), "/rR /");
        QCOMPARE(recordsWith(tiny + '\n' + longer, "\nuuu\n"),
                 "//line 2: These moves solve none of the levels, and were left out.");
        QCOMPARE(recordsWith(tiny, QByteArray("MZ\0\0\2", 5)), "/This is not a text file.");
    }

    void aFolderOpensAsOneCollection()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("screen.10"), "Author: Us\nTitle: Tenth\n\n" + tiny);
        writeBytes(folder.filePath("screen.2"), "Second\n" + tiny);
        writeBytes(folder.filePath("début 1.xsb"), longer);
        writeBytes(folder.filePath("début 1.sol"), "rR");
        writeBytes(folder.filePath("README"), "Have fun.");
        const Loaded loaded = readFile(folder.path());
        QCOMPARE(creditsOf(loaded), "début 1/Second/Tenth by Us");
        QCOMPARE(solutionsOf(levelsOf(loaded).levels[0]).size(), 1U);
        QCOMPARE(loaded.warnings.size(), 1U);
        VERIFY_HOLDS(warningsOf(loaded), "README: No level was found");
    }

    void readingReportsProgressAndCanBeCancelled()
    {
        const Content many = Collection{.levels = std::vector(2000, Level{board("#####|#@$.#|#####")})};
        const Content tall = Maze(squareTopology({2, 2000}), WallStyle::Thin);
        for (const Content& content : {many, tall}) {
            for (const Format* format : writableFormatsOf(kindOf(content))) {
                const QByteArray bytes = QByteArray::fromStdString(format->write(content));
                std::vector<double> shares;
                readBytes(bytes, {.onProgress = [&](double share) { shares.push_back(share); }});
                QVERIFY2(shares.size() > 100 && std::ranges::is_sorted(shares) && shares.back() > 0.99,
                         std::string(format->id).c_str());
                QVERIFY_THROWS_EXCEPTION(Cancelled,
                                         readBytes(bytes, {.onProgress = [](double) { throw Cancelled(); }}));
            }
        }
    }

    void whatIsPastALimitIsRefused()
    {
        VERIFY_HOLDS(refusalOf([] { readBytes(QByteArray(Source::mostLines + 1, '\n')); }),
                     "at most 20 million lines");
        VERIFY_HOLDS(refusalOf([] { readBytes("5#|#@$.#|9999999(#|)"); }),
                     "line 1: A Sokoban board may be at most");
        VERIFY_HOLDS(refusalOf([] { readBytes(":: Gridwright board 5x1001\n"); }),
                     "line 1: A Sokoban board may be at most");
        const Board widest = walledRoom({maxBoardSide, maxBoardSide});
        VERIFY_HOLDS(
            refusalOf([&] { slcFormat().write(Collection{.levels = std::vector(257, Level{widest})}); }),
            "256 million squares");
    }

    void aBoardThatIsTooLargeHidesNoOther()
    {
        const QByteArray wall(1001, '#');
        const QByteArray wide = wall + "\n#@$.#\n" + wall + '\n';
        const Loaded text =
            readBytes("A\n" + tiny + "\nB\n" + wide + "Author: X\n\nSolution\nR\n\nC\n" + tiny);
        QCOMPARE(creditsOf(text), "A/C");
        QVERIFY(levelsOf(text).levels[0].records.empty());
        VERIFY_HOLDS(warningsOf(text),
                     "line 7: A Sokoban board may be at most 1000x1000. This one was left out.");
        QCOMPARE(creditsOf(readBytes(inXml(xmlLevel("A") + xmlLevel("B", wall) + xmlLevel("C")))), "A/C");
    }
};

REGISTER_TEST(SokobanFilesTest)

} // namespace sokoban_files_test

#include "sokoban_files_test.moc"
