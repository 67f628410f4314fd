#include "core/trace/weighed_wall.h"
#include "editor/render/maze_look.h"

#include <QPainter>

// The weights of a spanning tree algorithm's walls, each in a label halfway between the two cells.
namespace gridwright {
namespace {

struct WeightLabel {
    QPointF centre;
    QString text;
    double height;
    QPointF half; // From its centre to the centre of one of its round ends.
    QPointF toCell;
};

std::optional<WeightLabel> weightLabelAt(const MazeLook& look, std::size_t wall)
{
    const std::uint32_t weight = WeighedWall::in(*look.source.weights, wall).weight;
    if (weight == 0 || WeighedWall::portOf(wall) >= look.topology.sideCount())
        return std::nullopt;
    const CellId cell = WeighedWall::cellOf(wall);
    const CellId other = look.topology.follow(cell, WeighedWall::portOf(wall)).cell;
    const QString text = QString::number(weight);
    const auto digits = static_cast<double>(text.size());
    const double height =
        look.area.scale * std::min(0.42, 1.05 / digits) * (look.topology.hasSquareCells() ? 1 : 0.85);
    return WeightLabel{look.pixelOf((look.geometry.centreOf(cell) + look.geometry.centreOf(other)) * 0.5),
                       text, height, QPointF(0.2 * height * (digits - 1), 0),
                       look.pixelOf((look.geometry.centreOf(cell) - look.geometry.centreOf(other)) * 0.5)};
}

void paintWeightLabel(const Raster& raster, const WeightLabel& label, WeighedWall::State state,
                      const Theme& theme)
{
    // In the order of the states.
    const std::array fills{theme.floor, theme.of(Mark::Frontier).fill, theme.good, theme.floor};
    const std::array rims{theme.wall, theme.of(Mark::Frontier).ink, theme.good, theme.bad};
    const auto index = static_cast<std::size_t>(state);
    const auto& [centre, text, height, half, toCell] = label;
    const double rim = std::max(1.0, 0.06 * height);
    if (state == WeighedWall::State::Carved) // An edge of the tree.
        raster.line(centre - toCell, centre + toCell, 0.25 * height, theme.good.rgb());
    raster.line(centre - half, centre + half, height, rims[index].rgb());
    raster.line(centre - half, centre + half, height - 2 * rim, fills[index].rgb());
    if (state == WeighedWall::State::Rejected) {
        const QPointF slant = half + QPointF(0.32, -0.32) * height;
        raster.line(centre - slant, centre + slant, 1.5 * rim, theme.bad.rgb());
    }
    raster.text(centre, text, qRound(0.74 * height), qGray(fills[index].rgb()) < 130);
}

} // namespace

void paintWallWeights(const Raster& raster, const MazeLook& look)
{
    if (!look.showsWeights())
        return;
    for (const CellId cell : look.cellsNear(2)) {
        for (Port side = 0; side < look.topology.sideCount(); ++side) {
            const std::size_t wall = WeighedWall::indexAt(cell, side);
            if (const auto label = weightLabelAt(look, wall))
                paintWeightLabel(raster, *label, WeighedWall::in(*look.source.weights, wall).state,
                                 look.area.theme);
        }
    }
}

void paintLatestWall(QPainter& painter, const MazeLook& look)
{
    const std::uint32_t latest = look.showsWeights() ? look.source.weights->fact(Fact::LatestWall) : 0;
    const auto label = latest == 0 ? std::nullopt : weightLabelAt(look, latest - 1);
    if (!label)
        return;
    const double radius = 0.62 * label->height;
    const QPointF reach = label->half + QPointF(radius, radius);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.area.theme.accent, 0.2 * label->height));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(label->centre - reach, label->centre + reach), radius, radius);
    painter.restore();
}

} // namespace gridwright
