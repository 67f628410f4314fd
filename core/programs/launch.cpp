#include "core/programs/launch.h"

#include <QDir>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <wordexp.h>
#endif

namespace gridwright {
namespace {

// Splits as a shell would. A command with pipes or the like needs a real one.
QStringList wordsOfCommand(const QString& command)
{
#ifdef Q_OS_UNIX
    static std::mutex expanding; // wordexp() is not safe for threads.
    const std::scoped_lock lock(expanding);
    wordexp_t expanded{};
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    if (wordexp(QFile::encodeName(command).constData(), &expanded, WRDE_NOCMD) != 0)
        return {"sh", "-c", command};
    QStringList words;
    for (const char* word : std::span(expanded.we_wordv, expanded.we_wordc))
        words += QFile::decodeName(word);
    wordfree(&expanded);
    return words;
#else
    return QProcess::splitCommand(command);
#endif
}

CommandLine commandLineOfFile(const Program& program, const QString& runnerFolder)
{
    const QFileInfo file(program.file);
    if (!file.isFile() || !file.isReadable())
        throw Error(phrase("Program", "Cannot read the file %1.").arg(program.file.toStdString()));
    QStringList words{findPython(), "-B", "-X", "utf8"}; // -B leaves no __pycache__ beside the user's files.
    if (needsRunner(program))
        words += runnerFolder + "/gridwright_runner.py";
    return {words << file.absoluteFilePath(), file.absolutePath()};
}

// mms starts a program in its own folder: that of the last file that the command names by its path.
void startBesideFiles(CommandLine& commandLine)
{
    for (QString& word : commandLine.words) {
        const QFileInfo file(word);
        if (!file.exists() || (!word.contains('/') && !word.contains('.')))
            continue;
        word = file.absoluteFilePath();
        if (file.isFile())
            commandLine.folder = file.absolutePath();
    }
}

} // namespace

bool needsRunner(const Program& program)
{
    return !program.file.isEmpty() && program.kind != ProgramKind::Mouse;
}

void unpackRunner(const QString& folder)
{
    for (const QFileInfo& file : QDir(":/python").entryInfoList()) {
        QFile source(file.filePath());
        QFile copy(folder + '/' + file.fileName());
        if (folder.isEmpty() || !source.open(QIODevice::ReadOnly) || !copy.open(QIODevice::WriteOnly) ||
            copy.write(source.readAll()) != source.size() || !copy.flush())
            throw Error(phrase("Program", "Cannot write to the folder for temporary files, %1.")
                            .arg(QDir::tempPath().toStdString()));
    }
}

CommandLine commandLineOf(const Program& program, const QString& runnerFolder)
{
    if (!program.file.isEmpty())
        return commandLineOfFile(program, runnerFolder);
    CommandLine commandLine{wordsOfCommand(program.command), program.folder};
    const QString name = commandLine.words.value(0);
    const QString path = QStandardPaths::findExecutable(
        name.contains('/') ? QDir(program.folder).absoluteFilePath(name) : name);
    if (name.isEmpty() || path.isEmpty())
        throw Error(phrase("Program", "There is no program called \"%1\". One in the current folder needs ./ "
                                      "before its name.")
                        .arg(name.toStdString()));
    if (program.kind == ProgramKind::Mouse && program.folder.isEmpty())
        startBesideFiles(commandLine);
    commandLine.words.front() = path;
    return commandLine;
}

QString findPython()
{
    QString path = QStandardPaths::findExecutable("python3");
    if (path.isEmpty())
        throw Error(phrase("Program", "Python files need python3, which was not found. Install Python 3.8 or "
                                      "newer."));
    return path;
}

} // namespace gridwright
