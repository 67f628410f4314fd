#include "core/checker/board/level_map.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

// For each pattern of the eight squares around a square, one bit each clockwise from the top: whether its
// open sides are connected.
constexpr std::array<bool, 256> joinedRings = [] {
    std::array<bool, 256> joined{};
    for (unsigned ring = 0; ring < 256; ++ring) {
        int arcs = 0;
        for (unsigned side = 0; side < 8; side += 2) {
            const auto isOpen = [&](unsigned step) { return (ring >> ((side + step) % 8) & 1U) != 0; };
            arcs += isOpen(0) && !(isOpen(1) && isOpen(2)) ? 1 : 0;
        }
        joined[ring] = arcs <= 1;
    }
    return joined;
}();

} // namespace

LevelMap::LevelMap(const Layout& levelLayout)
    : layout(levelLayout), m_offsets{{-levelLayout.stride(), 1, levelLayout.stride(), -1}}
{
    const Board& board = layout.board();
    for (const Point point : pointsWhere(board.size(), [&](Point p) { return layout.holds(p); })) {
        const Spot spot = layout.spotOf(point);
        floor.add(spot);
        if (board[point].goal)
            goals.add(spot);
        if (board[point].box)
            start.boxes.add(spot);
        if (board[point].player)
            start.player = spot;
    }
    // checkLevel() has already rejected illegal levels, and those with a box or a goal walled off.
    assert(start.boxes.count() == goals.count());
    assert(floor.has(start.player) && !start.boxes.has(start.player));
    assert(!floor.has(0));
}

int LevelMap::countRegions(const Bitboard& open) const
{
    int count = 0;
    forEachRegion(open, [&](const Bitboard&) { ++count; });
    return count;
}

bool LevelMap::isEasyToPass(Spot spot, const Bitboard& open) const
{
    const Spot above = next(spot, Direction::Up);
    const Spot below = next(spot, Direction::Down);
    unsigned ring = 0;
    for (const Spot square : {above - 1, spot - 1, below - 1, below, below + 1, spot + 1, above + 1, above})
        ring = ring << 1U | (open.has(square) ? 1U : 0U);
    return joinedRings[ring];
}

Bitboard LevelMap::movable(const Bitboard& boxes, const Bitboard& region, const Bitboard& landings,
                           Direction direction, Way way) const
{
    if (way == Way::Forward)
        return boxes & shifted(region, direction) & before(landings - boxes, direction);
    return boxes & before(region & landings & before(region, direction), direction);
}

std::vector<Point> LevelMap::pointsOf(const Bitboard& squares) const
{
    std::vector<Point> points;
    squares.forEach([&](Spot spot) { points.push_back(layout.pointOf(spot)); });
    return points;
}

} // namespace gridwright::checker::ENGINE
