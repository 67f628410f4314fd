#pragma once

#include "core/base/random.h"
#include "core/maze/maze.h"
#include "core/trace/worklist.h"

#include <cassert>
#include <optional>
#include <utility>

namespace gridwright {

// The interface through which a generator builds a maze. It holds the grid, the random numbers and the
// recorder, and knows the doors: the ports that the generator may open.
class Carver {
public:
    Carver(const Topology& grid, Plane<PortMask> doors, const Recipe& recipe, Recorder& steps)
        : topology(grid),
          seed(recipe.seed),
          random(recipe.seed),
          recorder(steps),
          worklist(steps),
          m_doors(std::move(doors)),
          m_parameters(recipe.parameters),
          m_rowStride(grid.hasSquareCells() ? grid.size().width : 0)
    {
    }

    const ParameterValues& parameters() const { return m_parameters; }
    double share(std::string_view parameter) const { return m_parameters.find(parameter)->second; }
    int whole(std::string_view parameter) const { return static_cast<int>(share(parameter)); }

    bool isFloor(CellId cell) const
    {
        return static_cast<Tile>(recorder.planes()[Layer::Tiles][cell]) == Tile::Floor;
    }
    void setTile(CellId cell, Tile tile)
    {
        recorder.set(Layer::Tiles, cell, static_cast<std::uint8_t>(tile));
    }
    std::size_t floorCount() const;

    // A random floor cell. There must be at least one.
    CellId randomCell();

    const Plane<PortMask>& doors() const { return m_doors; }
    PortMask doors(CellId cell) const { return m_doors[cell]; }
    PortMask openPorts(CellId cell) const { return recorder.planes()[Layer::Ports][cell]; }
    CellId beyond(CellId cell, Port door) const { return topology.follow(cell, door).cell; }

    // The doors to neighbours whose mark passes the test.
    template <typename Predicate>
    [[gnu::always_inline]] PortMask doorsTo(CellId cell, Predicate accepts) const
    {
        // Most cells of most mazes are squares with four doors, whose marks can all be fetched at once.
        if (m_rowStride != 0 && doors(cell) == fourSides) {
            const std::uint8_t* here = &recorder.planes()[Layer::Marks][cell];
            const auto bit = [&](std::ptrdiff_t step) {
                return static_cast<unsigned>(accepts(static_cast<Mark>(here[step])));
            };
            return static_cast<PortMask>(bit(-m_rowStride) | bit(1) << 1U | bit(m_rowStride) << 2U |
                                         bit(-1) << 3U);
        }
        unsigned chosen = 0;
        for (const Port door : portsIn(doors(cell)))
            chosen |= static_cast<unsigned>(accepts(recorder.mark(beyond(cell, door)))) << door;
        return static_cast<PortMask>(chosen);
    }
    PortMask doorsToUnreached(CellId cell) const
    {
        return doorsTo(cell, [](Mark mark) { return mark == Mark::None; });
    }
    PortMask doorsToMaze(CellId cell) const
    {
        return doorsTo(cell, [](Mark mark) { return isInMaze(mark); });
    }
    static bool isInMaze(Mark mark) { return mark == Mark::Carved || mark == Mark::Current; }

    // Prefetches the memory of this cell and of the rows above and below it.
    void prefetchAround(CellId cell) const
    {
        const std::size_t above = indexOf(cell) - std::min<std::size_t>(indexOf(cell), m_rowStride);
        const std::size_t below = std::min(indexOf(cell) + m_rowStride, m_doors.size() - 1);
        prefetch(&m_doors[cell]);
        for (const Layer layer : {Layer::Marks, Layer::Ports}) {
            const std::uint8_t* plane = recorder.planes()[layer].data();
            prefetch(plane + above);
            prefetch(plane + indexOf(cell));
            prefetch(plane + below);
        }
    }

    // One of `ports` at random. The mask must not be empty.
    Port randomPort(PortMask ports) { return randomPort(ports, random); }
    static Port randomPort(PortMask ports, Random& source)
    {
        assert(ports != 0);
        if (ports == fourSides) // Gives the same result without the table lookup.
            return source.below(Port{4});
        const PortList& list = portsIn(ports);
        return list.ports[source.below(list.count)];
    }

    // Opens the wall from both sides, and returns what lies beyond it.
    [[gnu::always_inline]] Link carve(CellId cell, Port door)
    {
        const Link link = topology.follow(cell, door);
        assert(isOpen(cell, door) == isOpen(link.cell, link.back));
        if (recorder.isWatched()) {
            recorder.set(Layer::Ports, cell, openPorts(cell) | maskOf(door));
            recorder.set(Layer::Ports, link.cell, openPorts(link.cell) | maskOf(link.back));
        } else {
            PortMask* ports = recorder.unwatchedData(Layer::Ports);
            ports[indexOf(cell)] |= maskOf(door);
            ports[indexOf(link.cell)] |= maskOf(link.back);
        }
        return link;
    }
    // Closes the wall from both sides.
    void build(CellId cell, Port door);

    // Marks a cell as the current one until the next call. noCell clears the mark.
    void focus(CellId cell)
    {
        if (recorder.isWatched())
            moveFocus(cell);
    }

    // Every door once, in random order.
    std::vector<std::uint32_t> shuffledDoors();
    static Wall wallOf(std::uint32_t door)
    {
        return {cellId(door / maxPorts), static_cast<Port>(door % maxPorts)};
    }

    // For generators that work on one rectangle: calls `carveFloor(first cell)` for each floor, and opens
    // one staircase to the next in a step at `line`.
    template <typename Line, typename Function>
    void floorByFloor(Line line, Function carveFloor)
    {
        for (int floor = 0; floor < topology.floors(); ++floor) {
            carveFloor(floor * topology.cellsOnFloor());
            if (floor > 0)
                recorder.step(line, openStairsBelow(floor));
        }
    }

    const Topology& topology;
    const std::uint64_t seed;
    Random random;
    Recorder& recorder;
    Worklist worklist;

private:
    static constexpr PortMask fourSides = 0xf;

    bool isOpen(CellId cell, Port port) const { return (openPorts(cell) & maskOf(port)) != 0; }
    void moveFocus(CellId cell);
    CellId openStairsBelow(int floor);

    Plane<PortMask> m_doors;
    const ParameterValues& m_parameters;
    std::ptrdiff_t m_rowStride; // 0 unless the cells are squares.
    CellId m_focus = noCell;
};

} // namespace gridwright
