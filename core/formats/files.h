#pragma once

#include "core/base/grid.h"
#include "core/formats/maze/scenario.h"
#include "core/formats/recognition.h"

#include <QIODevice>
#include <QString>

namespace gridwright {

inline constexpr qint64 maxFileBytes = qint64{256} << 20U;

// These throw an Error that gives the file's name and the cause. Warnings have the name too.
Loaded readDevice(QIODevice& device, const QString& name, const ReadOptions& options = {});
std::vector<Query> readScenarioFile(const QString& path, const Maze& maze, const QString& mapPath);
Grid<bool> readStencilFile(const QString& path);
QByteArray readWholeFile(const QString& path);

// Sokoban levels get the solutions in a .sol file beside them. A folder is read as one collection.
Loaded readFile(const QString& path, const ReadOptions& options = {});

// The file as it would be written. Throws if it could not be opened again.
std::string fileBytesOf(const Content& content, const Format& format);

// Throws at once if no maze on this grid can be written in this format.
void requireFits(const Format& format, const Topology& topology, WallStyle style);

// "name: cause"
Message inFile(const QString& name, const Message& cause);

} // namespace gridwright
