#include "tests/support/fixtures.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace run_script_test {

// Stands in for every program by which ./run could change the system. Packages are lines of "name version".
constexpr const char* standIn = "#!/usr/bin/env bash\n"
                                "case ${0##*/}:$1 in\n"
                                "sudo:*) exec \"$@\" ;;\n"
                                "dpkg-query:-L) cat \"files-of-$2\" ;;\n"
                                "dpkg-query:-W) while read -r name version; do\n"
                                "    [[ $name != $4 ]] || echo installed $version; done <installed ;;\n"
                                "apt-cache:pkgnames) cut -d ' ' -f 1 offered ;;\n"
                                "apt-cache:policy) sed -n \"s/^$2 /  Candidate: /p\" offered ;;\n"
                                "apt-get:install) echo apt-get \"$@\"\n"
                                "    for name; do grep -e \"^$name \" offered; done >>installed ;;\n"
                                "cmake:--preset) mkdir -p build && touch build/build.ninja ;;\n"
                                "cmake:--build) source ./ninja ;;\n"
                                "esac\n";

class System {
public:
    explicit System(const QByteArray& qtAndBoost)
    {
        QFile::copy(SOURCE_DIR "/run", m_folder.filePath("run"));
        for (const char* name : {"sudo", "dpkg-query", "apt-cache", "apt-get", "cmake"}) {
            write(name, standIn);
            QFile::setPermissions(m_folder.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
        }
        QByteArray offered = qtAndBoost;
        for (const char* name :
             {"g++", "cmake", "ninja-build", "ccache", "qt6-svg-dev", "qt6-tools-dev", "qt6-l10n-tools",
              "qt6-translations-l10n", "qt6-image-formats-plugins", "libgif-dev", "libopencv-imgproc-dev",
              "libbullet-dev", "libsdl2-dev", "libtinygltf-dev", "libgl1-mesa-dri", "libqt6opengl6-dev",
              "fonts-dejavu-core", "fonts-wqy-microhei"})
            offered += QByteArray(name) + " 9\n";
        write("offered", offered);
        write("installed", "dpkg 1\n");
        write("files-of-libqt6svg6", "/plugins/libqsvg.so\n");
        // Debian 12's base package has a few stray files of this module, but not the module.
        write("files-of-qt6-base-dev",
              "/qt6/QtOpenGL/qtopenglexports.h\n/Qt6OpenGLConfigVersionImpl.cmake\n");
        write("ninja", "echo 'ninja: no work to do.'");
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(m_folder.filePath(name), bytes);
    }

    // All that "./run build" prints, and then FAILED if it did.
    QString build() const
    {
        QProcessEnvironment environment;
        environment.insert("PATH", m_folder.path() + ":/usr/bin:/bin");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("bash", {m_folder.filePath("run"), "build"});
        const bool isWell = shell.waitForFinished() && shell.exitCode() == 0;
        return QString::fromUtf8(shell.readAll()) + (isWell ? "" : "FAILED");
    }

private:
    QTemporaryDir m_folder;
};

constexpr const char* olderOffers =
    "qt6-base-dev 6.4.2\nlibboost-dev 1.74.0\nlibboost1.74-dev 1.74.0\nlibboost1.81-dev 1.81.0\n";

class RunScriptTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        NEED_PROGRAM("dpkg");
        // A stand-in that cannot run would let the real apt through.
        const QTemporaryDir folder;
        writeBytes(folder.filePath("probe"), "#!/bin/sh\n");
        QFile::setPermissions(folder.filePath("probe"), QFile::ReadOwner | QFile::ExeOwner);
        if (QProcess::execute(folder.filePath("probe"), {}) != 0)
            QSKIP("Programs cannot run from the temporary folder");
    }

    void aNumberedBoostIsTakenWhereTheDefaultIsTooOld()
    {
        const System system(olderOffers);
        const QString first = system.build();
        VERIFY_HOLDS(first, "qt6-image-formats-plugins libboost1.81-dev libgif-dev");
        VERIFY_HOLDS(first, "--no-install-recommends libqt6opengl6-dev");
        QVERIFY(!first.contains("qt6-svg-plugins"));
        QVERIFY2(first.endsWith("Later ones take seconds.\n"), qPrintable(first));
        QCOMPARE(system.build(), "");
    }

    void aNewerSystemGetsItsDefaultBoostAndTheSvgPlugins()
    {
        const System system(
            "qt6-base-dev 6.10.2\nlibboost-dev 1.83.0\nlibboost1.88-dev 1.88.0\nqt6-svg-plugins 6.10.2\n");
        system.write("files-of-libqt6svg6", "/libQt6Svg.so.6\n");
        system.write("files-of-qt6-base-dev", "/Qt6OpenGLConfig.cmake\n");
        const QString output = system.build();
        VERIFY_HOLDS(output, " libboost-dev ");
        VERIFY_HOLDS(output, "--no-install-recommends qt6-svg-plugins");
        QVERIFY(!output.contains("libqt6opengl6-dev"));
        QVERIFY(!output.contains("libboost1.88-dev") && !output.endsWith("FAILED"));
    }

    void aSystemThatIsTooOldIsToldSoAndLeftAlone()
    {
        const QString output =
            System("qt6-base-dev 6.2.4\nlibboost-dev 1.74.0\nlibboost1.74-dev 1.74.0\n").build();
        VERIFY_HOLDS(output, "qt6-base-dev is 6.2.4, and 6.4 or newer is needed");
        VERIFY_HOLDS(output, "libboost1.74-dev is 1.74.0, and 1.81 or newer is needed");
        QVERIFY(output.endsWith("FAILED") && !output.contains("apt-get install"));
    }

    void aSystemWithoutAptIsToldWhichPackagesToGet()
    {
        const System system(olderOffers);
        system.write("installed", "");
        system.write("build", "A file in the way of the folder, so that configuring fails.");
        const QString output = system.build();
        for (const char* command : {"dnf install", "pacman -S", "brew install"})
            VERIFY_HOLDS(output, command);
        QVERIFY(output.endsWith("FAILED") && !output.contains("apt-get install"));
    }

    void progressIsAPercentageAndErrorsComeThrough()
    {
        const System system(olderOffers);
        system.build();
        system.write("ninja", "echo '[step 0/2] Re-checking globbed directories...'\n"
                              "echo '[step 1/4] Building CXX object a.o'\n"
                              "echo '[step 2/4] Building CXX object b.o'\n"
                              "echo '  b.cpp:1: error: no such thing'\n"
                              "exit 1\n");
        QCOMPARE(system.build(), "Building: 25%\nBuilding: 50%\n  b.cpp:1: error: no such thing\nFAILED");
    }
};

REGISTER_TEST(RunScriptTest)

} // namespace run_script_test

#include "run_script_test.moc"
