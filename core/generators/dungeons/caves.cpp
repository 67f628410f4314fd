#include "core/generators/dungeons/digging.h"
#include "core/generators/islands.h"

namespace gridwright {
namespace caves {
namespace {

enum class Line : std::uint8_t { Scatter, Smooth, Widen, Connect };

class Caves {
public:
    explicit Caves(Carver& carver) : m_carver(carver), m_isInner(innerCells(carver.topology)) {}

    void scatter()
    {
        const double rock = m_carver.share("rock");
        rewrite(Line::Scatter, [&](CellId) { return !m_carver.random.chance(rock); });
    }

    // Each cell becomes what most of its neighbourhood was.
    void smooth()
    {
        for (int pass = m_carver.whole("smoothing"); pass > 0; --pass)
            vote(Line::Smooth, [](int floor, int all) { return 2 * floor > all; });
    }

    // On a small map the rim can smooth nearly everything away.
    void widen()
    {
        const auto inner = static_cast<double>(std::ranges::count(m_isInner, true));
        if (m_carver.floorCount() == 0) {
            const CellId middle = m_carver.topology.cellAt(
                m_carver.topology.tiling().pointUnder(m_carver.topology.tiling().extent() * 0.5));
            dig(m_carver, middle);
            m_carver.recorder.step(Line::Widen, middle);
        }
        while (static_cast<double>(m_carver.floorCount()) < 0.75 * (1 - m_carver.share("rock")) * inner)
            vote(Line::Widen, [](int floor, int /*all*/) { return floor > 0; });
    }

    void connect()
    {
        const auto isFloor = [&](CellId cell) { return m_carver.isFloor(cell); };
        const auto canDig = [&](CellId cell) { return static_cast<bool>(m_isInner[indexOf(cell)]); };
        for (const std::vector<CellId>& tunnel :
             bridgesBetweenIslands(m_carver.topology, isFloor, canDig, m_carver.recorder)) {
            for (const CellId cell : tunnel) {
                dig(m_carver, cell);
                m_carver.recorder.step(Line::Connect, cell);
            }
        }
    }

private:
    // A step for each row.
    template <typename Predicate>
    void rewrite(Line line, Predicate becomesFloor)
    {
        const Topology& topology = m_carver.topology;
        for (int y = 0; y < topology.rowCount(); ++y) {
            m_carver.recorder.throwIfCancelled();
            const std::size_t first = indexOf(topology.cellAt({0, y}));
            for (std::size_t index = first, end = first + topology.rowLength(y); index < end; ++index) {
                if (m_isInner[index] && becomesFloor(cellId(index)))
                    dig(m_carver, cellId(index));
                else
                    fillIn(m_carver, cellId(index));
            }
            m_carver.recorder.step(line, cellId(first));
        }
    }

    template <typename Rule>
    void vote(Line line, Rule rule)
    {
        const Plane<Tile> before(m_carver.recorder.planes()[Layer::Tiles]);
        rewrite(line, [&](CellId cell) {
            std::vector<CellId> voters = cellsTouching(m_carver, cell);
            voters.push_back(cell);
            const auto floor =
                std::ranges::count_if(voters, [&](CellId voter) { return before[voter] == Tile::Floor; });
            return rule(static_cast<int>(floor), static_cast<int>(voters.size()));
        });
    }

    Carver& m_carver;
    std::vector<bool> m_isInner;
};

} // namespace
} // namespace caves

Generator cavesGenerator()
{
    return dungeonGenerator(
        {.id = "caves",
         .name = phrase("Generator", "Caves"),
         .summary = phrase("Generator", "A cellular automaton smooths random noise into natural caverns."),
         .pseudocode = {{0, phrase("Generator", "Scatter floor at random"),
                         phrase("Generator", "Scattered floor along the row of %1.")},
                        {0, phrase("Generator", "Make each cell like most around it"),
                         phrase("Generator", "Smoothed the row of %1.")},
                        {0, phrase("Generator", "Widen the caves if little is left"),
                         phrase("Generator", "Widened the caves in the row of %1.")},
                        {0, phrase("Generator", "Tunnel between the caves"),
                         phrase("Generator", "Dug a tunnel through %1.")}},
         .parameters = {Parameter::share("rock", phrase("Generator", "Rock"),
                                         phrase("Generator", "The share of cells that start solid."), 0.47),
                        Parameter::whole("smoothing", phrase("Generator", "Smoothing"),
                                         phrase("Generator", "How many generations the automaton runs."), 0,
                                         50, 4)}},
        [](Carver& carver) {
            caves::Caves caves(carver);
            caves.scatter();
            caves.smooth();
            caves.widen();
            caves.connect();
        },
        Generator::Needs::OneFloor);
}

} // namespace gridwright
