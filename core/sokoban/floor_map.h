#pragma once

#include "core/sokoban/board.h"

#include <cstdint>
#include <limits>
#include <span>

namespace gridwright {

// A square of a FloorMap. Place 0 is never floor, so it can stand for "none".
using Place = int;

// A flat map of free and blocked squares, for running many breadth-first walks quickly.
class FloorMap {
public:
    // At first only walls and the board's edge are blocked.
    explicit FloorMap(const Board& board);

    int placeCount() const { return static_cast<int>(m_marks.size()); }
    Place placeOf(Point point) const { return (point.y + 1) * m_stride + point.x + 1; }
    Point pointOf(Place place) const { return {place % m_stride - 1, place / m_stride - 1}; }
    std::vector<Place> placesOf(const std::vector<Point>& points) const;
    int step(Direction direction) const { return m_steps[static_cast<std::size_t>(direction)]; }

    bool isFree(Place place) const { return m_marks[place] != blocked; }
    void block(Place place) { m_marks[place] = blocked; }
    void unblock(Place place) { m_marks[place] = 0; }
    void shift(Place from, Place to)
    {
        unblock(from);
        block(to);
    }

    // Searches breadth-first from `start`. It stops early if it reaches `target`.
    void walkFrom(Place start, Place target = 0);

    // The results of the last walk. They are valid for squares that have not been blocked since.
    bool isReached(Place place) const { return m_marks[place] == m_walk; }
    int stepsTo(Place place) const { return m_distances[place]; }
    std::span<const Place> reached() const { return std::span(m_queue).first(m_reachedCount); }
    std::vector<Direction> wayTo(Place place) const;

private:
    using Mark = std::uint32_t;
    static constexpr Mark blocked = std::numeric_limits<Mark>::max();

    int m_stride;
    std::array<int, 4> m_steps;
    std::vector<Mark> m_marks; // The number of the last walk to reach each place, so no clearing is needed.
    std::vector<int> m_distances;
    std::vector<Place> m_queue;
    std::size_t m_reachedCount = 0;
    Mark m_walk = 1;
};

} // namespace gridwright
