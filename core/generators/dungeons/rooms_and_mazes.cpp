#include "core/base/grid.h"
#include "core/generators/dungeons/digging.h"
#include "core/graph/disjoint_sets.h"

namespace gridwright {
namespace rooms_and_mazes {
namespace {

enum class Line : std::uint8_t { Place, Wind, Connect, Prune };

// Rooms and corridors keep to odd coordinates, which leaves one tile of wall between any two.
class RoomsAndMazes {
public:
    explicit RoomsAndMazes(Carver& carver)
        : m_carver(carver),
          m_size(carver.topology.size()),
          m_nodes{(m_size.width - 1) / 2, (m_size.height - 1) / 2},
          m_regions(m_nodes)
    {
    }

    void placeRooms()
    {
        Random& random = m_carver.random;
        const int most = (m_carver.whole("room-size") + 1) / 2;
        // On a small map the first room may be all that fits, so it is not of the smallest size.
        const auto sideWithin = [&](int span) {
            return std::min(random.between(m_regionCount == 0 ? std::min(3, most) : 2, most),
                            std::max(3, 2 * span / 3));
        };
        auto wanted =
            static_cast<std::int64_t>(m_carver.share("coverage") * static_cast<double>(m_size.area()));
        for (std::size_t tries = 20 + m_nodes.area(); tries > 0 && (wanted > 0 || m_regionCount == 0);
             --tries) {
            m_carver.recorder.throwIfCancelled();
            const Size size{sideWithin(m_nodes.width), sideWithin(m_nodes.height)};
            const Point corner{random.between(0, m_nodes.width - size.width),
                               random.between(0, m_nodes.height - size.height)};
            if (std::ranges::any_of(pointsOf(size),
                                    [&](Point step) { return m_regions[corner + step] != 0; }))
                continue;
            ++m_regionCount;
            for (const Point step : pointsOf(size))
                m_regions[corner + step] = m_regionCount;
            const Rectangle room{tileOf(corner), {2 * size.width - 1, 2 * size.height - 1}};
            dig(m_carver, room, m_regionCount);
            wanted -= static_cast<std::int64_t>(room.size.area());
            m_carver.recorder.step(Line::Place, cellAt(room.centre()));
        }
    }

    void windMazes()
    {
        for (const Point origin : pointsOf(m_nodes)) {
            if (m_regions[origin] != 0)
                continue;
            m_regions[origin] = ++m_regionCount;
            digAndStep(tileOf(origin), Line::Wind);
            for (std::vector stack{origin}; !stack.empty();) {
                const Point node = stack.back();
                unsigned ways = 0;
                for (const Direction way : allDirections)
                    ways |=
                        m_nodes.contains(node + way) && m_regions[node + way] == 0 ? maskOf(portOf(way)) : 0U;
                if (ways == 0) {
                    stack.pop_back();
                    continue;
                }
                const Direction way = allDirections[m_carver.randomPort(static_cast<PortMask>(ways))];
                m_regions[stack.emplace_back(node + way)] = m_regionCount;
                dig(m_carver, cellAt(tileOf(node) + way));
                digAndStep(tileOf(node + way), Line::Wind);
            }
        }
    }

    void connect()
    {
        std::vector<std::pair<Point, Direction>> doors;
        for (const Point node : pointsOf(m_nodes)) {
            for (const Direction way : {Direction::Right, Direction::Down}) {
                if (m_nodes.contains(node + way) && m_regions[node] != m_regions[node + way])
                    doors.emplace_back(node, way);
            }
        }
        DisjointSets joined(m_regionCount + 1);
        const double extra = m_carver.share("extra-doors");
        while (!doors.empty()) {
            const auto [node, way] = m_carver.random.take(doors);
            if (joined.join(m_regions[node], m_regions[node + way]) || m_carver.random.chance(extra))
                digAndStep(tileOf(node) + way, Line::Connect);
        }
    }

    void prune()
    {
        const double kept = m_carver.share("dead-ends");
        for (const Point node : pointsOf(m_nodes)) {
            m_carver.recorder.throwIfCancelled();
            CellId cell = cellAt(tileOf(node));
            if (onlyNeighbourOf(cell) == noCell || m_carver.random.chance(kept))
                continue;
            for (CellId next = noCell; (next = onlyNeighbourOf(cell)) != noCell; cell = next) {
                fillIn(m_carver, cell);
                m_carver.recorder.step(Line::Prune, cell);
            }
        }
    }

private:
    static Point tileOf(Point node) { return {2 * node.x + 1, 2 * node.y + 1}; }
    CellId cellAt(Point tile) const { return cellId(m_size.indexOf(tile)); }

    void digAndStep(Point tile, Line line)
    {
        dig(m_carver, cellAt(tile));
        m_carver.recorder.step(line, cellAt(tile));
    }

    // noCell unless the cell is a dead end.
    CellId onlyNeighbourOf(CellId cell) const
    {
        unsigned ways = 0;
        for (const Port door : portsIn(m_carver.doors(cell)))
            ways |= m_carver.isFloor(m_carver.beyond(cell, door)) ? maskOf(door) : 0U;
        return m_carver.isFloor(cell) && portsIn(ways).count == 1
                   ? m_carver.beyond(cell, portsIn(ways).ports[0])
                   : noCell;
    }

    Carver& m_carver;
    Size m_size;
    Size m_nodes;
    Grid<std::uint32_t> m_regions;
    std::uint32_t m_regionCount = 0;
};

} // namespace
} // namespace rooms_and_mazes

Generator roomsAndMazesGenerator()
{
    return dungeonGenerator(
        {.id = "rooms-and-mazes",
         .name = phrase("Generator", "Rooms and mazes"),
         .summary = phrase("Generator", "Rectangular rooms, joined by what is left of a maze between them."),
         .pseudocode = {{0, phrase("Generator", "Place rooms that do not overlap"),
                         phrase("Generator", "Placed a room round %1.")},
                        {0, phrase("Generator", "Fill the rest with mazes"),
                         phrase("Generator", "Carved the maze on to %1.")},
                        {0, phrase("Generator", "Open doors until all is joined"),
                         phrase("Generator", "Opened a door at %1.")},
                        {0, phrase("Generator", "Fill dead ends in"),
                         phrase("Generator", "Filled in the dead end at %1.")}},
         .parameters = {Parameter::share(
                            "coverage", phrase("Generator", "Coverage"),
                            phrase("Generator", "The share of the grid that the rooms aim to fill."), 0.35),
                        Parameter::whole("room-size", phrase("Generator", "Room size"),
                                         phrase("Generator", "The longest side of a room."), 3, 200, 11),
                        Parameter::share("extra-doors", phrase("Generator", "Extra doors"),
                                         phrase("Generator", "The chance of each door that is not needed."),
                                         0.04),
                        Parameter::share("dead-ends", phrase("Generator", "Dead ends"),
                                         phrase("Generator", "The share of dead ends to keep."), 0)}},
        [](Carver& carver) {
            rooms_and_mazes::RoomsAndMazes dungeon(carver);
            dungeon.placeRooms();
            dungeon.windMazes();
            dungeon.connect();
            dungeon.prune();
        },
        Generator::Needs::Rectangle);
}

} // namespace gridwright
