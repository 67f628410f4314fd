#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/formats/format.h"
#include "core/formats/recognition.h"
#include "editor/export/export_options.h"

namespace gridwright::cli {

// The options of convert that only exports read.
std::vector<Option> exportOptions();

// ".png, .svg" and so on.
std::string extensionsOfExports();

// Whether these words may ask for an export or for letters, which need Qt's fonts and so a slower start.
bool mayNeedFonts(const QStringList& words);

// It prints the notes too.
ExportProgress exportProgressOn(ProgressBar& bar);

// False, with nothing done, if neither the name nor --format asks for an export.
bool exportIfAsked(const Arguments& arguments, const QString& path, const Loaded& loaded);

} // namespace gridwright::cli
