#include "core/i18n/translation.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace install_test {

const QTemporaryDir& prefix()
{
    static const QTemporaryDir folder;
    return folder;
}

// All that it prints, and its status if that is not 0.
QString run(const QString& program, const QStringList& words)
{
    QProcess process;
    process.setWorkingDirectory(prefix().path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, words);
    const bool isWell = process.waitForFinished() && process.exitCode() == 0;
    return QString::fromUtf8(process.readAll()) + (isWell ? "" : "FAILED");
}

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void bothProgramsWorkWhereTheyAreInstalled()
    {
        QVERIFY(
            !run(CMAKE_PROGRAM, {"--install", BUILD_DIR, "--prefix", prefix().path()}).endsWith("FAILED"));
        writeBytes(prefix().filePath("one.sok"), "######\n#@ $.#\n######\n");
        VERIFY_HOLDS(run(prefix().filePath("bin/gridwright-cli"), {"solve", "one.sok", "--language", "de"}),
                     "Gelöst");
        VERIFY_HOLDS(run(prefix().filePath("bin/gridwright"), {"--version"}), "gridwright 0.");
        QVERIFY(QFile::exists(prefix().filePath("share/doc/gridwright/docs/images/welcome.png")));
        QVERIFY(!QFile::exists(prefix().filePath("include")));
    }

    void theDesktopAcceptsItsEntryAndItsTypes()
    {
        NEED_PROGRAM("desktop-file-validate");
        NEED_PROGRAM("update-mime-database");
        NEED_PROGRAM("update-desktop-database");
        const QString entry = prefix().filePath("share/applications/org.gridwright.Gridwright.desktop");
        QCOMPARE(run("desktop-file-validate", {entry}), "");
        QVERIFY(QFile::exists(
            prefix().filePath("share/icons/hicolor/scalable/apps/org.gridwright.Gridwright.svg")));
        const QByteArrayList types = contentsOf(prefix().filePath("share/mime/types")).trimmed().split('\n');
        QCOMPARE(types.size(), 3);
        for (const QByteArray& type : types) {
            VERIFY_HOLDS(contentsOf(entry), type + ';');
            VERIFY_HOLDS(contentsOf(prefix().filePath("share/applications/mimeinfo.cache")),
                         type + "=org.gridwright.Gridwright.desktop");
        }
    }

    void aStagedInstallHoldsNoCaches()
    {
        NEED_PROGRAM("update-mime-database");
        const QTemporaryDir stage;
        run(CMAKE_PROGRAM, {"-E", "env", "DESTDIR=" + stage.path(), CMAKE_PROGRAM, "--install", BUILD_DIR,
                            "--prefix", stage.filePath("prefix")});
        run(QFileInfo(CMAKE_PROGRAM).dir().filePath("cpack"),
            {"-G", "External", "-D", "CPACK_EXTERNAL_ENABLE_STAGING=ON", "--config",
             QDir(BUILD_DIR).filePath("CPackConfig.cmake"), "-B", stage.path()});
        QStringList names;
        for (QDirIterator files(stage.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names += files.nextFileInfo().fileName();
        QCOMPARE(names.count("org.gridwright.Gridwright.desktop"), 2);
        QCOMPARE(names.filter(".cache"), QStringList());
    }

    void compressedFilesDoNotSayWhenTheyWereBuilt()
    {
        for (const QString name : {"man/man1/gridwright.1.gz", "doc/gridwright/changelog.gz"})
            QCOMPARE(contentsOf(prefix().filePath("share/" + name)).mid(4, 4), QByteArray(4, '\0'));
    }

    void softwareCentresAcceptItsDescription()
    {
        NEED_PROGRAM("appstreamcli");
        const QString report = run("appstreamcli", {"validate", "--no-net",
                                                    "share/metainfo/org.gridwright.Gridwright.metainfo.xml"});
        QVERIFY2(!report.endsWith("FAILED"), qPrintable(report));
    }

    void theManPagesAreWellFormed()
    {
        NEED_PROGRAM("groff");
        for (const QString name : {"gridwright.1", "gridwright-cli.1"}) {
            QVERIFY(QFile::exists(prefix().filePath("share/man/man1/" + name + ".gz")));
            QCOMPARE(run("groff", {"-man", "-ww", "-z", SOURCE_DIR "/resources/package/" + name}), "");
        }
    }
};

REGISTER_TEST(InstallTest)

} // namespace install_test

#include "install_test.moc"
