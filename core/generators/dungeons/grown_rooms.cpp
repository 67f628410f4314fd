#include "core/generators/dungeons/digging.h"
#include "core/generators/dungeons/room_links.h"

namespace gridwright {
namespace grown_rooms {
namespace {

enum class Line : std::uint8_t { Seed, Grow, Buffer, Link, Flood, Dig };

// The cells that rooms may still take, which the pseudocode calls the bank. Picking a random cell and
// removing a cell both take constant time.
class CellPool {
public:
    explicit CellPool(std::size_t cellCount) : m_places(cellCount, absent) {}

    int size() const { return static_cast<int>(m_cells.size()); }
    bool holds(CellId cell) const { return m_places[cell] != absent; }
    CellId draw(Random& random) const { return m_cells[random.below(m_cells.size())]; }

    void add(CellId cell)
    {
        m_places[cell] = static_cast<std::uint32_t>(m_cells.size());
        m_cells.push_back(cell);
    }

    void remove(CellId cell)
    {
        if (!holds(cell))
            return;
        m_places[m_cells.back()] = m_places[cell];
        m_cells[std::exchange(m_places[cell], absent)] = m_cells.back();
        m_cells.pop_back();
    }

private:
    static constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();

    std::vector<CellId> m_cells;
    Plane<std::uint32_t> m_places;
};

class GrownRooms {
public:
    explicit GrownRooms(Carver& carver)
        : m_carver(carver),
          m_recorder(carver.recorder),
          m_isInner(innerCells(carver.topology)),
          m_pool(m_isInner.size()),
          m_roomOf(m_isInner.size()),
          m_stamps(m_isInner.size())
    {
    }

    void growRooms()
    {
        // A vacant ring inside the rim lets corridors get round any room.
        const auto isInner = [&](CellId cell) { return static_cast<bool>(m_isInner[indexOf(cell)]); };
        for (const CellId cell : m_carver.topology.cells()) {
            m_recorder.throwIfCancelled();
            const auto isRoomy = [&](Port door) { return isInner(m_carver.beyond(cell, door)); };
            if (isInner(cell) && std::ranges::all_of(portsIn(m_carver.doors(cell)), isRoomy))
                m_pool.add(cell);
        }
        auto wanted = static_cast<int>(m_carver.share("coverage") * static_cast<double>(m_isInner.size()));
        for (int left = m_carver.whole("rooms"); left > 0 && m_pool.size() > 0; --left) {
            // Where few rooms will fit, each must be larger.
            const int usual = std::max(9, wanted / std::min(left, 1 + m_pool.size() / 70));
            const std::vector<CellId> room =
                grow(m_carver.random.between(usual - usual / 3, usual + usual / 3));
            wanted -= static_cast<int>(room.size());
            surround(room);
        }
    }

    void joinRooms()
    {
        std::vector<Vector2> centres;
        centres.reserve(m_seeds.size());
        for (const CellId seed : m_seeds)
            centres.push_back(m_carver.topology.tiling().centreOf(m_carver.topology.pointOf(seed)));
        RoomLinks links =
            m_carver.whole("links") == 0 ? linksInOrder(centres.size()) : spanningLinks(centres);
        addLoops(links, centres, m_carver.whole("loops"), m_carver.random);
        for (std::size_t slot = 0; const auto& [from, to] : links) {
            for (const std::size_t room : {from, to})
                m_recorder.note(Note::Links, slot++, static_cast<std::uint32_t>(m_seeds[room]) + 1);
            m_recorder.step(Line::Link, m_seeds[from]);
            // Only a room that has grown right round another can leave no way past.
            if (!join(m_seeds[from], m_seeds[to], false))
                join(m_seeds[from], m_seeds[to], true);
        }
    }

private:
    std::vector<CellId> grow(int size)
    {
        m_seeds.push_back(m_pool.draw(m_carver.random));
        const auto room = static_cast<std::uint16_t>(m_seeds.size());
        std::vector<CellId> cells;
        // A cell is listed once for each neighbour in the room, which favours compact shapes.
        for (std::vector edge{m_seeds.back()}; !edge.empty() && std::ssize(cells) < size;) {
            const CellId cell = m_carver.random.take(edge);
            if (!m_pool.holds(cell))
                continue;
            m_pool.remove(cell);
            m_roomOf[cell] = room;
            cells.push_back(cell);
            dig(m_carver, cell, room);
            for (const Port door : portsIn(m_carver.doors(cell)))
                edge.push_back(m_carver.beyond(cell, door));
            m_recorder.step(cells.size() == 1 ? Line::Seed : Line::Grow, cell);
        }
        return cells;
    }

    void surround(std::vector<CellId> ring)
    {
        ++m_stamp;
        for (int width = m_carver.whole("buffer"); width > 0; --width) {
            for (const CellId cell : std::exchange(ring, {})) {
                m_recorder.throwIfCancelled();
                for (const CellId next : cellsTouching(m_carver, cell)) {
                    if (m_roomOf[next] == 0 && std::exchange(m_stamps[next], m_stamp) != m_stamp) {
                        m_pool.remove(next);
                        m_recorder.show(next, Mark::Scanned);
                        ring.push_back(next);
                    }
                }
            }
        }
        m_recorder.step(Line::Buffer, m_seeds.back());
    }

