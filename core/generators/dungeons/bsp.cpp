#include "core/generators/dungeons/digging.h"

namespace gridwright {
namespace bsp {
namespace {

enum class Line : std::uint8_t { Split, Room, Join };

// An area includes its wall at the top and the left, and relies on its neighbours for the others.
class Partition {
public:
    explicit Partition(Carver& carver)
        : m_carver(carver), m_least(carver.whole("leaf-size")), m_width(carver.whole("corridor-width"))
    {
    }

    // Appends the middles of the area's rooms, which are all connected.
    void build(const Rectangle& area)
    {
        const auto [width, height] = area.size;
        if (std::max(width, height) < 2 * m_least) {
            digRoom(area);
            return;
        }
        const bool isUpright = width >= height;
        const int span = isUpright ? width : height;
        // Cuts keep to the middle half, which also bounds the depth.
        const int margin = std::max(m_least, span / 4);
        const int cut = m_carver.random.between(margin, span - margin);
        const Point second = isUpright ? Point{cut, 0} : Point{0, cut};
        for (int step = 1; step < (isUpright ? height : width); ++step)
            m_carver.recorder.show(
                cellAt(area.origin + second + (isUpright ? Point{0, step} : Point{step, 0})), Mark::Scanned);
        m_carver.worklist.push(cellAt(area.origin + second));
        m_carver.recorder.step(Line::Split, cellAt(area.origin + second));

        const auto first = std::ssize(m_middles);
        build({area.origin, isUpright ? Size{cut, height} : Size{width, cut}});
        const auto between = std::ssize(m_middles);
        m_carver.worklist.popNewest();
        build({area.origin + second, {width - second.x, height - second.y}});

        const Point door = area.origin + (isUpright ? Point{cut, m_carver.random.below(height)}
                                                    : Point{m_carver.random.below(width), cut});
        const auto nearest = [&](auto from, auto to, Point place) {
            return *std::ranges::min_element(from, to, {},
                                             [&](Point middle) { return manhattanDistance(middle, place); });
        };
        const Point from = nearest(m_middles.begin() + first, m_middles.begin() + between, door);
        digCorridor(from, nearest(m_middles.begin() + between, m_middles.end(), from));
    }

private:
    CellId cellAt(Point point) const { return m_carver.topology.cellAt(point); }

    void digRoom(const Rectangle& area)
    {
        Random& random = m_carver.random;
        const auto sideWithin = [&](int span) { return random.between((span + 2) / 2, span - 1); };
        const Size size{sideWithin(area.size.width), sideWithin(area.size.height)};
        const Rectangle room{area.origin + Point{random.between(1, area.size.width - size.width),
                                                 random.between(1, area.size.height - size.height)},
                             size};
        m_middles.push_back(room.centre());
        dig(m_carver, room, static_cast<std::uint32_t>(m_middles.size()));
        m_carver.recorder.step(Line::Room, cellAt(room.centre()));
    }

    void digCorridor(Point at, Point to)
    {
        const Size size = m_carver.topology.size();
        for (const bool isAcrossFirst = m_carver.random.chance(0.5); at != to;) {
            if (at.x != to.x && (isAcrossFirst || at.y == to.y))
                at.x += to.x > at.x ? 1 : -1;
            else
                at.y += to.y > at.y ? 1 : -1;
            dig(m_carver,
                {at, {std::min(m_width, size.width - 1 - at.x), std::min(m_width, size.height - 1 - at.y)}});
            m_carver.recorder.step(Line::Join, cellAt(at));
        }
    }

    Carver& m_carver;
    int m_least;
    int m_width;
    std::vector<Point> m_middles;
};

} // namespace
} // namespace bsp

Generator bspGenerator()
{
    return dungeonGenerator(
        {.id = "bsp",
         .name = phrase("Generator", "Binary space partition"),
         .summary = phrase("Generator", "Halves the map again and again, with a room in each piece."),
         .pseudocode = {{0, phrase("Generator", "Split a large area, and do each half"),
                         phrase("Generator", "Split an area along the line from %1.")},
                        {0, phrase("Generator", "Dig a room in a small one"),
                         phrase("Generator", "Placed a room round %1.")},
                        {0, phrase("Generator", "Join the halves by a corridor"),
                         phrase("Generator", "Dug the corridor on to %1.")}},
         .legend = {{Mark::Scanned, phrase("Generator", "A split")}},
         .worklist = WorklistKind::Stack,
         .parameters = {Parameter::whole("leaf-size", phrase("Generator", "Piece size"),
                                         phrase("Generator", "No split leaves a piece narrower than this."),
                                         4, 200, 8),
                        Parameter::whole("corridor-width", phrase("Generator", "Corridor width"),
                                         phrase("Generator", "The width of a corridor, in cells."), 1, 20,
                                         1)}},
        [](Carver& carver) {
            const Size size = carver.topology.size();
            bsp::Partition(carver).build({{0, 0}, {size.width - 1, size.height - 1}});
        },
        Generator::Needs::Rectangle);
}

} // namespace gridwright
