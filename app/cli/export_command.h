#pragma once

#include "app/cli/arguments.h"
#include "core/formats/format.h"
#include "core/formats/recognition.h"

namespace gridwright::cli {

// The options of convert that only exports read.
std::vector<Option> exportOptions();

// ".png, .svg" and so on.
std::string extensionsOfExports();

// Whether these words may ask for an export, which needs Qt's fonts and so a slower start.
bool mayAskForExport(const QStringList& words);

// False, with nothing done, if neither the name nor --format asks for an export.
bool exportIfAsked(const Arguments& arguments, const QString& path, const Loaded& loaded);

} // namespace gridwright::cli