    bool join(CellId from, CellId to, bool mayCrossRooms)
    {
        ++m_stamp;
        m_stamps[from] = m_stamp;
        std::vector<std::pair<CellId, Mark>> flooded{{from, m_recorder.mark(from)}};
        CellId arrival = noCell;
        for (std::size_t head = 0; head < flooded.size() && arrival == noCell; ++head) {
            const CellId cell = flooded[head].first;
            for (const Port door : portsIn(m_carver.doors(cell))) {
                const auto [next, back] = m_carver.topology.follow(cell, door);
                const std::uint16_t room = m_roomOf[next];
                const bool isAllowed =
                    room == 0 || room == m_roomOf[from] || room == m_roomOf[to] || mayCrossRooms;
                if (!isAllowed || !m_isInner[indexOf(next)] ||
                    std::exchange(m_stamps[next], m_stamp) == m_stamp)
                    continue;
                flooded.emplace_back(next, m_recorder.mark(next));
                m_recorder.setParent(next, back);
                m_recorder.show(next, Mark::Visited);
                arrival = room == m_roomOf[to] ? next : arrival;
            }
            m_recorder.step(Line::Flood, cell);
        }
        for (CellId cell = arrival; cell != noCell && m_roomOf[cell] != m_roomOf[from];) {
            dig(m_carver, cell);
            m_recorder.show(cell, Mark::Route);
            m_recorder.step(Line::Dig,
                            std::exchange(cell, m_carver.beyond(cell, m_recorder.planes().parentPort(cell))));
        }
        drain(flooded);
        return arrival != noCell;
    }

    // In pieces, since one step must fit a frame.
    void drain(const std::vector<std::pair<CellId, Mark>>& flooded)
    {
        constexpr std::size_t cellsInStep = 20'000;
        for (std::size_t left = flooded.size(); const auto& [cell, before] : flooded) {
            m_recorder.clear(cell);
            m_recorder.show(cell, m_carver.isFloor(cell) ? Mark::Carved : before);
            if (--left % cellsInStep == 0)
                m_recorder.step(Line::Dig, flooded.front().first);
        }
    }

    Carver& m_carver;
    Recorder& m_recorder;
    std::vector<bool> m_isInner;
    CellPool m_pool;
    Plane<std::uint16_t> m_roomOf; // From 1.
    Plane<std::uint16_t> m_stamps; // Which flood has been here last.
    std::uint16_t m_stamp = 0;
    std::vector<CellId> m_seeds;
};

} // namespace
} // namespace grown_rooms

Generator grownRoomsGenerator()
{
    return dungeonGenerator(
        {.id = "grown-rooms",
         .name = phrase("Generator", "Grown rooms"),
         .summary = phrase("Generator", "Organic rooms grow cell by cell, and floods find the corridors."),
         .pseudocode = {{0, phrase("Generator", "Seed each room from the bank"),
                         phrase("Generator", "Drew %1 from the bank of free cells, to start a room.")},
                        {1, phrase("Generator", "Add free neighbours at random"),
                         phrase("Generator", "Grew the room into %1.")},
                        {1, phrase("Generator", "Take its buffer from the bank"),
                         phrase("Generator", "Closed the cells round the room at %1 to other rooms.")},
                        {0, phrase("Generator", "For each link between rooms:"),
                         phrase("Generator", "Linked the room at %1 to another.")},
                        {1, phrase("Generator", "Flood, avoiding other rooms"),
                         phrase("Generator", "Spread the flood from %1."), true},
                        {1, phrase("Generator", "Dig along the pointers back"),
                         phrase("Generator", "Dug the corridor back to %1.")}},
         .legend = {{Mark::Scanned, phrase("Generator", "Buffer zone")},
                    {Mark::Visited, phrase("Generator", "Flooded; points back")},
                    {Mark::Route, phrase("Generator", "New corridor")}},
         .parameters =
             {Parameter::whole("rooms", phrase("Generator", "Rooms"),
                               phrase("Generator", "How many rooms to grow, if they fit."), 1, 1000, 12),
              Parameter::share("coverage", phrase("Generator", "Coverage"),
                               phrase("Generator", "The share of the grid that the rooms aim to fill."), 0.3),
              Parameter::whole("buffer", phrase("Generator", "Buffer"),
                               phrase("Generator", "The least width of rock between two rooms."), 1, 50, 2),
              Parameter::choice("links", phrase("Generator", "Links"),
                                phrase("Generator", "Which rooms are joined."),
                                {{"order", phrase("Generator", "Each to the next")},
                                 {"tree", phrase("Generator", "Spanning tree")}}),
              Parameter::whole("loops", phrase("Generator", "Extra loops"),
                               phrase("Generator", "How many more links to add."), 0, 1000, 0)}},
        [](Carver& carver) {
            grown_rooms::GrownRooms rooms(carver);
            rooms.growRooms();
            rooms.joinRooms();
        },
        Generator::Needs::OneFloor);
}

} // namespace gridwright
