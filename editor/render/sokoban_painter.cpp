#include "editor/render/sokoban_painter.h"

#include "editor/render/rulers.h"
#include "editor/render/sprites.h"

namespace gridwright {

namespace {

constexpr std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

void paintUnread(QPainter& painter, char symbol, const QRect& cell, const Theme& theme)
{
    QFont font;
    font.setPixelSize(std::max(1, cell.height() * 2 / 3));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme.bad);
    painter.drawText(cell, Qt::AlignCenter, QString(symbol));
}

} // namespace

void SokobanPainter::show(const Board& board, std::shared_ptr<const Skin> skin)
{
    m_board = board;
    m_skin = std::move(skin);
    m_interior = interiorOf(board);
    m_slide = {};
    m_dead = {};
    m_order.clear();
}

void SokobanPainter::annotate(const std::vector<Point>& deadSquares, const std::vector<Point>& packingOrder)
{
    m_dead = Grid<bool>(m_board.size());
    for (const Point point : deadSquares)
        m_dead[point] = true;
    for (int index = 0; index < std::ssize(packingOrder); ++index)
        m_order[packingOrder[index]] = index + 1;
}

void SokobanPainter::paintGround(QImage& image, const PixelArea& area) const
{
    const Theme& theme = area.theme;
    if (area.scale < leastDrawnScale) {
        area.shade(image, m_board.size(), [&](Point point, Point) {
            if (m_board[point].wall)
                return theme.brick.rgb();
            if (m_board[point].goal)
                return theme.good.rgb();
            return (isInside(point) ? theme.warehouseFloor : theme.sheet).rgb();
        });
        return;
    }
    QPainter painter(&image);
    painter.translate(-area.pixels.topLeft());
    area.forEachCell(m_board.size(), [&](Point point) {
        paintFloor(painter, point, area);
        if (m_board[point].wall && m_skin)
            paintSkinnedWall(painter, point, area);
        else if (m_board[point].wall)
            paintWall(painter, point, area);
    });
}

void SokobanPainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    const int side = std::max(1, qRound(area.scale));
    const QPoint lag = (m_slide.lag * area.scale).toPoint();
    const QImage box = m_skin ? m_skin->box(false, side) : artSprite(Art::Box, side);
    const QImage boxOnGoal = m_skin ? m_skin->box(true, side) : artSprite(Art::BoxOnGoal, side);
    const QImage player =
        artSprite(Art::Player, side).transformed(QTransform::fromScale(m_slide.facesLeft ? -1 : 1, 1));
    area.forEachCell(m_board.size(), [&](Point point) {
        const Square square = m_board[point];
        if (square.unread != 0)
            paintUnread(painter, square.unread, area.rectOf(point), area.theme);
        if (square.box)
            painter.drawImage(area.rectOf(point).topLeft() + (point == m_slide.box ? lag : QPoint()),
                              square.goal ? boxOnGoal : box);
        if (square.player)
            painter.drawImage(area.rectOf(point).topLeft() + lag,
                              m_skin ? m_skin->player(m_slide.facing, square.goal, side) : player);
    });
    constexpr int leastSideForNumbers = 18;
    if (side >= leastSideForNumbers) {
        for (const auto& [point, number] : m_order)
            painter.drawImage(area.rectOf(point).topLeft(),
                              orderSprite(number, std::max(14, side / 2), area.theme));
    }
    if (m_showsRulers)
        paintRulers(painter, area,
                    {QRectF(0, 0, m_board.size().width, m_board.size().height), m_board.size(), {0.5, 0.5}});
}

void SokobanPainter::paintFloor(QPainter& painter, Point point, const PixelArea& area) const
{
    const QRect cell = area.rectOf(point);
    if (isInside(point) ||
        (m_sheet == Sheet::Shown && !(m_board[point].wall && m_board.size().isOnBorder(point)))) {
        painter.fillRect(cell, isInside(point) ? area.theme.warehouseFloor : area.theme.sheet);
        if (!m_board[point].wall && area.scale >= 2 * leastDrawnScale) {
            painter.fillRect(cell.left(), cell.top(), cell.width(), 1, area.theme.gridLine);
            painter.fillRect(cell.left(), cell.top() + 1, 1, cell.height() - 1, area.theme.gridLine);
        }
    }
    if (m_skin && (isInside(point) || m_board[point].goal))
        painter.drawImage(cell, m_skin->floor(m_board[point].goal, cell.width()));
    if (m_dead.contains(point) && m_dead[point])
        painter.drawImage(cell, deadSquareSprite(cell.width(), area.theme));
    if (m_board[point].goal && !m_skin)
        painter.drawImage(cell, artSprite(Art::Goal, cell.width()));
}

void SokobanPainter::paintWall(QPainter& painter, Point point, const PixelArea& area) const
{
    const QRect cell = area.rectOf(point);
    // The floor must show behind a rounded corner.
    const QSize quarter = cell.size() / 2;
    for (const Point corner : corners) {
        if (isInside(point + Point{corner.x, 0}) && isInside(point + Point{0, corner.y})) {
            const QPoint inset(corner.x > 0 ? cell.width() - quarter.width() : 0,
                               corner.y > 0 ? cell.height() - quarter.height() : 0);
            painter.fillRect(QRect(cell.topLeft() + inset, quarter), area.theme.warehouseFloor);
        }
    }
    unsigned joins = 0;
    for (const Direction direction : allDirections) {
        if (isWall(point + direction))
            joins |= 1U << static_cast<unsigned>(direction);
    }
    painter.drawImage(cell, wallSprite(joins, cell.width(), area.theme));
}

void SokobanPainter::paintSkinnedWall(QPainter& painter, Point point, const PixelArea& area) const
{
    for (const Point corner : corners)
        m_skin->paintWall(painter, area.rectOf(point), corner, isWall(point + Point{corner.x, 0}),
                          isWall(point + Point{0, corner.y}), isWall(point + corner));
}

} // namespace gridwright
