#include "core/programs/python_file.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

namespace gridwright {

namespace {

std::optional<QString> textOfPythonFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return QTextStream(&file).read(4 * megabyte);
}

bool matches(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression("(*ANYCRLF)" + pattern, QRegularExpression::MultilineOption));
}

std::vector<ProgramKind> kindsIn(const QString& text)
{
    if (matches(text, "^[ \\t]*(import|from) +API\\b|[\"']moveForward"))
        return {ProgramKind::Mouse};
    const QString definition = "^(def +%1\\b|%1 *=|from .* import .*\\b%1\\b)";
    std::vector<ProgramKind> kinds;
    if (matches(text, definition.arg("solve")))
        kinds.push_back(ProgramKind::Solver);
    if (matches(text, definition.arg("generate")))
        kinds.push_back(ProgramKind::Generator);
    return kinds;
}

} // namespace

bool isPythonFile(const QString& path)
{
    return path.endsWith(".py", Qt::CaseInsensitive);
}

std::vector<ProgramKind> kindsOfPythonFile(const QString& path)
{
    const auto text = textOfPythonFile(path);
    if (!text)
        throw Error(phrase("Program", "Cannot read the file %1.").arg(path.toStdString()));
    std::vector<ProgramKind> kinds = kindsIn(*text);
    if (kinds.empty())
        throw Error(phrase("Program", "%1 defines neither solve(maze) nor generate(grid).")
                        .arg(QFileInfo(path).fileName().toStdString()));
    return kinds;
}

bool isAlgorithmFile(const QString& path)
{
    const QString text = textOfPythonFile(path).value_or(QString());
    return !kindsIn(text).empty() &&
           matches(text, "\\.(neighbou?rs|carve|is_goal|start|goals)\\b|moveForward");
}

QStringList pythonFilesIn(const QString& folder)
{
    QStringList paths;
    // Hidden files are left out, and with them the ._NAME.py that macOS adds to archives.
    for (QDirIterator files(QDir(folder).absolutePath(), {"*.py"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths += QDir(folder).relativeFilePath(files.next());
    if (paths.isEmpty())
        throw Error(phrase("Program", "The folder %1 holds no Python files.").arg(folder.toStdString()));
    paths.sort();
    return paths;
}

} // namespace gridwright
