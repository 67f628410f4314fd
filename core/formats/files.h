#pragma once

#include "core/base/grid.h"
#include "core/formats/scenario.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>

namespace gridwright {

inline constexpr qint64 maxFileBytes = qint64{256} << 20U;

// Overrides for what is otherwise guessed from the content.
struct ReadOptions {
    std::string encoding = {};
    std::optional<Kind> kind = {};
};

struct Loaded {
    Content content;
    const Format* format;
};

// These throw an Error that gives the cause. Those that know the file's name put it first.
Loaded readBytes(const QByteArray& bytes, const ReadOptions& options = {});
Loaded readDevice(QIODevice& device, const QString& name, const ReadOptions& options = {});
Loaded readFile(const QString& path, const ReadOptions& options = {});

std::vector<Query> readScenarioFile(const QString& path, const Maze& maze, const QString& mapPath);
Grid<bool> readStencilFile(const QString& path);

// Atomic: after a failure or a crash, the old file is still whole.
void writeFile(const QString& path, const Content& content, const Format& format);

} // namespace gridwright
