#include "core/generators/catalogue.h"
#include "core/graph/row_sets.h"

#include <bitset>

namespace gridwright {
namespace eller {
namespace {

enum class Line : std::uint8_t { Loop, Join, Descend, Finish, Stairs };

class Rows {
public:
    Rows(Carver& carver, std::size_t first)
        : m_carver(carver),
          m_recorder(carver.recorder),
          m_first(first),
          m_width(carver.topology.size().width),
          m_sets(m_width),
          m_room(m_width),
          m_goesDown(m_width),
          m_showsSets(m_recorder.takesNotes() && m_width <= 300) // A join may recolour the whole row.
    {
    }

    void join(double chance, Line line)
    {
        for (int x = 0; m_recorder.isWatched() && x < m_width; ++x)
            m_recorder.setMark(cellAt(x), Mark::Carved);
        const std::span joined =
            columnsWhere(m_room, tossFor(1, chance), [&](int each) { return m_sets.joinWithLeft(each); });
        if (m_recorder.isWatched())
            carveLeft(joined, line);
        else
            carveUnwatched(joined, Direction::Left);
    }

    // The last cell that is left in a set must go down.
    void descend(double chance)
    {
        std::ranges::fill(m_goesDown, 1);
        for (const int x : tossFor(0, 1 - chance))
            m_goesDown[x] = static_cast<int>(!m_sets.leave(x));
        const auto columns = std::views::iota(0, m_width);
        const auto goesDown = [&](int each) { return m_goesDown[each] != 0; };
        const std::span descending = columnsWhere(m_room, columns, goesDown);
        if (m_recorder.isWatched())
            carveDown(descending);
        else
            carveUnwatched(descending, Direction::Down);
        m_first += m_width;
    }

private:
    CellId cellAt(int x) const { return cellId(m_first + x); }

    void carveLeft(std::span<const int> columns, Line line)
    {
        for (const int x : columns) {
            m_carver.carve(cellAt(x), portOf(Direction::Left));
            if (m_showsSets)
                showJoin(x);
            m_carver.focus(cellAt(x));
            m_recorder.step(line, cellAt(x));
        }
    }

    void carveDown(std::span<const int> columns)
    {
        for (const int x : columns) {
            m_carver.focus(m_carver.carve(cellAt(x), portOf(Direction::Down)).cell);
            if (m_showsSets)
                m_recorder.note(Note::Groups, m_first + m_width + x, groupOf(x));
            m_recorder.step(Line::Descend, cellAt(x));
        }
        for (int x = 0; m_showsSets && x < m_width; ++x)
            m_recorder.note(Note::Groups, m_first + x, 0);
    }

    void carveUnwatched(std::span<const int> columns, Direction direction)
    {
        m_recorder.throwIfCancelled();
        PortMask* row = m_recorder.unwatchedData(Layer::Ports) + m_first;
        const int across = offset(direction).x + offset(direction).y * m_width;
        for (const int x : columns)
            row[x] |= maskOf(portOf(direction));
        for (const int x : columns)
            row[x + across] |= maskOf(portOf(opposite(direction)));
    }

    // 0 for a cell that is still in a set of its own.
    std::uint32_t groupOf(int x) const { return m_recorder.planes().word(Note::Groups, m_first + x); }

    // Gives the two sets on either side of the wall left of `x` one group, in a colour that no neighbour has.
    void showJoin(int x)
    {
        std::vector<int> members;
        std::bitset<groupColourCount> taken;
        const auto isMember = [&](int each) {
            return each == x || each == x - 1 ||
                   (groupOf(each) != 0 && (groupOf(each) == groupOf(x) || groupOf(each) == groupOf(x - 1)));
        };
        std::ranges::copy_if(std::views::iota(0, m_width), std::back_inserter(members), isMember);
        for (const int member : members) {
            for (const int beside : {member - 1, member + 1}) {
                if (beside >= 0 && beside < m_width && groupOf(beside) != 0 && !isMember(beside))
                    taken.set(groupOf(beside) % groupColourCount);
            }
        }
        std::uint32_t colour = groupOf(x - 1) != 0 ? groupOf(x - 1) : groupOf(x);
        colour = (colour != 0 ? colour : static_cast<std::uint32_t>(m_first + x)) % groupColourCount;
        while (taken[colour] && !taken.all())
            colour = (colour + 1) % groupColourCount;
        for (const int member : members)
            m_recorder.note(Note::Groups, m_first + member,
                            groupColourCount * static_cast<std::uint32_t>(m_first + x) + colour);
    }

    // A random selection of the columns from `first` on. One random number decides four columns.
    std::span<int> tossFor(int first, double chance)
    {
        const auto odds = static_cast<std::uint64_t>(chance * 0x10000);
        Random random(m_carver.random.next());
        std::uint64_t bits = random.next();
        return columnsWhere(m_room, std::views::iota(first, m_width), [&](int x) {
            bits = x % 4 == 0 ? random.next() : bits >> 16U;
            return (bits & 0xffffU) < odds;
        });
    }

    Carver& m_carver;
    Recorder& m_recorder;
    std::size_t m_first;
    int m_width;
    RowSets m_sets;
    std::vector<int> m_room;
    std::vector<int> m_goesDown;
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
} // namespace eller

Generator ellerGenerator()
{
    Generator generator{
        {.id = "eller",
         .name = phrase("Generator", "Eller"),
         .summary = phrase("Generator", "Needs only one row at a time. Neighbouring sets differ in colour."),
         .pseudocode = {{0, phrase("Generator", "For each row but the last:")},
                        {1, phrase("Generator", "Join some neighbouring sets"),
                         phrase("Generator", "Joined %1 to the set on its left.")},
                        {1, phrase("Generator", "Carve down from every set"),
                         phrase("Generator", "Carved down from %1, to carry its set on.")},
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
        eller::carve};
    generator.needs = Generator::Needs::Rows;
    return generator;
}

} // namespace gridwright
