#pragma once

#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>

namespace gridwright::test {

inline QByteArray exampleFile(const QString& name)
{
    return contentsOf(SOURCE_DIR "/resources/examples/" + name);
}

// A file whose solve() has these lines, which "|" parts. The first of them is line 2.
inline QByteArray solverWith(QByteArray lines)
{
    return "def solve(maze):\n    " + lines.replace('|', "\n    ") + '\n';
}

// A folder for the files of one test.
class ScratchFolder {
public:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(pathOf(name)).path());
        writeBytes(pathOf(name), bytes);
        return pathOf(name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gridwright::test
