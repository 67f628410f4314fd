#include "editor/own_algorithms/text_editor.h"

#include <QDesktopServices>
#include <QProcess>
#include <QUrl>

namespace gridwright {

// On Windows and macOS, opening a Python file may run it, and this one may be a student's.
void openInEditor(const QString& path)
{
#ifdef Q_OS_WIN
    QProcess::startDetached("notepad", {path});
#elif defined(Q_OS_MACOS)
    QProcess::startDetached("open", {"-t", path});
#else
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
#endif
}

} // namespace gridwright
