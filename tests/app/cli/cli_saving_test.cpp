#include "tests/app/cli/cli_runner.h"
#include "tests/support/fixtures.h"

#include <csignal>

using namespace gridwright;
using namespace gridwright::test;

namespace cli_saving_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";

// The command line never leaves a file with less than it held, and never drops what it has found.
class CliSavingTest : public QObject, private CliRunner {
    Q_OBJECT

    // Returns once the first level is solved. The second would take for ever.
    void startEndlessWork(QProcess& process, const QString& output) const
    {
        const Collection levels{.levels = {{board("#####|#@$.#|#####"), "Easy"}, {vastLevel(), "Vast"}}};
        writeBytes(pathOf("slow.sok"), QByteArray::fromStdString(sokFormat().write(levels)));
        start(process, "solve slow.sok --json --optimal moves -o " + output);
        QVERIFY(process.waitForReadyRead());
    }

    static Outcome endWith(int signalNumber, QProcess& process)
    {
        kill(static_cast<pid_t>(process.processId()), signalNumber);
        return outcomeOf(process);
    }

    // "title:solutions" for each level.
    QString solutionsIn(const QString& name) const
    {
        QStringList levels;
        for (const QJsonObject& level : run("info --json " + name).json())
            levels += level["title"].toString() + ':' + QString::number(level["solutions"].toInt());
        return levels.join(' ');
    }

private slots:
    void aFileIsNeverOverwrittenWithLessThanItHeld_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray undecodable = "\x91\x71\x8c\xc9\n" + tiny;
        QTest::newRow("solve f -o f --format sok") << undecodable << "--encoding windows-1252";
        QTest::newRow("optimize f -o ./f --format sok") << undecodable << "would lose part of it";
        QTest::newRow("convert f f --format sok")
            << "######\n#@$.ü#\n######\n\n" + tiny << "cannot hold \"ü\"";
        QTest::newRow("convert f f --format slc") << tiny + "Solution: R\n" << "drops: solutions";
        QTest::newRow("convert f f --format sok --levels 1")
            << tiny + "\n" + tiny << "leaves some of its levels out";
        QTest::newRow("convert f f --format png") << tiny << "cannot be opened again";
        QTest::newRow("solve f -o f --format slc")
            << QByteArray(
                   "<SokobanLevels><LevelCollection>\n<Level Id='<'/></LevelCollection></SokobanLevels>")
            << "line 2: The XML is broken";
    }

    void aFileIsNeverOverwrittenWithLessThanItHeld()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        writeBytes(pathOf("f"), bytes);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_HOLDS(outcome.errors, cause);
        QCOMPARE(contentsOf(pathOf("f")), bytes);
    }

    void withItsEncodingNamedAFileIsSavedAsUtf8()
    {
        writeBytes(pathOf("west.sok"), "Caf\xe9\n" + tiny);
        QCOMPARE(run("solve west.sok -o west.sok --encoding windows-1252").status, 0);
        QCOMPARE(solutionsIn("west.sok"), "Café:1");
    }

    void aMapIsConvertedWithItsLetters()
    {
        const QByteArray map = "type octile\nheight 1\nwidth 6\nmap\n.TWSG@\n";
        writeBytes(pathOf("a.map"), map);
        QCOMPARE(run("convert a.map a.map").errors,
                 "gridwright-cli: Note: a.map: No start or goal is marked, so 0,0 was taken for the start "
                 "and 4,0 for the goal.\n");
        QCOMPARE(contentsOf(pathOf("a.map")), map);
    }

    void whatTheDestinationDropsIsSaidFirst()
    {
        QProcess process;
        startEndlessWork(process, "out.slc");
        process.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY(process.canReadLine());
        VERIFY_HOLDS(process.readAllStandardError(), "drops: solutions");
        process.kill();
        process.waitForFinished();
    }

    void aFolderThatCannotBeWrittenIsRefusedBeforeTheWork()
    {
        if (!QFile::exists("/proc"))
            QSKIP("Needs a folder that not even root can write in");
        const Outcome outcome = run("solve - -o /proc/out.sok", tiny);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_HOLDS(outcome.errors, "Cannot save it");
    }

    void beingAskedToEndKeepsTheResultsSoFar()
    {
        for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
            QFile::remove(pathOf("partial.sok"));
            QProcess process;
            startEndlessWork(process, "partial.sok");
            QCOMPARE(endWith(signalNumber, process).status, 1);
            QCOMPARE(solutionsIn("partial.sok"), "Easy:1 Vast:0");
        }
    }

    void anEditDuringTheWorkSurvivesWithTheSolutions()
    {
        QProcess process;
        startEndlessWork(process, "slow.sok");
        writeBytes(pathOf("slow.sok"), "New\n######\n#@ $.#\n######\n\n" + contentsOf(pathOf("slow.sok")));
        QCOMPARE(endWith(SIGINT, process).status, 1);
        QCOMPARE(solutionsIn("slow.sok"), "New:0 Easy:1 Vast:0");
    }

    void resultsGoBesideAFileThatCannotTakeThemAnyMore()
    {
        QProcess process;
        startEndlessWork(process, "taken.sok");
        writeBytes(pathOf("taken.sok"), "Someone's notes");
        const Outcome outcome = endWith(SIGINT, process);
        QCOMPARE(outcome.status, 2);
        VERIFY_HOLDS(outcome.errors, "The result is in taken-2.sok");
        QCOMPARE(contentsOf(pathOf("taken.sok")), "Someone's notes");
        QCOMPARE(solutionsIn("taken-2.sok"), "Easy:1 Vast:0");
    }
};

REGISTER_TEST(CliSavingTest)

} // namespace cli_saving_test

#include "cli_saving_test.moc"
