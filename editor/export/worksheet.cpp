#include "editor/export/worksheet.h"

#include "editor/export/labels.h"

namespace gridwright {
namespace {

constexpr double nameBand = 10;
constexpr double captionBand = 6;
constexpr double footBand = 7;
constexpr double slotGap = 5;

int groupsOf(int count, int size)
{
    return size == 0 ? 0 : (count + size - 1) / size;
}

double headingSizeOf(const QString& heading)
{
    return heading.size() > 40 ? 4.5 : 6;
}

QRectF headingBoxIn(const QRectF& area)
{
    constexpr double forSheetNumber = 24;
    return area.adjusted(0, 0, -forSheetNumber, 0);
}

double cellSizeIn(QSizeF room, QSizeF cells)
{
    return std::min(room.width() / cells.width(), room.height() / cells.height());
}

// Only for a gain that is needed, since the reader may have to turn the page. Never a level, whose solution
// names directions.
bool isBetterTurned(const Figure& figure, QSizeF room)
{
    const double upright = cellSizeIn(room, figure.size);
    return figure.isMaze && upright < 2 * leastCellForPencil &&
           cellSizeIn(room, figure.size.transposed()) > 1.15 * upright;
}

Figure turnedLeft(const Figure& figure)
{
    return {figure.size.transposed(),
            [figure](QPainter& painter, const ExportProgress& progress) {
                painter.translate(0, figure.size.width());
                painter.rotate(-90);
                figure.paint(painter, progress);
            },
            figure.answer,
            {},
            true};
}

// A maze fills its room, but a level of huge squares is no easier to read.
double printedCellSize(const Figure& figure, QSizeF room)
{
    return std::min(cellSizeIn(room, figure.size), figure.isMaze ? 30.0 : 14.0);
}

} // namespace

Worksheet::Worksheet(Puzzles puzzles, PageSetup setup, Cover cover)
    : m_puzzles(std::move(puzzles)), m_setup(std::move(setup)), m_cover(std::move(cover))
{
}

QPageLayout Worksheet::pageLayout() const
{
    return {m_setup.trim->size, m_setup.isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait, {}};
}

QSizeF Worksheet::paperSize() const
{
    return pageLayout().fullRect(QPageLayout::Millimeter).size();
}

int Worksheet::pageCount() const
{
    const int filled = firstAnswerPage() + answerPages();
    return filled + (m_setup.isBound ? filled % 2 : 0);
}

std::vector<double> Worksheet::cellSizes(int count, const ExportProgress& progress) const
{
    const QSizeF room = roomForPuzzle(paperSize());
    std::vector<double> sizes;
    for (int puzzle = 0; puzzle < std::min(count, m_puzzles.count); ++puzzle) {
        progress.reach(puzzle, count);
        const Figure figure = m_puzzles.figureAt(puzzle, false, progress);
        sizes.push_back(figure.passageShare *
                        printedCellSize(isBetterTurned(figure, room) ? turnedLeft(figure) : figure, room));
    }
    return sizes;
}

Message Worksheet::pencilWarningFor(std::span<const double> cellSizes) const
{
    constexpr qsizetype mostNamed = 12;
    QStringList numbers;
    for (std::size_t puzzle = 0; puzzle < cellSizes.size(); ++puzzle) {
        if (cellSizes[puzzle] < leastCellForPencil)
            numbers += QString::number(puzzle + 1);
    }
    if (numbers.isEmpty())
        return {};
    const QString list = numbers.mid(0, mostNamed).join(", ") + (numbers.size() > mostNamed ? ", …" : "");
    const std::string size =
        QLocale().toString(std::floor(10 * std::ranges::min(cellSizes)) / 10, 'f', 1).toStdString();
    return m_puzzles.count == 1
               ? phrase("Export", "Its cells are %1 mm wide, which is too small for a pencil.").arg(size)
               : phrase("Export", "These puzzles have cells as small as %1 mm, too small for a pencil: %2.")
                     .arg(size)
                     .arg(list.toStdString());
}

void Worksheet::paintPage(QPainter& painter, QSizeF paper, int page, const ExportProgress& progress) const
{
    const QRectF area = printableArea(paper, page);
    painter.setPen(Qt::black);
    if (page == 0 && m_setup.hasTitlePage)
        paintTitlePage(painter, area);
    if (page < firstPuzzlePage() || page >= firstAnswerPage() + answerPages())
        return;

    const bool isAnswer = page >= firstAnswerPage();
    const int sheet = isAnswer ? page - firstAnswerPage() : (page - firstPuzzlePage()) % puzzlePages();
    paintHead(painter, area, sheet, isAnswer);
    if (m_setup.hasPageNumbers)
        paintLabel(painter, area, Qt::AlignBottom | Qt::AlignHCenter, 3.4, QString::number(page + 1));
    const int perPage = isAnswer ? m_setup.answersPerPage : m_setup.perPage;
    for (int place = 0; place < perPage && sheet * perPage + place < m_puzzles.count; ++place) {
        const int index = sheet * perPage + place;
        paintPuzzle(painter, slotOf(area, index, isAnswer), paper, index, isAnswer,
                    progress.part(place, perPage));
    }
}

// The back of a title page is blank.
int Worksheet::firstPuzzlePage() const
{
    return m_setup.hasTitlePage ? 2 : 0;
}

int Worksheet::puzzlePages() const
{
    return groupsOf(m_puzzles.count, m_setup.perPage);
}

int Worksheet::answerPages() const
{
    return groupsOf(m_puzzles.count, m_setup.answersPerPage);
}

QString Worksheet::headingOf(bool isAnswer) const
{
    constexpr int longest = 300;
    if (m_setup.isBound)
        return isAnswer ? tr("Answers") : QString();
    return (isAnswer ? tr("Answers: %1").arg(title()) : title()).left(longest);
}

// The first page lies on the right of the spine.
QRectF Worksheet::printableArea(QSizeF paper, int page) const
{
    const bool isOnRight = page % 2 == 0;
    return QRectF({}, paper)
        .marginsRemoved(QMarginsF() + m_setup.margin)
        .adjusted(isOnRight ? m_setup.gutter : 0, 0, isOnRight ? 0 : -m_setup.gutter, 0);
}

double Worksheet::headHeight(double width, bool isAnswer) const
{
    const QString heading = headingOf(isAnswer);
    const double gapBelow = heading.isEmpty() ? 0 : slotGap;
    return wrappedHeightOf(heading, headingBoxIn({0, 0, width, 0}).width(), headingSizeOf(heading),
                           Qt::TextWordWrap) +
           (m_setup.hasNameLine && !isAnswer ? nameBand : gapBelow);
}

// In as many columns as make the typical puzzle largest.
QRectF Worksheet::slotOf(const QRectF& area, int puzzle, bool isAnswer) const
{
    const int perPage = isAnswer ? m_setup.answersPerPage : m_setup.perPage;
    const QRectF room =
        area.adjusted(0, headHeight(area.width(), isAnswer), 0, m_setup.hasPageNumbers ? -footBand : 0);
    const auto sizeWith = [&](int columns) {
        return QSizeF((room.width() + slotGap) / columns - slotGap,
                      (room.height() + slotGap) / groupsOf(perPage, columns) - slotGap);
    };
    const int columns = std::ranges::max(std::views::iota(1, perPage + 1), {}, [&](int each) {
        return cellSizeIn(sizeWith(each) - QSizeF(0, captionBand), m_puzzles.typicalSize);
    });
    const QSizeF size = sizeWith(columns);
    const auto [row, column] = std::div(puzzle % perPage, columns);
    return {room.topLeft() + QPointF(column * (size.width() + slotGap), row * (size.height() + slotGap)),
            size};
}

QSizeF Worksheet::roomForPuzzle(QSizeF paper) const
{
    return slotOf(printableArea(paper, 0), 0, false).size() - QSizeF(0, captionBand);
}

void Worksheet::paintTitlePage(QPainter& painter, const QRectF& area) const
{
    constexpr int centred = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const auto paintText = [&](const QString& text, double top, double size, double mostHeight) {
        while (wrappedHeightOf(text, area.width(), size, Qt::TextWordWrap) > mostHeight ||
               leastWidthOf(text, size) > area.width())
            size *= 0.85;
        paintLabel(painter, area.adjusted(0, top, 0, 0), centred, size, text);
        return top + wrappedHeightOf(text, area.width(), size, Qt::TextWordWrap);
    };
    constexpr int longest = 300;
    const double height = area.height();
    const double titleEnd =
        paintText(title().left(longest), 0.12 * height, std::min(area.width(), height) / 11, 0.24 * height);
    paintText(m_cover.author.left(longest), titleEnd + 0.03 * height, std::min(area.width(), height) / 24,
              0.08 * height);
    if (m_puzzles.count > 0) {
        const Figure figure = m_puzzles.figureAt(m_puzzles.count / 2, false, {});
        paintFitted(painter, figure,
                    area.adjusted(0.15 * area.width(), 0.48 * height, -0.15 * area.width(), -0.08 * height),
                    {});
    }
}

void Worksheet::paintHead(QPainter& painter, const QRectF& area, int sheet, bool isAnswer) const
{
    const QString heading = headingOf(isAnswer);
    paintLabel(painter, headingBoxIn(area), Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap,
               headingSizeOf(heading), heading);
    if (!m_setup.isBound && puzzlePages() > 1)
        paintLabel(painter, area.adjusted(0, 2, 0, 0), Qt::AlignRight | Qt::AlignTop, 3.2,
                   tr("%1 / %2").arg(sheet + 1).arg(puzzlePages()));
    if (m_setup.hasNameLine && !isAnswer)
        paintLabel(painter, area.adjusted(0, headHeight(area.width(), false) - nameBand + 3, 0, 0),
                   Qt::AlignLeft | Qt::AlignTop, 3.6, tr("Name: %1").arg(QString(36, '_')));
}

void Worksheet::paintPuzzle(QPainter& painter, QRectF slot, QSizeF paper, int index, bool isAnswer,
                            const ExportProgress& progress) const
{
    Figure figure = m_puzzles.figureAt(index, isAnswer, progress);
    if (isBetterTurned(figure, roomForPuzzle(paper))) // An answer lies as its puzzle does.
        figure = turnedLeft(figure);
    const QString caption = m_puzzles.captionAt(index, isAnswer);
    const bool isAlone = m_setup.isBound && !isAnswer && m_setup.perPage == 1;
    painter.setPen(Qt::black);
    paintLabel(painter, slot, Qt::AlignHCenter | Qt::AlignTop, isAlone ? 5 : 3.6, caption);
    slot.setTop(slot.top() + captionBand);

    // A long solution is set smaller, so that half of the room stays for the board.
    double textHeight = 3;
    while (textHeight > 0.1 && wrappedHeightOf(figure.answer, slot.width(), textHeight) > slot.height() / 2)
        textHeight *= 0.8;
    if (constexpr double leastLegible = 1.6; textHeight < leastLegible)
        progress.note(
            phrase("Export", "%1: its solution is set too small to read on paper. Put fewer on a page.")
                .arg(caption.toStdString()));
    const QSizeF room = slot.size() - QSizeF(0, wrappedHeightOf(figure.answer, slot.width(), textHeight));
    const QSizeF size = figure.size * printedCellSize(figure, room);
    const QRectF place(slot.topLeft() +
                           QPointF(room.width() - size.width(), isAlone ? room.height() - size.height() : 0) /
                               2,
                       size);
    if (m_cover.background != Qt::white)
        painter.fillRect(place, m_cover.background);
    paintFitted(painter, figure, place, progress);
    slot.setTop(place.bottom());
    paintLabel(painter, slot, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWrapAnywhere, textHeight,
               figure.answer);
}

} // namespace gridwright
