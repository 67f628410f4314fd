#include "editor/render/search_numbers.h"

#include "core/trace/rounded_f_g_h.h"
#include "editor/render/maze_painter.h"
#include "editor/render/sprites.h"

namespace gridwright {
namespace {

constexpr double leastScaleForNumbers = 28;

// Where text is large, the board is seen from afar, and f alone reads better than three small numbers.
double leastScaleForSums(const PixelArea& area)
{
    return std::clamp(2.5 * area.textHeight, 44.0, 60.0);
}

// Thin walls and slanted sides take some of a corner.
double cornerReach(const MazeLook& look)
{
    return look.topology.spec().shape == Shape::Square && !look.hasThinWalls() ? 0.32 : 0.28;
}

void paintFrame(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre, QRgb ink)
{
    const double inset =
        look.topology.isWeave() ? 0.6 : 0.93 - (look.hasThinWalls() ? look.wallWidth / look.area.scale : 0);
    const QPolygonF outline = outlineOf(look.topology, cell);
    const auto placed = [&](QPointF corner) { return centre + (corner * look.area.scale - centre) * inset; };
    for (qsizetype index = 1; index < outline.size(); ++index)
        raster.line(placed(outline[index - 1]), placed(outline[index]),
                    std::max(1.2, 0.035 * look.area.scale), ink);
}

void paintPointerToParent(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre, QRgb ink)
{
    const CellId parent = look.topology.follow(cell, look.source.planes->parentPort(cell)).cell;
    if (look.topology.floorOf(parent) != look.topology.floorOf(cell))
        return;
    const QPointF along = look.pixelOf(look.geometry.centreOf(parent)) - centre;
    const double distance = std::hypot(along.x(), along.y());
    const QPointF unit = along / distance * signSide(look);
    const QPointF tip = centre + along / distance * std::min(0.48 * distance, 0.62 * look.area.scale);
    for (const double way : {-0.1, 0.1})
        raster.line(tip, tip - 0.085 * unit + way * QPointF(unit.y(), -unit.x()),
                    std::max(1.5, 0.05 * look.area.scale), ink);
}

} // namespace

std::pair<QString, QString> searchNumbersOf(const Planes& planes, CellId cell)
{
    const auto cost = planes.number(Note::Costs, indexOf(cell));
    const auto estimate = planes.number(Note::Estimates, indexOf(cell));
    const double total = cost || estimate ? cost.value_or(0) + estimate.value_or(0)
                                          : planes.number(Note::Distances, indexOf(cell)).value_or(0);
    const int decimals = total < 100 ? 1 : 0;
    const auto textOf = [&](double number) { return QString::number(number, 'f', decimals).remove(".0"); };
    if (!cost || !estimate)
        return {textOf(total), {}};
    const ShownSum sum(*cost, *estimate, decimals);
    return {textOf(sum.g) + '+' + textOf(sum.h), textOf(sum.f)};
}

bool showsSearchNumbers(const MazeLook& look, CellId cell)
{
    if (look.area.scale < leastScaleForNumbers || !look.hasMarks())
        return false;
    const auto has = [&](Note note) { return look.source.planes->word(note, indexOf(cell)) != 0; };
    return has(Note::Costs) || has(Note::Estimates) || (look.source.furthest < 0 && has(Note::Distances));
}

void paintSearchNumbers(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre)
{
    const Mark mark = look.markOf(cell);
    const QRgb ink = look.area.theme.of(mark).ink.rgb();
    if (mark == Mark::Frontier || mark == Mark::FarFrontier || mark == Mark::Current)
        paintFrame(raster, look, cell, centre, ink);
    if (hasSign(mark) && look.source.planes->hasParent(cell))
        paintPointerToParent(raster, look, cell, centre, ink);
    paintTerrainBadge(raster, look, cell, centre);

    const QPointF down(0, signSide(look));
    const auto [parts, sum] = searchNumbersOf(*look.source.planes, cell);
    if (sum.isEmpty() || look.area.scale < leastScaleForSums(look.area)) {
        paintCellText(raster, look, cell, centre - 0.03 * down, sum.isEmpty() ? parts : sum, 0.5);
        return;
    }
    paintCellText(raster, look, cell, centre - 0.22 * down, parts, 0.29);
    paintCellText(raster, look, cell, centre + 0.09 * down, sum, 0.38);
}

void paintTerrainBadge(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre)
{
    if (!look.source.maze || look.source.maze->costOf(cell) == 1 || look.tileOf(cell) != Tile::Floor)
        return;
    const double side = std::max(11.0, 0.32 * signSide(look));
    const QPointF place = centre + QPointF(-1, 1) * cornerReach(look) * signSide(look);
    raster.line(place, place, side, look.area.theme.terrain.darker(look.area.theme.isDark ? 100 : 150).rgb());
    raster.text(place, QString::number(look.source.maze->costOf(cell)), qRound(0.85 * side), true);
}

QRectF endpointCorner(const MazeLook& look, QPointF centre)
{
    QRectF corner(QPointF(), QSizeF(0.34, 0.34) * signSide(look));
    corner.moveCenter(centre + QPointF(1, 1) * cornerReach(look) * signSide(look));
    return corner;
}

double signSide(const MazeLook& look)
{
    // In the order of Shape.
    constexpr std::array shares{1.0, 0.85, 0.75, 0.85, 0.8};
    return std::round(look.area.scale * shares[static_cast<std::size_t>(look.topology.spec().shape)]);
}

void paintCellText(const Raster& raster, const MazeLook& look, CellId cell, QPointF centre,
                   const QString& text, double share)
{
    const double length = static_cast<double>(text.size()) - 0.5 * static_cast<double>(text.count('.'));
    raster.text(centre, text, qRound(signSide(look) * std::min(share, 1.15 / length)),
                qGray(look.groundOf(cell)) < 130);
}

} // namespace gridwright
