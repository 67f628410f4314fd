#include "core/checker/board/level_map.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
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

std::vector<Point> LevelMap::pointsOf(const Bitboard& squares) const
{
    std::vector<Point> points;
    squares.forEach([&](Spot spot) { points.push_back(layout.pointOf(spot)); });
    return points;
}

} // namespace gridwright::checker::ENGINE
