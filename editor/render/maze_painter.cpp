#include "editor/render/maze_painter.h"

#include "core/maze/square_topology.h"
#include "editor/render/sprites.h"

namespace gridwright {
namespace {

constexpr double leastScaleForGrid = 12;

QRgb mixed(QRgb from, QRgb to, int quarters)
{
    const auto mix = [&](int a, int b) { return a + (b - a) * quarters / 4; };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

int wallWidth(const PixelArea& area)
{
    return std::max(1, qRound(area.scale * 0.13));
}

} // namespace

void MazePainter::show(const Maze& maze, const Planes* marks)
{
    m_size = maze.size();
    m_maze = &maze;
    m_planes = marks;
}

void MazePainter::showCarving(Size size, const Planes& planes)
{
    m_size = size;
    m_maze = nullptr;
    m_planes = &planes;
}

void MazePainter::paintGround(QImage& image, const PixelArea& area) const
{
    const bool isTiny = area.scale < leastDrawnScale;
    if (isTiny)
        area.shade(image, m_size, [&](Point point, Point pixel) { return pixelColour(point, pixel, area); });

    QPainter painter(&image);
    painter.translate(-area.pixels.topLeft());
    const bool hasThinWalls = !m_maze || m_maze->style() == WallStyle::Thin;
    if (isTiny) {
        painter.setPen(hasThinWalls ? area.theme.wall : area.theme.gridLine);
        painter.drawRect(area.rectOf(m_size).adjusted(-1, -1, -1, -1));
        return;
    }
    painter.fillRect(area.rectOf(m_size) & area.pixels, m_maze ? area.theme.floor : area.theme.uncarved);
    area.forEachCell(m_size, [&](Point point) { paintCell(painter, point, area); });
    if (hasThinWalls)
        area.forEachCell(m_size, [&](Point point) { paintWalls(painter, point, area); });
    if (m_planes)
        area.forEachCell(m_size, [&](Point point) { paintLink(painter, point, area); });
}

void MazePainter::paintPieces(QPainter& painter, const PixelArea& area) const
{
    if (!m_maze)
        return;
    // They stay large enough to find, however far the view is zoomed out.
    constexpr int leastSide = 16;
    const int side = std::max(leastSide, qRound(area.scale * 0.8));
    const auto place = [&](Art art, Point point) {
        const QPointF centre = QPointF(point.x + 0.5, point.y + 0.5) * area.scale;
        painter.drawImage((centre - QPointF(side, side) / 2).toPoint(), artSprite(art, side));
    };
    for (const CellId goal : m_maze->endpoints.goals)
        place(Art::Flag, m_maze->topology().pointOf(goal));
    if (m_maze->endpoints.start)
        place(Art::Start, m_maze->topology().pointOf(*m_maze->endpoints.start));
    if (m_walker)
        place(Art::Player, *m_walker);
}

bool MazePainter::hasWall(Point point, Direction side) const
{
    if (m_maze)
        return m_maze->style() == WallStyle::Thin && !m_maze->isOpen(cellAt(point), portOf(side));
    return !m_planes->has(Layer::Ports) ||
           ((*m_planes)[Layer::Ports][cellAt(point)] & maskOf(portOf(side))) == 0;
}

Mark MazePainter::markAt(Point point) const
{
    return m_planes && m_planes->has(Layer::Marks) ? m_planes->mark(cellAt(point)) : Mark::None;
}

QColor MazePainter::groundAt(Point point, const Theme& theme) const
{
    if (isSolid(point))
        return theme.wall;
    const Mark mark = markAt(point);
    if (mark == Mark::Path || mark == Mark::Route)
        return theme.of(mark).ink;
    return mark == Mark::None && !m_maze ? theme.uncarved : theme.of(mark).fill;
}

QRgb MazePainter::pixelColour(Point point, Point pixel, const PixelArea& area) const
{
    const QRgb ground = groundAt(point, area.theme).rgb();
    const bool hasRightWall = hasWall(point, Direction::Right);
    const bool hasLowerWall = hasWall(point, Direction::Down);
    if (area.scale < 2) // No pixel is left for a wall, so walls tint their cell.
        return mixed(ground, area.theme.wall.rgb(), hasRightWall || hasLowerWall ? 1 : 0);
    const QRect cell = area.rectOf(point);
    const bool isRight = pixel.x == cell.right();
    const bool isLow = pixel.y == cell.bottom();
    const bool isPost = isRight && isLow && m_size.contains(point + Point{1, 1}) &&
                        (hasWall(point + Direction::Right, Direction::Down) ||
                         hasWall(point + Direction::Down, Direction::Right));
    return (isRight && hasRightWall) || (isLow && hasLowerWall) || isPost ? area.theme.wall.rgb() : ground;
}

void MazePainter::paintCell(QPainter& painter, Point point, const PixelArea& area) const
{
    const QRect cell = area.rectOf(point);
    if (isSolid(point)) {
        painter.fillRect(cell, area.theme.wall);
        return;
    }
    if (const Mark mark = markAt(point); mark != Mark::None)
        painter.drawImage(
            cell, markSprite(mark, (*m_planes)[Layer::Parents][cellAt(point)], cell.width(), area.theme));
    if (area.scale >= leastScaleForGrid) {
        painter.fillRect(cell.left(), cell.top(), cell.width(), 1, area.theme.gridLine);
        painter.fillRect(cell.left(), cell.top() + 1, 1, cell.height() - 1, area.theme.gridLine);
    }
}

void MazePainter::paintWalls(QPainter& painter, Point point, const PixelArea& area) const
{
    const int width = wallWidth(area);
    const QRect cell = area.rectOf(point).translated(-width / 2, -width / 2);
    const QRect across(cell.left(), cell.top(), cell.width() + width, width);
    const QRect upright(cell.left(), cell.top(), width, cell.height() + width);
    if (point.y == 0)
        painter.fillRect(across, area.theme.wall);
    if (point.x == 0)
        painter.fillRect(upright, area.theme.wall);
    if (hasWall(point, Direction::Down))
        painter.fillRect(across.translated(0, cell.height()), area.theme.wall);
    if (hasWall(point, Direction::Right))
        painter.fillRect(upright.translated(cell.width(), 0), area.theme.wall);
}

// A path is a line from each of its cells to that cell's parent.
void MazePainter::paintLink(QPainter& painter, Point point, const PixelArea& area) const
{
    const Mark mark = markAt(point);
    const bool isOnLine = mark == Mark::Path || mark == Mark::Route;
    if ((!isOnLine && mark != Mark::Current) || !m_planes->hasParent(cellAt(point)))
        return;
    const Point parent = point + squareOffset(m_planes->parentPort(cellAt(point)));
    if (!isOnLine && markAt(parent) != Mark::Path)
        return;

    const int width = std::max(2, qRound(area.scale * (mark == Mark::Route ? 0.34 : 0.18)));
    const QColor ink = area.theme.of(isOnLine ? mark : Mark::Path).ink;
    const auto dotIn = [&](Point cell) {
        const QRect rect = area.rectOf(cell);
        const int inset = (rect.width() - width + wallWidth(area) % 2) / 2;
        return QRect(rect.topLeft() + QPoint(inset, inset), QSize(width, width));
    };
    if (parent.x == point.x || parent.y == point.y) {
        painter.fillRect(dotIn(point) | dotIn(parent), ink);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QRectF(dotIn(point)).center(), QRectF(dotIn(parent)).center());
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace gridwright
