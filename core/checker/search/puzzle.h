#pragma once

#include "core/checker/deadlocks/deadlocks.h"
#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

// All that one thread's strategies share: the level, what they have learned of it, and whoever is watching.
class Puzzle {
public:
    explicit Puzzle(const Layout& layout);

    Course& course(Way way) { return side(way).course; }
    Deadlocks& deadlocks(Way way) { return side(way).deadlocks; }

    bool startsSolved() const { return terrain.start.boxes == terrain.goals; }

    // The start, or the solved position once for each region where the player may finish.
    Path roots(Way way) const;

    // Counts a position as tried, and returns whether it is deadlocked. `moved` is the box that moved last.
    bool rejects(Way way, const Position& position, const Bitboard& region, Spot moved);

    // Counts a position as tried.
    void visit(Way way, const Position& position, const std::optional<Deadlock>& deadlock);

    const Terrain terrain;
    const LoneBox loneBox;

    // What the running strategy wants shown with its positions.
    Message strategy;
    std::shared_ptr<const std::vector<Point>> packingOrder;

private:
    struct Side {
        Side(const Terrain& terrain, const LoneBox& loneBox, Way way);

        Course course;
        Deadlocks deadlocks;
        std::shared_ptr<const std::vector<Point>> deadSquares;
    };

    Side& side(Way way);

    std::array<std::optional<Side>, 2> m_sides;
    std::int64_t m_visits = 0;
    std::int64_t m_nextSample = 0;
};

} // namespace gridwright::checker::ENGINE
