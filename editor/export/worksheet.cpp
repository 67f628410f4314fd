#include "editor/export/worksheet.h"

#include "core/base/error.h"
#include "core/generators/maze_series.h"
#include "editor/export/figure.h"
#include "editor/export/labels.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QScopeGuard>

namespace gridwright {

namespace worksheet {
namespace {

// All lengths are in millimetres.
constexpr double pageMargin = 14;
constexpr double nameBand = 10;
constexpr double captionBand = 6;
constexpr double gap = 5;
constexpr double largestCell = 14;

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    explicit Worksheet(const ExportRequest& request)
        : m_options(request.options),

          m_maze(std::get_if<Maze>(&request.content)),
          m_levels(std::get_if<Collection>(&request.content)),
          m_count(m_maze ? m_options.mazeCount : static_cast<int>(m_levels->levels.size())),
          m_series(m_maze ? std::make_unique<MazeSeries>(*m_maze) : nullptr),
          m_typicalSize(figureAt(0, false, request.progress).size)
    {
        constexpr std::size_t mostCellsInAll = 10'000'000;
        constexpr int mostLevels = 5000;
        const auto most =
            m_maze ? static_cast<int>(mostCellsInAll / m_maze->topology().cellCount()) : mostLevels;
        if (m_count * m_options.copies > most)
            throw Error(phrase("Export", "That is too much for one worksheet. The most of these that it "
                                         "takes is %1, copies included.")
                            .arg(most));
        m_perPage = m_options.perPage > 0 ? m_options.perPage : usualPerPage();
    }

    int firstKeyPage() const { return puzzlePages() * m_options.copies; }
    int pageCount() const { return firstKeyPage() + (m_options.withSolution ? puzzlePages() : 0); }

    QString title() const
    {
        if (!m_options.title.isEmpty())
            return m_options.title;
        return m_maze ? usualHeadingOf(*m_maze) : usualHeadingOf(*m_levels);
    }

    // `paper` is the whole sheet.
    void paintPage(QPainter& painter, QSizeF paper, int page, const ExportProgress& progress) const
    {
        const bool isKey = page >= firstKeyPage();
        QRectF room = QRectF({}, paper).marginsRemoved(QMarginsF() + pageMargin);
        room.setTop(paintHead(painter, room, page % puzzlePages(), isKey));

        const int columns = std::ranges::max(std::views::iota(1, m_perPage + 1), {}, [&](int each) {
            return m_typicalSize
                .scaled(slotSize(room.size(), each) - QSizeF(0, captionBand), Qt::KeepAspectRatio)
                .width();
        });
        const QSizeF slot = slotSize(room.size(), columns);
        const int first = page % puzzlePages() * m_perPage;
        for (int place = 0; place < m_perPage && first + place < m_count; ++place) {
            const int row = place / columns;
            const QPointF corner(place % columns * (slot.width() + gap), row * (slot.height() + gap));
            paintPuzzle(painter, QRectF(room.topLeft() + corner, slot), first + place, isKey,
                        progress.part(place, m_perPage));
        }
    }

private:
    int puzzlePages() const { return (m_count + m_perPage - 1) / m_perPage; }

    // Returns where it ends.
    double paintHead(QPainter& painter, const QRectF& room, int page, bool isKey) const
    {
        constexpr int longestHeading = 300;
        const QString heading = (isKey ? tr("Answers: %1").arg(title()) : title()).left(longestHeading);
        const QRectF box = room.adjusted(0, 0, -24, 0);
        const double size = heading.size() > 40 ? 4.5 : 6;
        painter.setPen(Qt::black);
        paintLabel(painter, box, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap, size, heading);
        if (puzzlePages() > 1)
            paintLabel(painter, room.adjusted(0, 2, 0, 0), Qt::AlignRight | Qt::AlignTop, 3.2,
                       tr("%1 / %2").arg(page + 1).arg(puzzlePages()));
        const double bottom = room.top() + wrappedHeightOf(heading, box.width(), size, Qt::TextWordWrap);
        if (!isKey)
            paintLabel(painter, {room.left(), bottom + 3, room.width(), nameBand},
                       Qt::AlignLeft | Qt::AlignTop, 3.6, tr("Name: %1").arg(QString(36, '_')));
        return bottom + nameBand;
    }

    // As many as leave a cell wide enough for a pencil.
    int usualPerPage() const
    {
        const double cells = m_typicalSize.width() * m_typicalSize.height();
        constexpr double cellsOnPage = 1800;
        const int fitting = std::clamp(static_cast<int>(cellsOnPage / cells) / 2 * 2, 1, 6);
        return std::min(m_count, m_maze ? fitting : 6);
    }

