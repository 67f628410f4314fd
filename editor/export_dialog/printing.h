#pragma once

#include "editor/export/exporter.h"

class QPrinter;

namespace gridwright {

// Prints the worksheet as the printer has been set up. After a failure or a cancel, nothing is printed or
// written. `inputs` are the files that the content came from.
void printTo(QPrinter& printer, const ExportRequest& request, std::span<const InputFile> inputs = {});

} // namespace gridwright
