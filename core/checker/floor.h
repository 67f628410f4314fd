#pragma once

#include "core/sokoban/board.h"

#include <limits>

namespace gridwright::checker {

// A square of the floor, numbered from 1 in reading order.
using Spot = std::uint32_t;

// Stands for every wall, so that tables indexed by spot need no bounds check.
inline constexpr Spot wall = 0;

struct Push {
    Spot box = wall;
    Direction direction = Direction::Up;
};

// The part of a legal level that the player could ever touch, compiled for searching.
class Floor {
public:
    explicit Floor(const Board& board);

    // The size of a table indexed by spot.
    std::size_t spotCount() const { return m_points.size(); }

    Point pointOf(Spot spot) const { return m_points[spot]; }
    bool holds(Point point) const { return m_spots[point] != wall; }
    Spot next(Spot spot, Direction direction) const
    {
        return m_neighbours[spot][static_cast<std::size_t>(direction)];
    }

    Spot player() const { return m_player; }
    const std::vector<Spot>& boxes() const { return m_boxes; }
    const std::vector<Spot>& goals() const { return m_goals; }

    // The pushes that a lone box needs to reach its nearest goal.
    int pushesToGoal(Spot spot) const { return m_pushesToGoal[spot]; }
    bool isGoal(Spot spot) const { return pushesToGoal(spot) == 0; }

    // A box here can never reach a goal. Walls count as dead.
    bool isDead(Spot spot) const { return pushesToGoal(spot) == never; }

    static constexpr int never = std::numeric_limits<int>::max();

    // For each spot, the pushes that a lone box needs to reach the nearest of `targets`, if the player could
    // always get behind it.
    std::vector<int> pushesTo(std::vector<Spot> targets) const;

private:
    Grid<Spot> m_spots;
    std::vector<Point> m_points;
    std::vector<std::array<Spot, 4>> m_neighbours;
    std::vector<int> m_pushesToGoal;
    std::vector<Spot> m_boxes;
    std::vector<Spot> m_goals;
    Spot m_player = wall;
};

} // namespace gridwright::checker
