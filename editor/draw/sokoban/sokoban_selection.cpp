#include "editor/draw/sokoban/sokoban_selection.h"

#include "core/base/text.h"

#include <QRectF>

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

constexpr const char* patchType = "application/x-gridwright-sokoban-patch";

} // namespace

SokobanSelection::SokobanSelection(SokobanDocument& document, Rectangle part)
    : m_edit(document), m_patch(cropped(document.board(), part)), m_home(part)
{
    m_edit.base().stamp(Board(part.size), part.origin);
}

SokobanSelection::SokobanSelection(SokobanDocument& document, Board patch, Point origin)
    : m_edit(document), m_patch(std::move(patch)), m_home{origin, m_patch.size()}
{
    show();
}

std::optional<Board> SokobanSelection::patchIn(const QMimeData& data)
{
    const std::string text = data.data(patchType).toStdString();
    const std::vector<std::string_view> rows = split(text, '\n');
    const auto isTooLong = [](const auto& range) { return std::ssize(range) > maxBoardSide; };
    if (text.empty() || isTooLong(rows) || std::ranges::any_of(rows, isTooLong))
        return std::nullopt;
    return boardFromRows(rows);
}

QPolygonF SokobanSelection::outline() const
{
    const Point corner = origin() + m_edit.shift();
    return QRectF(corner.x, corner.y, m_patch.size().width, m_patch.size().height);
}

std::unique_ptr<QMimeData> SokobanSelection::copy() const
{
    QByteArrayList rows;
    for (int y = 0; y < m_patch.size().height; ++y)
        rows += QByteArray::fromStdString(rowText(m_patch, y, '-'));
    auto data = std::make_unique<QMimeData>();
    data->setData(patchType, rows.join('\n'));
    data->setText(rows.join('\n') + '\n');
    return data;
}

void SokobanSelection::setOffset(QPointF offset)
{
    const Point nearest{qRound(offset.x()), qRound(offset.y())};
    if (std::exchange(m_offset, nearest) != nearest)
        show();
}

void SokobanSelection::nudge(Direction direction)
{
    m_offset = m_offset + direction;
    show();
}

void SokobanSelection::turn(Turn turn)
{
    m_patch = turned(m_patch, turn);
    show();
}

// It turns about its middle.
Point SokobanSelection::origin() const
{
    return m_home.origin + m_offset +
           Point{(m_home.size.width - m_patch.size().width) / 2,
                 (m_home.size.height - m_patch.size().height) / 2};
}

void SokobanSelection::show()
{
    GrowingBoard edited = m_edit.base();
    edited.stamp(m_patch, origin());
    m_edit.show(edited);
}

} // namespace gridwright
