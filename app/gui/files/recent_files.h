#pragma once

#include <QSettings>
#include <QStringList>

namespace gridwright {

inline constexpr const char* recentFilesKey = "files/recent";

// The newest first.
inline QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

inline void rememberFile(const QString& path)
{
    constexpr int mostRemembered = 8;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRemembered));
}

} // namespace gridwright
