#include "editor/render/sprites.h"

#include "core/maze/square_topology.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QtMath>

namespace gridwright {
namespace {

enum class Family : std::uint8_t { Art, Wall, Mark, DeadSquare, Order };

// `draw` works in the unit square.
template <typename Function>
QImage remembered(Family family, unsigned variant, int side, bool isDark, Function draw)
{
    constexpr int mostBytes = 32 << 20;
    thread_local QCache<quint64, QImage> cache(mostBytes);
    const quint64 key = static_cast<quint64>(side) << 32U | variant << 8U |
                        static_cast<unsigned>(family) << 1U | (isDark ? 1U : 0U);
    if (const QImage* known = cache.object(key))
        return *known;

    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    draw(painter);
    painter.end();
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void drawWall(QPainter& painter, unsigned joins, int side, const Theme& theme)
{
    // The block runs on past the sprite wherever it joins another, which leaves only free corners round.
    const auto reach = [&](Direction direction) {
        return (joins & maskOf(portOf(direction))) != 0 ? 1.0 : 0.0;
    };
    const QRectF block = QRectF(0, 0, 1, 1)
                             .adjusted(-reach(Direction::Left), -reach(Direction::Up),
                                       reach(Direction::Right), reach(Direction::Down));
    constexpr double radius = 0.14;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.brick.darker(140));
    painter.drawRoundedRect(block, radius, radius);
    painter.setBrush(theme.brick);
    painter.drawRoundedRect(block.adjusted(0, 0, 0, -0.12), radius, radius);
    if (side < 14)
        return;

    const double pixel = 1.0 / side;
    const double mortar = std::max(1, side / 32) * pixel;
    const double half = qRound(0.44 * side) * pixel;
    const QColor ink = theme.brick.darker(116);
    painter.fillRect(QRectF(0, half, 1, mortar), ink);
    painter.fillRect(QRectF(qRound(0.5 * side) * pixel, 0, mortar, half), ink);
    if (reach(Direction::Up) > 0)
        painter.fillRect(QRectF(0, 0, 1, mortar), ink);
    if (reach(Direction::Left) > 0)
        painter.fillRect(QRectF(0, half, mortar, reach(Direction::Down) > 0 ? 1 : 0.88 - half), ink);
}

void drawArrow(QPainter& painter, Point towards, int side)
{
    painter.rotate(qRadiansToDegrees(std::atan2(towards.y, towards.x)));
    if (side < 20) {
        painter.setBrush(painter.pen().color());
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF({{0.3, 0}, {-0.2, -0.22}, {-0.2, 0.22}}));
        return;
    }
    painter.drawLine(QLineF(-0.2, 0, 0.2, 0));
    painter.drawPolyline(QPolygonF({{0.05, -0.15}, {0.2, 0}, {0.05, 0.15}}));
}

void drawMark(QPainter& painter, Mark mark, std::uint8_t parent, int side, const Theme& theme)
{
    const auto [fill, ink] = theme.of(mark);
    painter.fillRect(QRectF(0, 0, 1, 1), fill);
    if (side < 7)
        return;
    painter.translate(0.5, 0.5);
    painter.setPen(QPen(ink, std::max(0.07, 1.0 / side), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mark == Mark::Current) {
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(), 0.15, 0.15);
    } else if (mark == Mark::Abandoned) {
        painter.drawLines({QLineF(-0.13, -0.13, 0.13, 0.13), QLineF(-0.13, 0.13, 0.13, -0.13)});
    } else if (mark == Mark::Frontier) {
        painter.drawEllipse(QPointF(), 0.3, 0.3);
        painter.scale(0.7, 0.7);
    }
    if (parent != 0 && (mark == Mark::Visited || mark == Mark::Frontier))
        drawArrow(painter, squareOffset(static_cast<Port>(parent - 1)), side);
}

} // namespace

QString pathOf(Art art)
{
    constexpr std::array names{"box", "box-on-goal", "goal", "player", "start", "flag"};
    return QString(":/art/%1.svg").arg(names[static_cast<std::size_t>(art)]);
}

QImage artSprite(Art art, int side)
{
    return remembered(Family::Art, static_cast<unsigned>(art), side, false, [&](QPainter& painter) {
        QSvgRenderer(pathOf(art)).render(&painter, QRectF(0, 0, 1, 1));
    });
}

QImage wallSprite(unsigned joins, int side, const Theme& theme)
{
    return remembered(Family::Wall, joins, side, theme.isDark,
                      [&](QPainter& painter) { drawWall(painter, joins, side, theme); });
}

QImage deadSquareSprite(int side, const Theme& theme)
{
    return remembered(Family::DeadSquare, 0, side, theme.isDark, [&](QPainter& painter) {
        painter.setOpacity(0.35);
        painter.setPen(QPen(theme.bad, std::max(0.03, 1.0 / side)));
        for (int stripe = 1; stripe < 8; ++stripe)
            painter.drawLine(QLineF(stripe / 4.0, 0, 0, stripe / 4.0));
    });
}

QImage orderSprite(int number, int side, const Theme& theme)
{
    return remembered(Family::Order, static_cast<unsigned>(number), side, theme.isDark,
                      [&](QPainter& painter) {
                          painter.setPen(Qt::NoPen);
                          painter.setBrush(theme.accent);
                          painter.drawRoundedRect(QRectF(0, 0, 1, 1), 0.3, 0.3);
                          QFont font;
                          font.setPixelSize(qRound(side * (number < 100 ? 0.66 : 0.48)));
                          painter.resetTransform();
                          painter.setFont(font);
                          painter.setPen(theme.floor);
                          painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, QString::number(number));
                      });
}

QImage markSwatch(Mark mark, int side, const Theme& theme)
{
    QImage swatch = markSprite(mark, portOf(Direction::Left) + 1, side, theme);
    QPainter painter(&swatch);
    if (mark == Mark::None)
        painter.fillRect(swatch.rect(), theme.uncarved);
    if (mark == Mark::Path || mark == Mark::Route) {
        const int width = side / (mark == Mark::Route ? 3 : 5);
        painter.fillRect(0, (side - width) / 2, side, width, theme.of(mark).ink);
    }
    painter.setPen(theme.uncarved);
    painter.drawRect(0, 0, side - 1, side - 1);
    painter.end();
    return swatch;
}

QImage markSprite(Mark mark, std::uint8_t parent, int side, const Theme& theme)
{
    return remembered(Family::Mark, static_cast<unsigned>(mark) << 8U | parent, side, theme.isDark,
                      [&](QPainter& painter) { drawMark(painter, mark, parent, side, theme); });
}

} // namespace gridwright
