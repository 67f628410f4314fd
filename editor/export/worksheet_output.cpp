#include "editor/export/worksheet_output.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QScopeGuard>

namespace gridwright {
namespace {

std::vector<int> pagesToPrint(int pageCount, const QPageRanges& ranges, const PrintOrder& order)
{
    std::vector<int> pages;
    for (int place = 0; place < order.copies * pageCount; ++place) {
        const int page = order.isCollated ? place % pageCount : place / order.copies;
        if (ranges.isEmpty() || ranges.contains(page + 1))
            pages.push_back(page);
    }
    if (pages.empty())
        throw Error(phrase("Export", "Nothing was printed: the last page is %1.").arg(pageCount));
    if (order.isReversed)
        std::ranges::reverse(pages);
    return pages;
}

} // namespace

void printPages(const Worksheet& sheet, QPagedPaintDevice& device, const ExportProgress& progress,
                const PrintOrder& order, const std::function<void()>& finish,
                const std::function<void()>& abort)
{
    const std::vector<int> pages = pagesToPrint(sheet.pageCount(), device.pageRanges(), order);
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(phrase("Export", "The printer did not start."));
    auto unlessFinished = qScopeGuard(abort);
    const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
    painter.scale(device.width() / paper.width(), device.height() / paper.height());
    for (int done = 0; const int page : pages) {
        if (done > 0 && !device.newPage())
            throw Error(phrase("Export", "The printer stopped at page %1.").arg(page + 1));
        sheet.paintPage(painter, paper, page, progress.part(done++, static_cast<int>(pages.size())));
    }
    finish();
    unlessFinished.dismiss();
}

std::string pdfOf(const Worksheet& sheet, const ExportProgress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setTitle(sheet.title());
    pdf.setPageLayout(sheet.pageLayout());
    printPages(sheet, pdf, progress);
    if (const Message warning = sheet.pencilWarningFor(sheet.cellSizes(sheet.puzzleCount(), {progress.stop}));
        !warning.isEmpty())
        progress.note(warning);
    return buffer.data().toStdString();
}

QImage pictureOfPages(const Worksheet& sheet, const std::vector<int>& pages, QSize pixels,
                      const ExportProgress& progress)
{
    const double gap = sheet.setup().isBound ? 1 : 5;
    const QSizeF paper = sheet.paperSize();
    const QSizeF spread(static_cast<double>(pages.size()) * (paper.width() + gap) - gap, paper.height());
    constexpr int oversampling = 3; // Captions are only a few pixels high here.
    QImage image(spread.scaled(pixels * oversampling, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.height() / paper.height(), image.height() / paper.height());
    for (const int page : pages) {
        if (page >= 0 && page < sheet.pageCount()) {
            painter.fillRect(QRectF({}, paper), Qt::white);
            sheet.paintPage(painter, paper, page, progress);
        }
        painter.translate(paper.width() + gap, 0);
    }
    painter.end();
    return image.scaled(image.size() / oversampling, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace gridwright
