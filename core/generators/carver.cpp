#include "core/generators/carver.h"

#include "core/base/counting.h"
#include "core/base/memory.h"

#include <cassert>

namespace gridwright {

std::size_t Carver::floorCount() const
{
    return countBytes(recorder.planes()[Layer::Tiles], static_cast<std::uint8_t>(Tile::Floor));
}

CellId Carver::randomCell()
{
    for (;; recorder.throwIfCancelled()) {
        if (const CellId cell = cellId(random.below(topology.cellCount())); isFloor(cell))
            return cell;
    }
}

void Carver::build(CellId cell, Port door)
{
    const Link link = topology.follow(cell, door);
    assert(isOpen(cell, door) == isOpen(link.cell, link.back));
    recorder.set(Layer::Ports, cell, static_cast<PortMask>(openPorts(cell) & ~maskOf(door)));
    recorder.set(Layer::Ports, link.cell, static_cast<PortMask>(openPorts(link.cell) & ~maskOf(link.back)));
}

std::vector<std::uint32_t> Carver::shuffledDoors()
{
    constexpr std::size_t cancelInterval = 4096;
    std::size_t ends = 0;
    for (const PortMask each : m_doors)
        ends += portsIn(each).count;
    const std::size_t count = ends / 2;
    std::vector<std::uint32_t> all;
    reserveInLargePages(all, count);
    for (const CellId cell : topology.cells()) {
        if (indexOf(cell) % cancelInterval == 0)
            recorder.throwIfCancelled();
        for (const Port door : portsIn(doors(cell))) {
            if (beyond(cell, door) > cell)
                all.push_back(static_cast<std::uint32_t>(indexOf(cell) * maxPorts + door));
        }
    }
    // A Fisher-Yates shuffle. Each partner is drawn some turns early, so that its memory can be prefetched.
    constexpr std::size_t ahead = 64;
    std::array<std::size_t, ahead> partners{};
    for (std::size_t index = 0; index < count + ahead; ++index) {
        if (index % cancelInterval == 0)
            recorder.throwIfCancelled();
        std::size_t& partner = partners[index % ahead];
        if (index >= ahead)
            std::swap(all[index - ahead], all[partner]);
        if (index < count)
            prefetch(&all[partner = random.below(index + 1)]);
    }
    return all;
}

void Carver::moveFocus(CellId cell)
{
    if (m_focus != noCell && recorder.mark(m_focus) == Mark::Current)
        recorder.setMark(m_focus, Mark::Carved);
    if (cell != noCell)
        recorder.setMark(cell, Mark::Current);
    m_focus = cell;
}

CellId Carver::openStairsBelow(int floor)
{
    std::vector<CellId> landings;
    for (std::size_t index = 0; index < topology.cellsOnFloor(); ++index) {
        if (const CellId cell = cellId(floor * topology.cellsOnFloor() + index);
            (doors(cell) & maskOf(topology.down())) != 0)
            landings.push_back(cell);
    }
    return carve(random.take(landings), topology.down()).cell;
}

} // namespace gridwright
