#include "core/sokoban/floor_map.h"

#include <algorithm>
#include <cassert>

namespace gridwright {

FloorMap::FloorMap(const Board& board)
    : m_stride(board.size().width + 1),
      m_steps{-m_stride, 1, m_stride, -1},
      m_marks(Size{m_stride, board.size().height + 2}.area() + 1, blocked),
      m_distances(m_marks.size()),
      m_queue(m_marks.size())
{
    for (const Point point : pointsWhere(board.size(), [&](Point p) { return !board[p].wall; }))
        unblock(placeOf(point));
}

std::vector<Place> FloorMap::placesOf(const std::vector<Point>& points) const
{
    std::vector<Place> places(points.size());
    std::ranges::transform(points, places.begin(), [this](Point point) { return placeOf(point); });
    return places;
}

void FloorMap::walkFrom(Place start, Place target)
{
    assert(start > 0 && start < placeCount() && target >= 0 && target < placeCount());
    if (++m_walk == blocked) {
        std::ranges::replace_if(m_marks, [](Mark mark) { return mark != blocked; }, 0);
        m_walk = 1;
    }
    const Mark walk = m_walk;
    const std::array steps = m_steps;
    m_marks[start] = walk;
    m_distances[start] = 0;
    m_queue[0] = start;
    std::size_t count = 1;
    for (std::size_t next = 0; next < count && m_marks[target] != walk; ++next) {
        const Place from = m_queue[next];
        const int distance = m_distances[from] + 1;
        for (const int step : steps) {
            if (const Place to = from + step; m_marks[to] < walk) {
                m_marks[to] = walk;
                m_distances[to] = distance;
                m_queue[count++] = to;
            }
        }
    }
    m_reachedCount = count;
}

std::vector<Direction> FloorMap::wayTo(Place place) const
{
    assert(isReached(place));
    std::vector<Direction> way(stepsTo(place));
    for (Direction& last : std::views::reverse(way)) {
        last = *std::ranges::find_if(allDirections, [&](Direction direction) {
            const Place before = place - step(direction);
            return isReached(before) && stepsTo(before) == stepsTo(place) - 1;
        });
        place -= step(last);
    }
    return way;
}

} // namespace gridwright
