#pragma once

#include "editor/widgets/settings.h"

namespace gridwright {

inline void rememberFile(const QString& path)
{
    constexpr int mostRemembered = 8;
    QStringList paths = settings::recentFiles.value();
    paths.removeAll(path);
    paths.prepend(path);
    settings::recentFiles.set(paths.mid(0, mostRemembered));
}

} // namespace gridwright
