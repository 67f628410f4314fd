#pragma once

#include "core/formats/recognition.h"

#include <QDir>
#include <QString>

namespace gridwright {

// In the order that people number them, and without files of solutions.
QFileInfoList levelFilesIn(const QDir& folder);

// The Sokoban files in a folder as one collection, in the order in which a file manager lists them. A file
// that cannot be read becomes a warning.
Loaded readFolder(const QString& path, const ReadOptions& options);

} // namespace gridwright
