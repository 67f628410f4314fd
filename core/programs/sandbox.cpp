#include "core/programs/sandbox.h"

#include "core/programs/launch.h"

#include <QDir>
#include <QStandardPaths>

namespace gridwright {
namespace {

constexpr int millisecondsToTry = 20'000;
constexpr const char* scratchFolder = "/scratch";

// The python3 on the PATH may be a script that picks another, as pyenv's is. This asks for the real program,
// and then for the folders that hold its library.
QStringList locatePython(const QString& python)
{
    static std::mutex mutex;
    static std::map<QString, QStringList> known;
    const std::scoped_lock lock(mutex);
    QStringList& paths = known[python];
    if (paths.isEmpty()) {
        QProcess process;
        process.start(python, {"-I", "-c",
                               "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"});
        process.waitForFinished(millisecondsToTry);
        paths = QFile::decodeName(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    }
    if (paths.isEmpty())
        throw Error(phrase("Program", "Cannot start %1: %2")
                        .arg(python.toStdString())
                        .arg(phrase("Program", "It gave no answer.")));
    return paths;
}

QStringList systemMounts(const QStringList& pythonPaths)
{
    QStringList paths{"/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"};
    // A prefix may be the user's home, so only Python's own parts of it are shown.
    for (const QString& prefix : pythonPaths.mid(1))
        paths << prefix + "/bin" << prefix + "/lib" << prefix + "/lib64" << prefix + "/pyvenv.cfg";
    paths.removeDuplicates();
    QStringList words;
    for (const QString& path : paths)
        words << "--ro-bind-try" << path << path;
    return words;
}

} // namespace

Message objectionToSandbox()
{
    const QString python = findPython();
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return phrase("Program", "The program bubblewrap (bwrap) is not installed.");
    const CommandLine trial = sandboxed({{python, "-c", "pass"}}, {});
    QProcess process;
    process.start(trial.words.front(), trial.words.mid(1));
    if (process.waitForFinished(millisecondsToTry) && process.exitStatus() == QProcess::NormalExit &&
        process.exitCode() == 0)
        return {};
    return phrase("Program", "The program bubblewrap does not work here: %1")
        .arg(process.readAllStandardError().simplified().toStdString());
}

CommandLine sandboxed(CommandLine python, const QStringList& readable)
{
    constexpr std::size_t scratchBytes = 64 * megabyte;
    const QStringList pythonPaths = locatePython(python.words.takeFirst());
    QStringList words{"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"};
    words << "--clearenv";
    for (const char* name : {"HOME", "TMPDIR"})
        words << "--setenv" << name << scratchFolder;
    words << "--setenv" << "PATH" << "/usr/bin:/bin" << "--setenv" << "GRIDWRIGHT_SANDBOX" << "1";
    words << systemMounts(pythonPaths);
    for (const QString& path : readable)
        words << "--ro-bind" << path << path;
    words << "--dev" << "/dev" << "--remount-ro" << "/dev";
    words << "--size" << QString::number(scratchBytes) << "--tmpfs" << scratchFolder << "--chdir"
          << scratchFolder;
    words << "--remount-ro" << "/";
    return {words << "--" << pythonPaths.front() << python.words, QDir::rootPath()};
}

} // namespace gridwright
