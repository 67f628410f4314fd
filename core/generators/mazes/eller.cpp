#include "core/generators/catalogue.h"
#include "core/graph/row_sets.h"

namespace gridwright {
namespace {

enum class Line : std::uint8_t { Loop, Join, Descend, Keep, Finish, Stairs };

// A row is tossed for, decided and carved in three loops. In one, each would wait for the others.
class Rows {
public:
    Rows(Carver& carver, std::size_t first)
        : m_carver(carver),
          m_recorder(carver.recorder),
          m_first(first),
          m_width(carver.topology.size().width),
          m_sets(m_width),
          m_choices(m_width),
          m_showsSets(m_recorder.takesNotes() && m_width <= 300) // A join may recolour the whole row.
    {
    }

    void join(double chance, Line line)
    {
        toss(chance);
        for (int x = 1; x < m_width; ++x) {
            m_choices[x] &= static_cast<int>(!m_sets.isWithLeft(x));
            m_sets.joinWithLeftIf(m_choices[x] != 0, x);
        }
        m_recorder.show(cellAt(0), Mark::Carved);
        for (int x = 1; x < m_width; ++x) {
            const bool joins = m_choices[x] != 0;
            m_carver.carveIf(joins, cellAt(x), portOf(Direction::Left));
            if (m_showsSets && joins)
                recolour(colourOf(x), colourOf(x - 1));
            m_carver.focus(cellAt(x));
            m_recorder.step(joins ? line : Line::Keep, cellAt(x));
        }
    }

    // The last cell that is left in a set must go down.
    void descend(double chance)
    {
        toss(chance);
        for (int x = 0; x < m_width; ++x) {
            m_choices[x] |= static_cast<int>(m_sets.isAlone(x));
            m_sets.leaveIf(m_choices[x] == 0, x);
        }
        for (int x = 0; x < m_width; ++x) {
            const bool descends = m_choices[x] != 0;
            m_carver.carveIf(descends, cellAt(x), portOf(Direction::Down));
            if (m_showsSets) {
                m_recorder.note(Note::Groups, m_first + m_width + x, descends ? colourOf(x) : 0);
                m_recorder.note(Note::Groups, m_first + x, 0);
            }
            m_carver.focus(cellAt(x));
            m_recorder.step(descends ? Line::Descend : Line::Keep, cellAt(x));
        }
        m_first += m_width;
    }

private:
    CellId cellAt(int x) const { return cellId(m_first + x); }

    std::uint32_t colourOf(int x) const
    {
        const std::uint32_t inherited = m_recorder.planes().word(Note::Groups, m_first + x);
        return inherited != 0 ? inherited : static_cast<std::uint32_t>(m_first + x + 1);
    }

    void recolour(std::uint32_t from, std::uint32_t to)
    {
        for (int x = 0; x < m_width; ++x) {
            if (colourOf(x) == from || colourOf(x) == to)
                m_recorder.note(Note::Groups, m_first + x, to);
        }
    }

    void toss(double chance)
    {
        for (int& choice : m_choices)
            choice = static_cast<int>(m_carver.random.chance(chance));
    }

    Carver& m_carver;
    Recorder& m_recorder;
    std::size_t m_first;
    int m_width;
    RowSets m_sets;
    std::vector<int> m_choices;
    bool m_showsSets;
};

void carve(Carver& carver)
{
    carver.floorByFloor(Line::Stairs, [&](std::size_t first) {
        Rows rows(carver, first);
        for (int y = 1; y < carver.topology.size().height; ++y) {
            rows.join(carver.share("join"), Line::Join);
            rows.descend(carver.share("descend"));
        }
        rows.join(1, Line::Finish);
    });
}

} // namespace

Generator ellerGenerator()
{
    Generator generator{
        {.id = "eller",
         .name = phrase("Generator", "Eller"),
         .summary = phrase("Generator", "Needs only one row at a time. Cells of one colour are connected."),
         .pseudocode = {{0, phrase("Generator", "For each row but the last:")},
                        {1, phrase("Generator", "Join some neighbouring sets"),
                         phrase("Generator", "Joined %1 to the set on its left.")},
                        {1, phrase("Generator", "Carve down from every set"),
                         phrase("Generator", "Carved down from %1, to carry its set on.")},
                        {1, phrase("Generator", "Keep the other walls"),
                         phrase("Generator", "Kept a wall of %1."), true},
                        {0, phrase("Generator", "Join all sets in the last row"),
                         phrase("Generator", "Joined %1 to the set on its left.")},
                        {0, phrase("Generator", "Join any floors by stairs"),
                         phrase("Generator", "Built stairs up from %1.")}},
         .legend = carvingLegend({{Mark::Current, phrase("Generator", "Current cell")}}),
         .parameters = {Parameter::share(
                            "join", phrase("Generator", "Join"),
                            phrase("Generator", "The chance of joining two sets that meet in a row."), 0.55),
                        Parameter::share(
                            "descend", phrase("Generator", "Descend"),
                            phrase("Generator", "The chance of carving down from a cell that need not."),
                            0.45)}},
        carve};
    generator.needs = Generator::Needs::Rows;
    return generator;
}

} // namespace gridwright
