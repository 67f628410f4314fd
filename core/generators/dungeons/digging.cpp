#include "core/generators/dungeons/digging.h"

#include "core/base/grid.h"

namespace gridwright {

Generator dungeonGenerator(AlgorithmInfo info, void (*dig)(Carver&), Generator::Needs needs)
{
    info.legend.push_back({Mark::Carved, phrase("Generator", "Floor")});
    return {std::move(info), dig, Generator::Kind::Dungeon, needs};
}

void dig(Carver& carver, CellId cell, std::uint32_t group)
{
    if (!carver.isFloor(cell))
        carver.recorder.note(Note::Groups, indexOf(cell), group);
    carver.setTile(cell, Tile::Floor);
    carver.recorder.show(cell, Mark::Carved);
}

void dig(Carver& carver, const Rectangle& rectangle, std::uint32_t group)
{
    for (const Point point : pointsOf(rectangle.size))
        dig(carver, carver.topology.cellAt(rectangle.origin + point), group);
}

void fillIn(Carver& carver, CellId cell)
{
    carver.setTile(cell, Tile::Solid);
    carver.recorder.show(cell, Mark::None);
    carver.recorder.note(Note::Groups, indexOf(cell), 0);
}

std::vector<bool> innerCells(const Topology& topology)
{
    const bool isDisc = topology.spec().shape == Shape::Polar;
    std::vector<bool> isInner;
    isInner.reserve(topology.cellCount());
    for (int y = 0, rows = topology.rowCount(); y < rows; ++y) {
        for (int x = 0, length = topology.rowLength(y); x < length; ++x)
            isInner.push_back(isDisc ? y < rows - 1 : !topology.size().isOnBorder({x, y}));
    }
    return isInner;
}

// Going round a corner means taking, at each cell, the next door clockwise from the one just come through.
std::vector<CellId> cellsTouching(const Carver& carver, CellId cell)
{
    constexpr int mostAtCorner = 6;
    std::vector<CellId> cells;
    cells.reserve(12);
    const Topology& topology = carver.topology;
    for (const Port first : portsIn(carver.doors(cell))) {
        Link link = topology.follow(cell, first);
        for (int turn = 1; turn < mostAtCorner && link && link.cell != cell; ++turn) {
            if (std::ranges::find(cells, link.cell) == cells.end())
                cells.push_back(link.cell);
            auto next = static_cast<Port>((link.back + 1) % topology.sideCount());
            while (topology.spec().shape == Shape::Polar && (carver.doors(link.cell) & maskOf(next)) == 0)
                next = static_cast<Port>((next + 1) % topology.sideCount());
            link = (carver.doors(link.cell) & maskOf(next)) != 0 ? topology.follow(link.cell, next) : Link();
        }
    }
    return cells;
}

} // namespace gridwright
