#include "editor/render/maze_look.h"

#include <QPainter>
#include <QRegularExpression>

// Shows one variable of a user's program on the board: a ring on each of its cells, the number that it holds
// for a cell, or an arrow where it maps a cell to another.
namespace gridwright {
namespace {

constexpr double leastScaleForLabels = 18;

// A dict's value, or the priority in front of a heap's cell.
QString labelOf(const ProgramEntry& entry, VariableKind kind)
{
    static const QRegularExpression priority("^[(\\[](-?[\\d.]+|inf),");
    constexpr int longest = 5;
    const QString text = QString::fromStdString(entry.text);
    QString label = kind == VariableKind::Dict ? text : priority.match(text).captured(1);
    if (label == "inf")
        return "∞";
    bool isNumber = false;
    const double number = label.toDouble(&isNumber);
    if (label.size() <= longest)
        return label;
    return isNumber ? QString::number(number, 'f', std::abs(number) < 100 ? 1 : 0) : QString();
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, double scale)
{
    QLineF shaft(from, to);
    shaft.setLength(std::max(0.3 * scale, shaft.length() - 0.3 * scale));
    painter.drawLine(shaft);
    for (const double angle : {150.0, -150.0})
        painter.drawLine(QLineF::fromPolar(0.2 * scale, shaft.angle() + angle).translated(shaft.p2()));
}

// A label hides the start or a flag, and takes its colour instead.
QPen labelOutlineOf(const MazeLook& look, CellId cell)
{
    const Maze* maze = look.source.maze;
    if (!maze || (maze->endpoints.start != cell && !maze->endpoints.isGoal(cell)))
        return Qt::NoPen;
    return {maze->endpoints.start == cell ? look.area.theme.good : look.area.theme.bad,
            0.08 * look.area.scale};
}

void paintEntry(QPainter& painter, const MazeLook& look, const ProgramEntry& entry, VariableKind kind)
{
    const double scale = look.area.scale;
    const QPointF centre = look.pixelOf(look.geometry.centreOf(entry.cell));
    if (!QRectF(look.area.pixels).adjusted(-2 * scale, -2 * scale, 2 * scale, 2 * scale).contains(centre))
        return;
    if (scale < 2 * leastDrawnScale) {
        const double side = std::max(2.0, 0.6 * scale);
        painter.fillRect(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), painter.pen().color());
    } else if (kind == VariableKind::Dict && entry.target != noCell && entry.target != entry.cell) {
        paintArrow(painter, centre, look.pixelOf(look.geometry.centreOf(entry.target)), scale);
    } else if (const QString label = scale < leastScaleForLabels ? QString() : labelOf(entry, kind);
               label.isEmpty()) {
        painter.drawEllipse(centre, 0.24 * scale, 0.24 * scale);
    } else {
        QFont font = painter.font();
        font.setPixelSize(qRound(scale * std::min(0.42, 1.15 / static_cast<double>(label.size()))));
        painter.setFont(font);
        const QRectF box(centre - QPointF(0.39, 0.28) * scale, QSizeF(0.78, 0.56) * scale);
        const QPen pen = painter.pen();
        painter.setPen(labelOutlineOf(look, entry.cell));
        painter.drawRoundedRect(box, 0.15 * scale, 0.15 * scale);
        painter.setPen(pen);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

} // namespace

void paintVariable(QPainter& painter, const MazeLook& look)
{
    for (const auto& [name, kind, items] : look.source.program->variables()) {
        if (name != look.source.shownVariable)
            continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(look.area.theme.of(Mark::Path).ink, std::max(1.5, 0.07 * look.area.scale),
                            Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(look.area.theme.floor);
        QFont font = painter.font();
        font.setBold(true);
        painter.setFont(font);
        for (const ProgramEntry& entry : items | std::views::values) {
            if (entry.cell != noCell)
                paintEntry(painter, look, entry, kind);
        }
        painter.restore();
    }
}

} // namespace gridwright
