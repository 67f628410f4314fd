#include "core/formats/save_target.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

namespace save_target_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";

class SaveTargetTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString pathOf(const QString& name) const { return m_folder->filePath(name); }

    QString fileWith(const QByteArray& bytes) const
    {
        writeBytes(pathOf("file"), bytes);
        return pathOf("file");
    }

    QStringList names() const
    {
        return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden | QDir::System);
    }

private slots:
    void initTestCase() { installTranslations(); }
    void init() { m_folder.emplace(); }

    void aFileThatWasReadOnlyInPartIsNeverATarget_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const auto inXml = [](const char* extra, const char* attributes = "") -> QByteArray {
            return "<SokobanLevels><LevelCollection>" + QByteArray(extra) + "<Level Id='A' " + attributes +
                   "><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
        };
        row("GBK", "\xb2\xd6\xbf\xe2\n" + tiny, "line 1: This text is not in UTF-8");
        row("Shift-JIS", "\x91\x71\x8c\xc9\n" + tiny, "line 1: This text is not in UTF-8");
        row("two encodings",
            "Süd\n" + tiny +
                "\nS\xfc"
                "d\n" +
                tiny,
            "line 6: This text is not in UTF-8");
        row("a stray character", "######\n#@$.ü#\n######\n\n" + tiny, "line 2: A board cannot hold \"ü\"");
        row("tabs", "\t###\n#####@#\n#.$   #\n#######\n", "line 1: This board is drawn with tabs");
        row("too wide", tiny + "\n1001#|#@$.#|5#\n", "line 5: A Sokoban board may be at most");
        row("chat", "[9:30] a: #####\n[9:30] a: #@$.#\n[9:30] a: #####\n", "line 1: The text round this row");
        row("a comment in XML", inXml("<!-- to do -->"), "line 1: This part of the XML");
        row("a note in XML", inXml("", "Mood='calm'"), "drops: notes on levels");
        row("a grid's title", "Mine\n#####\n#S G#\n#####\n", "keeps no title");
        row("a grid's size", "5 3\n#####\n#S G#\n#####\n", "line 1: This text is no part");
        row("a grid's letters", "#####\n#A B#\n#####\n", "line 2: A text grid is written with only");
        row("gaps", "+  +--+\n|     |\n+--+  +\n", "gaps in its outer wall");
        row("above a map", "Mine\ntype octile\nheight 1\nwidth 2\nmap\n..\n", "line 1: This text is no part");
        row("a picture", contentsOf(SOURCE_DIR "/tests/samples/small.png"), "takes only the maze");
    }

    void aFileThatWasReadOnlyInPartIsNeverATarget()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const std::vector<InputFile> inputs = readFile(fileWith(bytes)).inputs;
        QVERIFY(QFile::link(pathOf("file"), pathOf("link")));
        for (const char* name : {"file", "link"})
            VERIFY_HOLDS(refusalOf([&] { SaveTarget(pathOf(name), inputs).write("less"); }), cause);
        QCOMPARE(refusalOf([&] { SaveTarget(pathOf("other"), inputs).write("less"); }), "");
        QCOMPARE(contentsOf(pathOf("file")), bytes);
    }

    void theFilesOfAFolderAreProtectedToo()
    {
        fileWith("\xb2\xd6\n" + tiny);
        writeBytes(pathOf("whole"), tiny);
        writeBytes(pathOf("unread"), "No level here.");
        const std::vector<InputFile> inputs = readFile(m_folder->path()).inputs;
        for (const char* name : {"file", "unread"})
            VERIFY_HOLDS(refusalOf([&] { SaveTarget(pathOf(name), inputs).write("less"); }),
                         "would lose part of it");
        QVERIFY(SaveTarget(pathOf("whole"), inputs).isInput());
    }

    void aFileThatHasChangedMeanwhileIsLeftAlone()
    {
        const std::vector<InputFile> inputs = readFile(fileWith(tiny)).inputs;
        const SaveTarget fresh(pathOf("fresh"));
        fileWith(tiny + "More\n");
        writeBytes(pathOf("fresh"), "Theirs");
        SaveTarget target(pathOf("file"), inputs);
        QVERIFY_THROWS_EXCEPTION(ChangedMeanwhile, target.write("ours"));
        QVERIFY_THROWS_EXCEPTION(ChangedMeanwhile, fresh.write("ours"));
        QCOMPARE(contentsOf(pathOf("file")) + contentsOf(pathOf("fresh")), tiny + "More\nTheirs");
        target.acceptChange();
        target.write("ours");
        QCOMPARE(contentsOf(pathOf("file")), "ours");
        QCOMPARE(names(), QStringList({"file", "fresh"}));
    }

    void anUnusedNameKeepsItsExtension()
    {
        QCOMPARE(unusedPathLike(pathOf("a.sok")), pathOf("a.sok"));
        writeBytes(pathOf("a.sok"), "");
        writeBytes(pathOf("a-2.sok"), "");
        QCOMPARE(unusedPathLike(pathOf("a.sok")), pathOf("a-3.sok"));
    }

    void whatCannotBeWrittenIsKnownBeforehand()
    {
        const UnprivilegedUser user(m_folder->path());
        const auto obstacleTo = [&](const QString& name) {
            return refusalOf([&] { const SaveTarget target(pathOf(name)); });
        };
        QVERIFY(QFile::setPermissions(fileWith(tiny), QFile::ReadOwner));
        QVERIFY(QDir().mkdir(pathOf("locked")) &&
                QFile::setPermissions(pathOf("locked"), QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_HOLDS(obstacleTo("file"), "It is read-only");
        VERIFY_HOLDS(obstacleTo("locked/new"), "Permission denied");
        VERIFY_HOLDS(obstacleTo("locked"), "This is a folder");
        VERIFY_HOLDS(obstacleTo("gone/new"), "folder does not exist");
        QCOMPARE(obstacleTo("new"), "");
        QCOMPARE(names(), QStringList("file"));
    }

    void pipesAndDevicesAreWrittenTo()
    {
#ifdef Q_OS_LINUX
        const QByteArray pipe = QFile::encodeName(pathOf("pipe"));
        QCOMPARE(mkfifo(pipe, 0600), 0);
        QFile reader;
        QVERIFY(reader.open(open(pipe, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        SaveTarget(pathOf("pipe")).write("through");
        QCOMPARE(reader.read(7), "through");
        QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));

        // A null device of our own, since a fault here would replace it. Only root may make one.
        if (const QByteArray device = QFile::encodeName(pathOf("null"));
            mknod(device, S_IFCHR | 0600, makedev(1, 3)) == 0) {
            refusalOf([&] { SaveTarget(pathOf("null")).write("gone"); }); // The disk may forbid devices.
            QVERIFY(std::filesystem::is_character_file(device.toStdString()));
        }
#else
        QSKIP("Needs Linux");
#endif
    }

    void hardLinksStayOneFile()
    {
#ifdef Q_OS_LINUX
        std::filesystem::create_hard_link(fileWith("A long first text").toStdString(),
                                          pathOf("twin").toStdString());
        SaveTarget(pathOf("file")).write("Short");
        QCOMPARE(contentsOf(pathOf("twin")), "Short");
        QCOMPARE(names(), QStringList({"file", "twin"}));
#else
        QSKIP("Needs Linux");
#endif
    }

    void aFileKeepsItsOwner()
    {
#ifdef Q_OS_LINUX
        if (geteuid() != 0)
            QSKIP("Only root can give a file away");
        QCOMPARE(chown(QFile::encodeName(fileWith("Old")), 1234, 2345), 0);
        QCOMPARE(chmod(QFile::encodeName(pathOf("file")), 0666), 0);
        const auto state = [&] {
            const QFileInfo file(pathOf("file"));
            return QString("%1:%2 ").arg(file.ownerId()).arg(file.groupId()) + contentsOf(pathOf("file"));
        };
        SaveTarget(pathOf("file")).write("By root");
        QCOMPARE(state(), "1234:2345 By root");
        const UnprivilegedUser user(m_folder->path());
        SaveTarget(pathOf("file")).write("By another");
        QCOMPARE(state(), "1234:2345 By another");
#else
        QSKIP("Needs Linux");
#endif
    }
};

REGISTER_TEST(SaveTargetTest)

} // namespace save_target_test

#include "save_target_test.moc"
