#pragma once

#include "editor/export/exporter.h"
#include "editor/export/worksheet.h"

namespace gridwright {

inline constexpr int mostMazesOnWorksheet = 1000;
inline constexpr int mostCopies = 200;

// What a worksheet or a web page is headed with unless the options give a title.
QString usualHeadingOf(const Maze& maze);
QString usualHeadingOf(const Collection& collection);
QString headingFor(const ExportRequest& request);

// "3. Its title, by its author"
QString captionOf(const Level& level, int number, const std::string& author);

// A collection, or a series of mazes, on loose sheets. It refers to the request.
Worksheet worksheetOf(const ExportRequest& request);

} // namespace gridwright
