#include "editor/export_dialog/printing.h"

#include "editor/export/pdf_export.h"
#include "editor/export/worksheet_output.h"

#include <QPaintEngine>
#include <QPrinter>
#include <QTemporaryDir>

namespace gridwright {

namespace {

void printWorksheet(QPrinter& printer, const ExportRequest& request, const std::function<void()>& abort)
{
    const PrintOrder order{printer.supportsMultipleCopies() ? 1 : printer.copyCount(),
                           printer.collateCopies(), printer.pageOrder() == QPrinter::LastPageFirst};
    printPages(
        worksheetOf(request), printer, request.progress, order, [&] { request.progress.commit(); }, abort);
}

// QPrinter would empty the file before the first page.
void printToFile(QPrinter& printer, const ExportRequest& request, const SaveTarget& target)
{
    const QTemporaryDir folder;
    QFile draft(folder.filePath("worksheet.pdf"));
    if (!folder.isValid())
        throw Error(phrase("Export", "The printer did not start."));
    printer.setOutputFileName(draft.fileName());
    printWorksheet(printer, request, [] {});
    if (!draft.open(QIODevice::ReadOnly))
        throw Error(phrase("Export", "The printer did not start."));
    target.write(draft.readAll().toStdString());
}

} // namespace

void printTo(QPrinter& printer, const ExportRequest& request, std::span<const InputFile> inputs)
{
    if (!printer.outputFileName().isEmpty()) {
        printToFile(printer, request, SaveTarget(printer.outputFileName(), inputs));
        return;
    }
    printWorksheet(printer, request, [&] {
        // With CUPS, abort() does nothing. Its job is sent when the engine ends, which an inactive one never
        // does.
        if (!printer.abort())
            printer.paintEngine()->setActive(false);
    });
}

} // namespace gridwright
