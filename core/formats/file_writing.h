#pragma once

#include <QString>

#include <functional>
#include <string_view>

// Both throw an Error that gives the file's name and the cause.
namespace gridwright {

// Whatever would make replaceFile() fail, and can be known beforehand.
void requireWritable(const QString& path);

// After a failure or a crash, the old file or the new one is whole on disk. A file keeps its owner and its
// hard links, and a pipe or a device is written to. `lastCheck` runs just before the old file goes, and may
// throw.
void replaceFile(const QString& path, std::string_view bytes, const std::function<void()>& lastCheck = [] {});

} // namespace gridwright
