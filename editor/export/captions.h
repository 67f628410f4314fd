#pragma once

#include "editor/export/exporter.h"

namespace gridwright {

// What a worksheet or a web page is headed with unless the options give a title.
QString usualHeadingOf(const Maze& maze);
QString usualHeadingOf(const Collection& collection);
QString headingFor(const ExportRequest& request);

// "3. Its title, by its author"
QString captionOf(const Level& level, int number, const std::string& author);

} // namespace gridwright