    QSizeF slotSize(QSizeF room, int columns) const
    {
        const int rows = (m_perPage + columns - 1) / columns;
        return {(room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap};
    }

    Figure figureAt(int index, bool withSolution, const ExportProgress& progress) const
    {
        if (!m_maze)
            return figureOf(m_levels->levels[index], m_options.look, withSolution, progress);
        const auto [maze, isRepeat] = m_series->at(index, progress.stop);
        if (isRepeat && !m_series->at(index - 1, progress.stop).isRepeat && !withSolution)
            progress.note(phrase("Export", "Maze %1 repeats an earlier one: no other was found on this grid.")
                              .arg(index + 1));
        return figureOf(maze, m_options.look, withSolution, progress);
    }

    QString captionAt(int index) const
    {
        const QString number = QString::number(index + 1);
        if (m_maze && m_count == 1 && m_maze->hasTerrain())
            return tr("A step costs the number in the cell that it enters, or else 1.");
        if (m_maze) {
            const std::optional<Recipe>& recipe = m_series->at(index, {}).maze->recipe;
            return recipe && !recipe->edited ? tr("Maze %1, seed %2").arg(number).arg(recipe->seed)
                                             : tr("Maze %1").arg(number);
        }
        const Level& level = m_levels->levels[index];
        const QString name = QString::fromStdString(level.title);
        const QString caption =
            name.isEmpty() || name == number ? tr("Level %1").arg(number) : tr("%1. %2").arg(number, name);
        const std::string& author = m_levels->authorOf(level);
        return author.empty() ? caption : tr("%1, by %2").arg(caption, QString::fromStdString(author));
    }

    void paintPuzzle(QPainter& painter, QRectF slot, int index, bool isKey,
                     const ExportProgress& progress) const
    {
        const Figure figure = figureAt(index, isKey, progress);
        painter.setPen(Qt::black);
        paintLabel(painter, slot, Qt::AlignHCenter | Qt::AlignTop, 3.6, captionAt(index));
        slot.setTop(slot.top() + captionBand);

        // A long solution is set smaller, so that half of the room stays for the board.
        double textHeight = 3;
        while (wrappedHeightOf(figure.answer, slot.width(), textHeight) > slot.height() / 2)
            textHeight *= 0.8;
        if (constexpr double leastLegible = 1.6; textHeight < leastLegible)
            progress.note(
                phrase("Export", "%1: its solution is set too small to read on paper. Put fewer on a page.")
                    .arg(captionAt(index).toStdString()));
        const double answerBand = wrappedHeightOf(figure.answer, slot.width(), textHeight);
        const QSizeF size = figure.size.scaled(
            (slot.size() - QSizeF(0, answerBand)).boundedTo(figure.size * largestCell), Qt::KeepAspectRatio);
        const QRectF place(slot.topLeft() + QPointF((slot.width() - size.width()) / 2, 0), size);
        painter.fillRect(place, m_options.look.background);
        paintFitted(painter, figure, place, progress);
        slot.setTop(place.bottom());
        paintLabel(painter, slot, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWrapAnywhere, textHeight,
                   figure.answer);
    }

    const ExportOptions& m_options;

    const Maze* m_maze;
    const Collection* m_levels;
    int m_count;
    std::unique_ptr<MazeSeries> m_series;
    QSizeF m_typicalSize;
    int m_perPage = 1;
};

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

// `finish` runs after the last page, and `abort` after a failure, both before the device is let go.
void print(
    const Worksheet& sheet, QPagedPaintDevice& device, const ExportProgress& progress,
    const PrintOrder& order = {}, const std::function<void()>& finish = [] {},
    const std::function<void()>& abort = [] {})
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

std::string makePdf(const ExportRequest& request)
{
    const Worksheet sheet(request);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setTitle(sheet.title());
    pdf.setPageLayout({QPageSize(request.options.paper), QPageLayout::Portrait, {}});
    print(sheet, pdf, request.progress);
    return buffer.data().toStdString();
}

// The first page, and beside it the first of the key.
QImage preview(const ExportRequest& request, QSize pixels)
{
    const Worksheet sheet(request);
    const QSizeF paper = QPageSize(request.options.paper).size(QPageSize::Millimeter);
    const int shown = request.options.withSolution ? 2 : 1;
    const QSizeF spread(shown * (paper.width() + gap) - gap, paper.height());
    constexpr int oversampling = 3; // Captions are only a few pixels high here.
    QImage image(spread.scaled(pixels * oversampling, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.height() / paper.height(), image.height() / paper.height());
    for (int part = 0; part < shown; ++part) {
        painter.fillRect(QRectF({}, paper), Qt::white);
        sheet.paintPage(painter, paper, part * sheet.firstKeyPage(), request.progress);
        painter.translate(paper.width() + gap, 0);
    }
    painter.end();
    return image.scaled(image.size() / oversampling, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace
} // namespace worksheet

QString usualHeadingOf(const Maze& maze)
{
    if (!maze.title.empty())
        return QString::fromStdString(maze.title);
    return maze.hasTerrain() ? worksheet::Worksheet::tr("Find the cheapest way to the flag")
                             : worksheet::Worksheet::tr("Find the way to the flag");
}

QString usualHeadingOf(const Collection& collection)
{
    return collection.title.empty() ? worksheet::Worksheet::tr("Push every box onto a goal")
                                    : QString::fromStdString(collection.title);
}

void printWorksheet(QPagedPaintDevice& device, const ExportRequest& request, const PrintOrder& order,
                    const std::function<void()>& abort)
{
    worksheet::print(
        worksheet::Worksheet(request), device, request.progress, order, [&] { request.progress.commit(); },
        abort);
}

Exporter pdfExporter()
{
    return {"pdf",
            phrase("Export", "PDF worksheet"),
            ExportField::Solution | ExportField::Colours | ExportField::Pages,
            Exporter::Takes::Anything,
            worksheet::makePdf,
            worksheet::preview};
}

} // namespace gridwright
