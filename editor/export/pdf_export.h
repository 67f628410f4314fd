#pragma once

#include "editor/export/exporter.h"
#include "editor/export/worksheet.h"

namespace gridwright {

inline constexpr int mostMazesOnWorksheet = 1000;
inline constexpr int mostCopies = 200;

// A collection, or a series of mazes, on loose sheets. It refers to the request.
Worksheet worksheetOf(const ExportRequest& request);

} // namespace gridwright
