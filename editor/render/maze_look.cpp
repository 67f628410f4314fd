#include "editor/render/maze_look.h"

#include "editor/render/sprites.h"

namespace gridwright {
namespace {

QRgb floorColour(Mark mark, bool isUncarved, const PixelArea& area)
{
    if (mark == Mark::None)
        return (isUncarved ? area.theme.uncarved : area.theme.floor).rgb();
    // Too small for a line, a path shows by its colour.
    const bool isInked = area.scale < leastDrawnScale && (mark == Mark::Path || mark == Mark::Route);
    return (isInked ? area.theme.of(mark).ink : area.theme.of(mark).fill).rgb();
}

} // namespace

MazeLook::MazeLook(const MazeSource& shown, const PixelArea& where)
    : source(shown),
      topology(*shown.topology),
      geometry(topology),
      area(where),
      wall(shown.fadesWalls ? mixed(area.theme.floor.rgb(), area.theme.wall.rgb(), 56)
                            : area.theme.wall.rgb()),
      wallWidth(std::max(1, qRound(area.scale * 0.13)))
{
    const Planes* planes = source.planes && source.planes->has(Layer::Marks) ? source.planes : nullptr;
    if (planes)
        m_marks = (*planes)[Layer::Marks].data();
    if (source.maze) {
        m_ports = source.maze->ports().data();
        m_tiles = reinterpret_cast<const std::uint8_t*>(source.maze->tiles().data());
    } else if (planes) {
        m_ports = (*planes)[Layer::Ports].data();
        m_tiles = (*planes)[Layer::Tiles].data();
    }
    m_isTinted = (source.maze && source.maze->hasTerrain()) || source.furthest >= 0 ||
                 (planes && planes->has(Note::Groups));

    for (std::size_t index = 0; index < markCount; ++index) {
        const auto mark = static_cast<Mark>(index);
        const QRgb floor = floorColour(mark, !source.maze, area);
        const bool isBareRock = mark == Mark::None || hasThinWalls();
        m_grounds[static_cast<std::size_t>(Tile::Floor)][index] = floor;
        m_grounds[static_cast<std::size_t>(Tile::Solid)][index] =
            isBareRock ? wall : markedRock(mark, floor, area.theme);
        m_grounds[static_cast<std::size_t>(Tile::Void)][index] = area.theme.backdrop.rgb();
    }
}

std::vector<CellId> MazeLook::cellsNear(double margin) const
{
    const QRectF units(QPointF(area.pixels.topLeft()) / area.scale, QSizeF(area.pixels.size()) / area.scale);
    return geometry.cellsIn({units.left() - margin, units.top() - margin},
                            {units.right() + margin, units.bottom() + margin});
}

QRgb MazeLook::tinted(CellId cell, QRgb plain) const
{
    if (tileOf(cell) != Tile::Floor)
        return plain;
    const Mark mark = markOf(cell);
    if (hasMarks() && (mark == Mark::None || mark == Mark::Carved)) {
        if (const std::uint32_t group = source.planes->word(Note::Groups, indexOf(cell)); group != 0)
            return area.theme.groupColour(group);
        if (const auto distance = source.planes->number(Note::Distances, indexOf(cell));
            distance && source.furthest >= 0)
            return area.theme.heatColour(*distance / std::max(1, source.furthest));
    }
    const unsigned extra = source.maze ? source.maze->costOf(cell) - 1 : 0;
    return extra == 0
               ? plain
               : mixed(plain, area.theme.terrain.rgb(), (40 + 24 * extra) / (mark == Mark::None ? 1 : 2));
}

} // namespace gridwright
