#pragma once

#include "core/sokoban/floor_map.h"
#include "core/sokoban/game.h"

#include <map>
#include <stop_token>

namespace gridwright {

// Finds every square to which one box can be moved while the others stay put. Routes have the fewest pushes,
// and then the fewest moves.
class BoxRoutes {
public:
    // Throws Cancelled if it is stopped.
    BoxRoutes(const Board& board, Point box, Rules rules, const std::stop_token& stop = {});

    // The box's own square is not one of them.
    std::vector<Point> destinations() const;
    // The moves, including the walks between pushes. Empty if the box cannot get there.
    std::vector<Move> movesTo(Point destination) const;

private:
    // The box has just been moved this way.
    struct Arrival {
        Place box;
        Place player;
        Direction direction;
        std::size_t previous;
    };

    Place stanceFor(Place box, Direction direction) const;

    FloorMap m_floor; // With every box but this one.
    Rules m_rules;
    std::vector<Arrival> m_arrivals; // The first is the start.
    std::map<Point, std::size_t> m_bestArrivals;
};

} // namespace gridwright
