#include "core/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/trials/drawings.h"
#include "tests/trials/texts.h"

#include <QRegularExpression>

using namespace gridwright;
using namespace gridwright::test;

namespace dashed_mazes_test {

using namespace drawings;

QStringList closedLines()
{
    return {"+---+---+---+---+---+---+", //
            "|       |               |", //
            "+---+   +   +---+---+   +", //
            "|       |       |       |", //
            "+   +---+---+   +   +---+", //
            "|   |           |       |", //
            "+   +   +---+---+---+   +", //
            "|       |       |       |", //
            "+   +---+   +   +   +---+", //
            "|           |   |       |", //
            "+---+---+---+---+---+---+"};
}

QStringList typedOver(QStringList lines, int row, int column, const QString& text)
{
    lines[row].replace(column, text.size(), text);
    return lines;
}

QStringList withGaps()
{
    return typedOver(typedOver(closedLines(), 0, 5, "   "), 10, 21, "   ");
}

QStringList withLetters(const QString& start, const QString& goal)
{
    return typedOver(typedOver(closedLines(), 3, 2, start), 7, 14, goal);
}

class DashedMazeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void itReadsAsItsTextDoes_data()
    {
        QTest::addColumn<QStringList>("shown");
        QTest::addColumn<QStringList>("typed");
        const QStringList narrow = withGaps().replaceInStrings(QRegularExpression("(.)..(.)"), "\\1\\2\\2");
        QTest::newRow("gaps") << withGaps() << withGaps();
        QTest::newRow("two dashes") << narrow << withGaps();
        QTest::newRow("letters") << withLetters("L", "T") << withLetters("S", "G");
        QTest::newRow("other output")
            << QStringList{"$ TL | L"} + withGaps() + QStringList{"# @T"} << withGaps();
    }

    void itReadsAsItsTextDoes()
    {
        QFETCH(const QStringList, shown);
        QFETCH(const QStringList, typed);
        QVERIFY(mazeIn(fileOf(terminalOf(shown))) == mazeIn(typed.join('\n').toUtf8()));
    }

    void aThirdLetterIsAskedAbout()
    {
        QVERIFY(texts::doubtAbout(fileOf(terminalOf(typedOver(withLetters("L", "T"), 1, 18, "@")))));
    }

    void aSignWhereAWallCouldBeIsAskedAbout()
    {
        QVERIFY(texts::doubtAbout(fileOf(terminalOf(typedOver(withGaps(), 4, 2, "#")))));
    }

    void aTableIsNoMaze()
    {
        const QString rule = "+---+---+---+---+";
        const QString row = "| T | L | T | L |";
        const QString empty = "|   |   |   |   |";
        for (const QString& cells : {row, empty})
            QVERIFY(texts::doubtAbout(
                fileOf(terminalOf({rule, cells, rule, cells, rule, cells, rule, cells, rule}))));
    }
};

REGISTER_TEST(DashedMazeTest)

} // namespace dashed_mazes_test

#include "dashed_mazes_test.moc"
