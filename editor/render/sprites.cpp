#include "editor/render/sprites.h"

#include "core/maze/ports.h"
#include "editor/render/raster.h"

#include <QCache>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <map>

namespace gridwright {
namespace {

enum class Family : std::uint8_t { Art, Wall, Mark, DeadSquare, Order, Stairs, Digit, Racer, Heading };

// `draw` works in the unit square. It may return how much of the width to keep.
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
    const int width = [&] {
        if constexpr (std::is_void_v<decltype(draw(painter))>) {
            draw(painter);
            return side;
        } else {
            return draw(painter);
        }
    }();
    painter.end();
    image = image.copy(0, 0, width, side);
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

void drawArrow(QPainter& painter, int side)
{
    if (side < 20) {
        painter.setBrush(painter.pen().color());
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF({{0.3, 0}, {-0.2, -0.22}, {-0.2, 0.22}}));
        return;
    }
    painter.drawLine(QLineF(-0.2, 0, 0.2, 0));
    painter.drawPolyline(QPolygonF({{0.05, -0.15}, {0.2, 0}, {0.05, 0.15}}));
}

void drawMark(QPainter& painter, Mark mark, std::optional<double> angle, int side, const Theme& theme)
{
    const QColor ink = theme.of(mark).ink;
    painter.translate(0.5, 0.5);
    painter.setPen(QPen(ink, std::max(0.07, 1.0 / side), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (mark == Mark::Current) {
        painter.setBrush(ink);
        painter.drawEllipse(QPointF(), 0.15, 0.15);
    } else if (mark == Mark::Abandoned) {
        painter.drawLines({QLineF(-0.13, -0.13, 0.13, 0.13), QLineF(-0.13, 0.13, 0.13, -0.13)});
    } else if (mark == Mark::Scanned) {
        painter.drawPoint(QPointF());
    } else if (mark == Mark::Flagged) {
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({{0, -0.2}, {0.2, 0}, {0, 0.2}, {-0.2, 0}}));
    } else if (mark == Mark::Frontier) {
        painter.drawEllipse(QPointF(), 0.3, 0.3);
    } else if (mark == Mark::FarFrontier) {
        painter.drawRect(QRectF(-0.28, -0.28, 0.56, 0.56));
    }
    const bool isFrontier = mark == Mark::Frontier || mark == Mark::FarFrontier;
    if (angle && (isFrontier || mark == Mark::Visited || mark == Mark::FarVisited)) {
        painter.scale(isFrontier ? 0.7 : 1, isFrontier ? 0.7 : 1);
        painter.rotate(*angle);
        drawArrow(painter, side);
    }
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

void paintArt(QPainter& painter, Art art, const QRectF& place)
{
    thread_local std::map<Art, QSvgRenderer> renderers;
    renderers.try_emplace(art, pathOf(art)).first->second.render(&painter, place);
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

QImage racerSprite(int seat, int side, const Theme& theme)
{
    return remembered(Family::Racer, seat, side, theme.isDark, [&](QPainter& painter) {
        painter.setPen(QPen(theme.floor, 0.09));
        painter.setBrush(theme.of(seat == 0 ? Mark::Path : Mark::Route).ink);
        const double radius = seat == 0 ? 0.5 : 0.2;
        painter.drawRoundedRect(QRectF(0.05, 0.05, 0.9, 0.9), radius, radius);
        QFont font;
        font.setPixelSize(qRound(side * 0.6));
        font.setBold(true);
        painter.resetTransform();
        painter.setFont(font);
        painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, QString::number(seat + 1));
    });
}

QImage headingSprite(Direction heading, int side, const Theme& theme)
{
    return remembered(Family::Heading, static_cast<unsigned>(heading), side, theme.isDark,
                      [&](QPainter& painter) {
                          painter.translate(0.5, 0.5);
                          painter.rotate(90 * static_cast<int>(heading));
                          painter.setPen(Qt::NoPen);
                          painter.setBrush(theme.wall);
                          painter.drawPolygon(QPolygonF({{0, -0.44}, {0.12, -0.27}, {-0.12, -0.27}}));
                      });
}

QImage markSwatch(Mark mark, int side, const Theme& theme, bool pointsBack)
{
    QImage swatch(side, side, QImage::Format_ARGB32_Premultiplied);
    swatch.fill(mark == Mark::None ? theme.uncarved : theme.of(mark).fill);
    QPainter painter(&swatch);
    painter.drawImage(0, 0, markSprite(mark, pointsBack ? std::optional(180.0) : std::nullopt, side, theme));
    if (mark == Mark::Path || mark == Mark::Route) {
        const int width = side / (mark == Mark::Route ? 3 : 5);
        painter.fillRect(0, (side - width) / 2, side, width, theme.of(mark).ink);
    }
    painter.setPen(theme.uncarved);
    painter.drawRect(0, 0, side - 1, side - 1);
    painter.end();
    return swatch;
}

QRgb markedRock(Mark mark, QRgb floor, const Theme& theme)
{
    return mixed(theme.wall.rgb(), floor, mark == Mark::Scanned ? 50 : 150);
}

bool hasSign(Mark mark)
{
    return mark != Mark::None && mark != Mark::Carved && mark != Mark::Path && mark != Mark::Route;
}

QImage markSprite(Mark mark, std::optional<double> angle, int side, const Theme& theme)
{
    constexpr int degreesInNotch = 5;
    const int notch = angle ? qRound((*angle + 360) / degreesInNotch) : 0;
    return remembered(Family::Mark, static_cast<unsigned>(mark) << 8U | static_cast<unsigned>(notch), side,
                      theme.isDark, [&](QPainter& painter) {
                          drawMark(painter, mark,
                                   angle ? std::optional<double>(notch * degreesInNotch) : std::nullopt, side,
                                   theme);
                      });
}

QImage stairsSprite(bool goesUp, bool goesDown, int side, const Theme& theme)
{
    return remembered(
        Family::Stairs, (goesUp ? 1U : 0U) | (goesDown ? 2U : 0U), side, theme.isDark,
        [&](QPainter& painter) {
            painter.translate(0.5, 0.5);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accent);
            painter.drawRoundedRect(QRectF(-0.38, -0.38, 0.76, 0.76), 0.16, 0.16);
            painter.setBrush(theme.floor);
            const double base = goesUp && goesDown ? 0.04 : -0.17;
            for (const double way : {-1, 1}) {
                if (way < 0 ? goesUp : goesDown)
                    painter.drawPolygon(
                        QPolygonF({{-0.25, base * way}, {0.25, base * way}, {0, (0.26 + base / 3) * way}}));
            }
        });
}

QImage digitSprite(QChar digit, int height, bool isLight)
{
    const int side = height + height / 4 + 1;
    return remembered(Family::Digit, digit.unicode(), side, isLight, [&](QPainter& painter) {
        QFont font;
        font.setPixelSize(std::max(1, height));
        painter.resetTransform();
        painter.setFont(font);
        painter.setPen(isLight ? QColor(0xf4f6fa) : QColor(0x1c2330));
        painter.drawText(QRect(0, 0, side, side), Qt::AlignVCenter, digit);
        return std::max(1, QFontMetrics(font).horizontalAdvance(digit));
    });
}

} // namespace gridwright
