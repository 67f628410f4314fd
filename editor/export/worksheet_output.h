#pragma once

#include "editor/export/worksheet.h"

class QPagedPaintDevice;

// Takes a worksheet's pages to a printer, a PDF file or a preview.
namespace gridwright {

struct PrintOrder {
    int copies = 1;
    bool isCollated = true;
    bool isReversed = false;
};

// Only the device's page ranges are printed. `finish` runs after the last page, and `abort` after a failure
// or a cancel, both before the device is let go.
void printPages(
    const Worksheet& sheet, QPagedPaintDevice& device, const ExportProgress& progress,
    const PrintOrder& order = {}, const std::function<void()>& finish = [] {},
    const std::function<void()>& abort = [] {});

// Its fonts are embedded.
std::string pdfOf(const Worksheet& sheet, const ExportProgress& progress);

// Side by side, and no larger than `pixels`. A page that the sheet does not have leaves its place empty.
QImage pictureOfPages(const Worksheet& sheet, const std::vector<int>& pages, QSize pixels,
                      const ExportProgress& progress);

} // namespace gridwright
