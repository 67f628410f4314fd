#include "core/trace/mouse_notes.h"
#include "editor/render/maze_look.h"

#include <QPainter>
#include <QPainterPath>

// A micromouse's view of its maze. The walls that it does not know yet are faded.
namespace gridwright {
namespace {

// In the order of mouseColourLetters.
constexpr std::array<QRgb, mouseColourLetters.size()> mouseColours{
    0x202020, 0x3b6df0, 0xa8a8a8, 0x2fd0dc, 0x3cc454, 0xff9326, 0xf04040, 0xffffff, 0xf5dc30,
    0x1c3490, 0x137880, 0x585858, 0x1a7030, 0x8c1c1c, 0x8f7f14, 0xa0540c, 0x5c2a90};

void paintKnownWalls(QPainter& painter, const MazeLook& look, Point point)
{
    const CellId cell = look.topology.cellAt(point);
    const MouseCell marks = MouseCell::in(*look.source.planes, cell);
    const QRectF box(QPointF(look.area.edge(point.x), look.area.edge(point.y)),
                     QPointF(look.area.edge(point.x + 1), look.area.edge(point.y + 1)));
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    for (const Port side : portsIn(marks.sensed | marks.claimed)) {
        const bool isMistaken = static_cast<bool>(look.source.maze->passage(cell, side));
        painter.setPen(isMistaken ? QPen(look.area.theme.bad, look.wallWidth, Qt::DotLine, Qt::FlatCap)
                                  : QPen(look.area.theme.wall, look.wallWidth));
        painter.drawLine(corners[side], corners[(side + 1) % 4]);
    }
}

void paintCellText(QPainter& painter, const MazeLook& look, Point point)
{
    const ProgramTable& texts = (*look.source.program)[TableId::CellTexts];
    const auto found = texts.find(static_cast<std::int64_t>(look.topology.cellAt(point)));
    if (found == texts.end())
        return;
    constexpr int lettersInRow = 5;
    QString text = QString::fromStdString(found->second.text);
    const auto inRow = static_cast<double>(std::min<qsizetype>(text.size(), lettersInRow));
    if (text.size() > lettersInRow)
        text.insert(lettersInRow, '\n');
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(look.area.scale * std::min(0.42, 1.25 / inRow))));
    painter.setFont(font);
    if (const Endpoints& ends = look.source.maze->endpoints;
        ends.start == found->second.cell || ends.isGoal(found->second.cell))
        painter.fillRect(painter.boundingRect(look.area.rectOf(point), Qt::AlignCenter, text),
                         look.area.theme.floor);
    painter.setPen(look.area.theme.isDark ? Qt::white : Qt::black);
    painter.drawText(look.area.rectOf(point), Qt::AlignCenter, text);
}

// It is one unit long, and faces up.
void paintMouseBody(QPainter& painter, const Theme& theme)
{
    QPainterPath body(QPointF(0, -0.5));
    body.cubicTo(0.2, -0.3, 0.34, 0, 0.28, 0.22);
    body.cubicTo(0.22, 0.46, -0.22, 0.46, -0.28, 0.22);
    body.cubicTo(-0.34, 0, -0.2, -0.3, 0, -0.5);
    painter.setPen(QPen(theme.floor, 0.05));
    painter.setBrush(theme.of(Mark::Current).fill);
    painter.drawPath(body);
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse(QPointF(0.22 * side, -0.1), 0.13, 0.13);
}

} // namespace

void paintMouse(QPainter& painter, const MazeLook& look)
{
    const Planes& planes = *look.source.planes;
    const PixelArea& area = look.area;
    if (mouseWordIn(planes, MouseWord::X) + mouseWordIn(planes, MouseWord::Y) ==
        0) // No mouse stands on a post.
        return;
    painter.save();
    const auto forEachCell = [&](const std::function<void(Point)>& paint) {
        if (area.scale >= leastDrawnScale)
            area.forEachCell(look.topology.size(), paint);
    };
    forEachCell([&](Point point) {
        if (const unsigned colour = MouseCell::in(planes, look.topology.cellAt(point)).colour; colour != 0)
            painter.fillRect(area.rectOf(point), QColor::fromRgba(mouseColours[colour - 1] | 0x80000000U));
    });
    forEachCell([&](Point point) { paintKnownWalls(painter, look, point); });
    if (area.scale >= 3 * leastDrawnScale)
        forEachCell([&](Point point) { paintCellText(painter, look, point); });

    constexpr double leastLength = 14;
    const double length = std::max(leastLength, 0.85 * area.scale);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(mouseWordIn(planes, MouseWord::X), mouseWordIn(planes, MouseWord::Y)) *
                      area.scale / 2);
    painter.rotate(45.0 * mouseWordIn(planes, MouseWord::Facing));
    painter.scale(length, length);
    paintMouseBody(painter, area.theme);
    painter.restore();
}

} // namespace gridwright
