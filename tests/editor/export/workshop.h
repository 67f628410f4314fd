#pragma once

#include "core/generators/generator.h"
#include "editor/export/exporter.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>

// What the tests of exports share.
namespace gridwright::test {

inline Maze generated(GridSpec grid, const Recipe& recipe = {"backtracker", 1})
{
    Recorder silent;
    return generateMaze(topologyOf(grid), recipe, silent);
}

inline Collection twoLevels()
{
    return {.levels = {{board("######|#@-$.#|######"), "<b>&\x1b"}, {board("#####|#$@.#|#####"), "Stuck"}},
            .title = "Our set"};
}

inline Collection oneLevel()
{
    return {.levels = {twoLevels().levels.front()}};
}

// Of a JSON file or a .glb.
inline QJsonDocument jsonIn(const QString& path)
{
    const QByteArray bytes = contentsOf(path);
    return QJsonDocument::fromJson(
        bytes.startsWith("glTF") ? bytes.mid(20, qFromLittleEndian<quint32>(bytes.constData() + 12)) : bytes);
}

// A temporary folder to export to.
class Workshop {
public:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden); }

    QString make(const QString& name, const Content& content, const ExportOptions& options = {},
                 const ExportProgress& progress = {}) const
    {
        exportTo(SaveTarget(pathOf(name)), *exporterForName(name.toStdString()), content, options, progress);
        return pathOf(name);
    }

    // What another program prints, or why it failed.
    QString run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        const bool hasSucceeded = process.waitForFinished(120'000) &&
                                  process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return hasSucceeded ? process.readAllStandardOutput() : "FAILED " + process.readAllStandardError();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gridwright::test
