#pragma once

#include "editor/export/exporter.h"

class QPagedPaintDevice;

namespace gridwright {

inline constexpr int mostMazesOnWorksheet = 1000;
inline constexpr int mostOnPage = 12;
inline constexpr int mostCopies = 200;

// What a worksheet is headed with unless the options give a title.
QString usualHeadingOf(const Maze& maze);
QString usualHeadingOf(const Collection& collection);

struct PrintOrder {
    int copies = 1;
    bool isCollated = true;
    bool isReversed = false;
};

// A collection, or a series of mazes, several to a page. With the solution, an answer key follows on pages of
// its own. Only the device's page ranges are printed. After a failure or a cancel, `abort` runs before the
// device is let go.
void printWorksheet(QPagedPaintDevice& device, const ExportRequest& request, const PrintOrder& order,
                    const std::function<void()>& abort);

} // namespace gridwright
