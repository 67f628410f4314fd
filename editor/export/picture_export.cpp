#include "editor/export/picture_export.h"

#include "core/base/error.h"
#include "editor/export/figure.h"
#include "editor/export/labels.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtMath>

namespace gridwright {

// PNG and SVG.
namespace picture_export {
namespace {

// Arrows alone do not give the order of the pushes, so a Sokoban solution is also written out below the
// board.
Figure withAnswerBelow(Figure figure, const ExportRequest& request)
{
    if (kindOf(request.content) != Kind::Sokoban || figure.answer.isEmpty())
        return figure;
    constexpr double textHeight = 0.42;
    constexpr double inset = 0.5;
    const QSizeF board = figure.size;
    const double width = board.width() - 2 * inset;
    const double height = wrappedHeightOf(figure.answer, width, textHeight);
    return {QSizeF(board.width(), qCeil(board.height() + height + inset)),
            [=, ink = request.options.look.wall](QPainter& painter, const ExportProgress& progress) {
                figure.paint(painter, progress);
                painter.setPen(ink);
                paintLabel(painter, QRectF(inset, board.height(), width, height),
                           Qt::AlignLeft | Qt::TextWrapAnywhere, textHeight, figure.answer);
            }};
}

Figure figureFor(const ExportRequest& request)
{
    return withAnswerBelow(figureOf(request.content, request.options, request.progress), request);
}

double pixelsToCell(const ExportOptions& options)
{
    return options.look.cellSize * options.scale;
}

void requireFits(QSizeF cells, double cellSize)
{
    constexpr double longestSide = 32'000;
    constexpr double mostPixels = 200e6;
    const double largest = std::min(longestSide / std::max(cells.width(), cells.height()),
                                    std::sqrt(mostPixels / (cells.width() * cells.height())));
    if (cellSize <= largest)
        return;
    const Message limit = phrase("Export", "A PNG may have 200 million pixels, and 32,000 a side.");
    throw Error(
        largest < 1
            ? phrase("Export", "%1 That is less than one for each cell of this maze. Export it as .svg.")
                  .arg(limit)
            : phrase("Export", "%1 The largest cell size that works is %2.").arg(limit).arg(qFloor(largest)));
}

QImage imageOf(const Figure& figure, double cellSize, const ExportRequest& request)
{
    const QSizeF size = figure.size * cellSize;
    QImage image(qCeil(size.width()), qCeil(size.height()), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw Error(outOfMemory());
    image.fill(request.options.look.background);

    // The margin ends in half a cell. Walls are crisp only if their edges fall between pixels.
    const auto* maze = std::get_if<Maze>(&request.content);
    const double wall = maze && maze->style() == WallStyle::Thin
                            ? cellSize * request.options.look.wallWidth / request.options.look.cellSize
                            : 0;
    const double edge = (cellSize - wall) / 2;
    const double shift = std::floor(edge) - edge;
    QPainter painter(&image);
    paintFitted(painter, figure, QRectF(QPointF(shift, shift), size), request.progress);
    return image;
}

std::string makePng(const ExportRequest& request)
{
    const Figure figure = figureFor(request);
    requireFits(figure.size, pixelsToCell(request.options));
    const ExportProgress painting = request.progress.part(0, 2);
    return pngOf(
        imageOf(figure, pixelsToCell(request.options), {request.content, request.options, painting}));
}

std::string makeSvg(const ExportRequest& request)
{
    const Figure figure = figureFor(request);
    const QRectF box({}, figure.size * pixelsToCell(request.options));
    return svgOf(box.size(), [&](QPainter& painter) {
        painter.fillRect(box, request.options.look.background);
        paintFitted(painter, figure, box, request.progress);
    });
}

constexpr Settings pictureSettings = ExportField::Solution | ExportField::CellSize | ExportField::Colours |
                                     ExportField::Scale | ExportField::Levels;

} // namespace
} // namespace picture_export

std::string svgOf(QSizeF size, const std::function<void(QPainter&)>& paint)
{
    const QRectF box({}, size);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96); // As CSS counts pixels.
    svg.setSize(box.toAlignedRect().size());
    svg.setViewBox(box);
    svg.setTitle("Gridwright"); // Qt 6.4 does not escape it, so it cannot be the maze's own.
    svg.setDescription("");
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    // Qt writes the name of this computer's font, which a browser may not know. Text has its quotes escaped.
    static const QRegularExpression family("font-family=\"[^\"]*\"");
    return QString::fromUtf8(buffer.data()).replace(family, "font-family=\"sans-serif\"").toStdString();
}

QImage previewOfFigure(const ExportRequest& request, QSize pixels)
{
    const Figure figure = picture_export::figureFor(request);
    const double fitting =
        std::min(pixels.width() / figure.size.width(), pixels.height() / figure.size.height());
    return picture_export::imageOf(
        figure,
        std::min(picture_export::pixelsToCell(request.options), fitting < 4 ? fitting : std::floor(fitting)),
        request);
}

std::string pngOf(const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw Error(outOfMemory());
    return buffer.data().toStdString();
}

Exporter pngExporter()
{
    const auto preview = [](const ExportRequest& request, QSize pixels) {
        picture_export::requireFits(figureOf(request.content, {}, request.progress).size,
                                    picture_export::pixelsToCell(request.options));
        return previewOfFigure(request, pixels);
    };
    return {"png",
            phrase("Export", "PNG picture"),
            picture_export::pictureSettings,
            Exporter::Takes::Anything,
            picture_export::makePng,
            preview};
}

Exporter svgExporter()
{
    return {"svg",
            phrase("Export", "SVG drawing"),
            picture_export::pictureSettings,
            Exporter::Takes::Anything,
            picture_export::makeSvg,
            previewOfFigure};
}

} // namespace gridwright
