#include "core/pathfinders/jump_table.h"

namespace gridwright {

JumpTable::JumpTable(const MazeGraph& graph, const Recorder& recorder)
    : m_size(graph.topology().size()),
      m_hasDiagonals(graph.diagonals() != Diagonals::Never),
      m_moves(graph.cellCount()),
      m_landings(graph.cellCount()),
      m_jumpPointOf(graph.cellCount(), wall)
{
    for (Heading heading = 0; heading < 8; ++heading)
        m_strides[heading] = offsetOf(heading).y * m_size.width + offsetOf(heading).x;
    for (Lane& lane : m_lanes)
        lane.stops = lane.landings = std::vector<std::uint64_t>(graph.cellCount() / 64 + 1);
    const auto forEachFloorCell = [&](auto visit) {
        for (int y = 0; y < m_size.height; ++y) {
            recorder.throwIfCancelled();
            for (int x = 0; x < m_size.width; ++x) {
                if (const CellId cell = cellId(m_size.indexOf({x, y})); graph.maze().isFloor(cell))
                    visit(cell, Point{x, y});
            }
        }
    };
    forEachFloorCell([&](CellId cell, Point) {
        const unsigned exits = graph.exits(cell);
        for (Heading heading = 0; heading < 8; ++heading)
            m_moves[cell] |= static_cast<Headings>((exits >> portOf(heading) & 1U) << heading);
    });
    forEachFloorCell([&](CellId cell, Point point) { mark(cell, point); });
}

JumpTable::JumpPointId JumpTable::addJumpPoint(CellId cell)
{
    m_jumpPointOf[cell] = static_cast<JumpPointId>(m_jumpPoints.size());
    JumpPoint& jumpPoint = m_jumpPoints.emplace_back(JumpPoint{cell, m_size.pointAt(indexOf(cell))});
    const auto bit = [](Heading way) { return 1U << (way % 8); };
    for (Heading heading = 0; heading < 8; ++heading) {
        const unsigned natural =
            bit(heading) | bit(heading + spreadOf(heading)) | bit(heading - spreadOf(heading));
        if (has(cell, heading + 4))
            jumpPoint.waysOn[heading] =
                static_cast<Headings>((natural & m_moves[cell]) | forcedWays(cell, heading));
    }
    return m_jumpPointOf[cell];
}

JumpTable::Jump JumpTable::addJump(JumpPointId from, Heading heading)
{
    const CellId cell = m_jumpPoints[from].cell;
    const auto [steps, hasLanded] = scan(cell, m_jumpPoints[from].point, heading);
    const Jump found{steps, hasLanded ? jumpPointAt(next(cell, heading, steps)) : wall};
    return m_jumpPoints[from].jumps[heading] = found;
}

JumpTable::Scan JumpTable::scan(CellId from, Point point, Heading heading) const
{
    const unsigned spread = spreadOf(heading);
    if (spread == 0)
        return run(point, heading);
    const Point step = offsetOf(heading);
    const auto sees = [&](Heading aside) { return has(from, aside) && run(point, aside % 8).hasLanded; };
    int steps = 0;
    while (has(from, heading)) {
        from = next(from, heading);
        point = point + step;
        ++steps;
        if ((m_landings[from] >> heading & 1U) != 0 || sees(heading + spread) || sees(heading - spread))
            return {steps, true};
    }
    return {steps, false};
}

// A way on is forced unless the cell before can reach the same neighbour more cheaply, or diagonal first.
Headings JumpTable::forcedWays(CellId cell, Heading heading) const
{
    const CellId before = next(cell, heading, -1);
    const auto goes = [&](Heading first, Heading second) {
        return has(before, first) && has(next(before, first % 8), second);
    };
    unsigned forced = 0;
    const auto consider = [&](Heading way, bool isServed) {
        forced |= static_cast<unsigned>(!isServed) << (way % 8);
    };
    for (const unsigned turn : {1U, 7U}) {
        const Heading slight = heading + turn;
        const Heading square = slight + turn;
        if (!m_hasDiagonals) {
            consider(square, spreadOf(heading) != 0 || goes(square, heading));
        } else if (heading % 2 == 0) {
            consider(slight, goes(slight, heading));
            consider(square, has(before, slight));
            consider(square + turn, has(before, square));
        } else {
            consider(square, goes(slight, slight));
            consider(square + turn, has(before, slight));
        }
    }
    return static_cast<Headings>(forced & m_moves[cell]);
}

void JumpTable::mark(CellId cell, Point point)
{
    unsigned landings = 0;
    for (Heading heading = 0; heading < 8; ++heading) {
        if (has(cell, heading + 4) && forcedWays(cell, heading) != 0)
            landings |= 1U << heading;
    }
    m_landings[cell] = static_cast<Headings>(landings);
    for (Heading heading = 0; heading < 8; heading += 2) {
        const std::size_t bit = bitOf(point, heading);
        const auto set = [&](std::vector<std::uint64_t>& words, bool value) {
            words[bit / 64] |= static_cast<std::uint64_t>(value) << (bit % 64);
        };
        const bool lands = (landings >> heading & 1U) != 0;
        set(m_lanes[heading / 2].landings, lands);
        set(m_lanes[heading / 2].stops, lands || !has(cell, heading));
    }
}

std::size_t JumpTable::bitOf(Point point, Heading heading) const
{
    const std::size_t forwards = (heading & 2U) != 0
                                     ? m_size.indexOf(point)
                                     : static_cast<std::size_t>(point.x) * m_size.height + point.y;
    return heading == 2 || heading == 4 ? forwards : m_size.area() - 1 - forwards;
}

// The first step must be possible. The grid's edge is a wall, so a stop always comes.
JumpTable::Scan JumpTable::run(Point from, Heading heading) const
{
    const Lane& lane = m_lanes[heading / 2];
    const std::size_t origin = bitOf(from, heading);
    std::size_t word = (origin + 1) / 64;
    std::uint64_t stops = lane.stops[word] & (~std::uint64_t{0} << ((origin + 1) % 64));
    while (stops == 0)
        stops = lane.stops[++word];
    const auto bit = static_cast<unsigned>(std::countr_zero(stops));
    return {static_cast<int>(word * 64 + bit - origin), (lane.landings[word] >> bit & 1U) != 0};
}

} // namespace gridwright
