#include "core/i18n/translation.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace manual_test {

QStringList matchesOf(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text))
        found += match.captured(1);
    return found;
}

QStringList pages()
{
    QStringList paths{SOURCE_DIR "/README.md"};
    for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}))
        paths += page.filePath();
    return paths;
}

QStringList anchorsIn(const QString& page)
{
    QStringList anchors = matchesOf("\n#+ ([^\n]+)", '\n' + contentsOf(page));
    for (QString& anchor : anchors)
        anchor = anchor.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
    return anchors;
}

QString helpFor(const QStringList& words)
{
    QProcess process;
    process.start(CLI_PROGRAM, words + QStringList("--help"));
    process.waitForFinished();
    return process.readAllStandardOutput();
}

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyLinkLeadsSomewhere()
    {
        QStringList links;
        for (const QString& page : pages()) {
            for (const QString& link : matchesOf("\\]\\(([^)]+)\\)", contentsOf(page))) {
                const QString target =
                    link.startsWith('#') ? page : QFileInfo(page).dir().filePath(link.section('#', 0, 0));
                QVERIFY2(QFile::exists(target), qPrintable(page + ": " + link));
                QVERIFY2(!link.contains('#') || anchorsIn(target).contains(link.section('#', 1)),
                         qPrintable(page + ": " + link));
                links += QFileInfo(target).fileName();
            }
        }
        for (QDirIterator files(SOURCE_DIR "/docs", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(links.contains(files.nextFileInfo().fileName()),
                     qPrintable("Nothing links to " + files.fileName()));
    }

    // A page's examples run in order, in a folder of their own.
    void everyExampleOfTheCommandLineRuns()
    {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("There is no shell");
        int blocksRun = 0;
        for (const QString& page : pages()) {
            const QTemporaryDir folder;
            for (const QString& block : matchesOf("```sh\n(.*?)```", contentsOf(page))) {
                if (!block.startsWith("gridwright-cli ") && !block.startsWith("for "))
                    continue;
                QProcess shell;
                shell.setWorkingDirectory(folder.path());
                shell.start("sh", {"-ec", "PATH=$0:$PATH\n" + block, QFileInfo(CLI_PROGRAM).path()});
                QVERIFY2(shell.waitForFinished(200'000) && shell.exitCode() == 0,
                         qPrintable(block + shell.readAllStandardError()));
                ++blocksRun;
            }
        }
        QVERIFY(blocksRun >= 3);
    }

    void everyOptionIsInTheManualAndTheManPage()
    {
        const QString manual = contentsOf(SOURCE_DIR "/docs/command-line.md");
        const QString manPage =
            contentsOf(SOURCE_DIR "/resources/package/gridwright-cli.1").replace("\\-", "-");
        const QStringList commands = matchesOf("\n  ([a-z]+)", helpFor({}));
        QCOMPARE(commands.size(), 9);
        for (const QString& command : commands) {
            for (const QString& option :
                 matchesOf("\n  (-[-a-z]+)", helpFor({command})) + QStringList(command)) {
                QVERIFY2(manual.contains(option), qPrintable(option));
                QVERIFY2(manPage.contains(option), qPrintable(option));
            }
        }
    }
};

REGISTER_TEST(ManualTest)

} // namespace manual_test

#include "manual_test.moc"
