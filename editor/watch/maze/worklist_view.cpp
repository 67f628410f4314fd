#include "editor/watch/maze/worklist_view.h"

#include "editor/render/theme.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/live_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace gridwright {
namespace {

constexpr int listMargin = 8;
constexpr int rowsAbove = 3; // The heading, the names of the numbers, and the entry that was taken.

} // namespace

WorklistView::WorklistView()
{
    setObjectName("worklist");
    setLiveName(this, TR("Waiting entries"));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    markAsLesson(this);
}

void WorklistView::setRows(std::optional<WorklistRows> rows)
{
    m_rows.reset();
    if (rows)
        m_rows.emplace(std::move(*rows));
    m_marked = m_rows && m_pointed ? m_rows->indexOf(*m_pointed) : std::nullopt;
    fetchRows();
}

void WorklistView::pointAt(std::optional<WorklistItem> item)
{
    if (std::exchange(m_pointed, item) == item)
        return;
    m_marked = m_rows && item ? m_rows->indexOf(*item) : std::nullopt;
    verticalScrollBar()->setValue(m_marked.value_or(0) + 1 - rowsInSight());
    viewport()->update();
}

QRect WorklistView::rectOf(int row) const
{
    const int line = row < 0 ? row : row - verticalScrollBar()->value();
    return {0, 2 + (line + rowsAbove) * rowHeight(), viewport()->width(), rowHeight()};
}

QSize WorklistView::minimumSizeHint() const
{
    return {0, (rowsAbove + 2) * rowHeight() + 6};
}

bool WorklistView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_marked.reset();
        viewport()->update();
        emit entryPointedAt({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void WorklistView::mouseMoveEvent(QMouseEvent* event)
{
    const auto found = std::ranges::find_if(
        m_shown, [&](const auto& shown) { return rectOf(shown.first).contains(event->pos()); });
    m_pointed.reset();
    m_marked = found == m_shown.end() ? std::nullopt : std::optional(found->first);
    viewport()->update();
    emit entryPointedAt(m_marked ? std::optional(found->second.item) : std::nullopt);
}

void WorklistView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const std::vector<int> ends = columnEnds();
    const QRect names = rectOf(-2);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.drawText(rectOf(-3).adjusted(listMargin, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_heading, Qt::ElideRight, names.width() - listMargin));
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    for (int column = 0; column < m_numberNames.size(); ++column)
        painter.drawText(QRect(0, names.top(), ends[column + 1], names.height()),
                         Qt::AlignVCenter | Qt::AlignRight, m_numberNames[column]);
    for (const auto& [index, row] : m_shown)
        paintRow(painter, index, row, ends);
    painter.fillRect(QRect(0, rectOf(-1).bottom(), names.width(), 1), palette().dark());
}

void WorklistView::resizeEvent(QResizeEvent* /*event*/)
{
    fetchRows();
}

void WorklistView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    fetchRows();
}

int WorklistView::rowHeight() const
{
    return fontMetrics().height() + 2;
}

int WorklistView::rowsInSight() const
{
    return std::max(1, (viewport()->height() - 2) / rowHeight() - rowsAbove);
}

void WorklistView::fetchRows()
{
    verticalScrollBar()->setPageStep(rowsInSight());
    verticalScrollBar()->setRange(0, m_rows ? std::max(0, m_rows->count() - rowsInSight()) : 0);
    m_shown.clear();
    viewport()->update();
    if (!m_rows)
        return;
    m_heading = m_rows->heading();
    m_numberNames = m_rows->numberNames();
    if (const auto taken = m_rows->taken())
        m_shown.emplace(-1, *taken);
    for (int index = verticalScrollBar()->value();
         const WorklistRows::Row& row : m_rows->rows(index, rowsInSight()))
        m_shown.emplace(index++, row);
    QStringList lines{m_heading};
    for (const WorklistRows::Row& row : m_shown | std::views::values)
        lines += QString(row.columns.join(' ') + ' ' + row.remark).trimmed();
    setAccessibleDescription(lines.join('\n'));
}

std::vector<int> WorklistView::columnEnds() const
{
    const QFontMetrics metrics = fontMetrics();
    std::vector<int> ends;
    for (int column = 0, end = listMargin; column <= m_numberNames.size(); ++column) {
        int width = std::max(metrics.horizontalAdvance(column == 0 ? "(0, 0)" : "00"),
                             metrics.horizontalAdvance(m_numberNames.value(column - 1)));
        for (const WorklistRows::Row& row : m_shown | std::views::values)
            width = std::max(width, metrics.horizontalAdvance(row.columns.value(column)));
        end += width + (column == 0 ? 0 : metrics.height() * 2 / 3);
        ends.push_back(end);
    }
    return ends;
}

void WorklistView::paintRow(QPainter& painter, int index, const WorklistRows::Row& row,
                            const std::vector<int>& ends) const
{
    const Theme& theme = themeFor(palette());
    // In the order of the changes. The first three are as on the board.
    const std::array<QColor, 4> fills{Qt::transparent, theme.of(Mark::Current).fill,
                                      theme.of(Mark::Frontier).fill, theme.of(Mark::FarFrontier).fill};
    const QRect rect = rectOf(index);
    painter.fillRect(rect.adjusted(0, 0, 0, -1), fills[static_cast<std::size_t>(row.change)]);
    painter.setPen(row.change == WorklistRows::Change::Left ? theme.of(Mark::Current).ink
                                                            : palette().text().color());
    painter.drawText(rect.adjusted(listMargin, 0, 0, 0), Qt::AlignVCenter, row.columns.front());
    for (int column = 1; column < row.columns.size(); ++column)
        painter.drawText(QRect(0, rect.top(), ends[column], rect.height()), Qt::AlignVCenter | Qt::AlignRight,
                         row.columns[column]);
    const QRect rest = rect.adjusted(ends.back() + listMargin, 0, -listMargin / 2, 0);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(row.remark, Qt::ElideRight, rest.width()));
    if (index == m_marked) {
        const double width = std::max(2.0, rect.height() / 12.0);
        painter.setPen(QPen(theme.accent, width));
        painter.drawRect(QRectF(rect).adjusted(width / 2, width / 2, -width / 2, -width / 2));
    }
}

} // namespace gridwright
