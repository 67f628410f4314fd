#pragma once

#include "core/checker/deadlocks/deadlocks.h"
#include "core/checker/search/shared_knowledge.h"

namespace gridwright::checker::ENGINE {

// What the strategies of one thread share: the level, its precomputed tables, the deadlock caches, and the
// reporting of sample positions.
class SearchContext {
public:
    SearchContext(const Layout& layout, SharedKnowledge& knowledge);

    TargetTables& tables(Way way) { return side(way).tables; }
    Deadlocks& deadlocks(Way way) { return side(way).deadlocks; }

    bool startsSolved() const { return map.start.boxes == map.goals; }

    // The start, or the solved position once for each region where the player may finish.
    Path roots(Way way) const;

    // Counts a position as tried, and returns whether it is deadlocked. `moved` is the box that moved last.
    bool rejects(Way way, const Position& position, const Bitboard& region, Spot moved);

    // Counts a position as tried.
    void visit(Way way, const Position& position, const std::optional<Deadlock>& deadlock);

    const LevelMap map;
    const LoneBox loneBox;
    SharedKnowledge& shared;

    // Set by the running strategy, and reported with each sample.
    Message strategy;
    std::shared_ptr<const std::vector<Point>> packingOrder;

private:
    struct Side {
        Side(const LevelMap& map, const LoneBox& loneBox, Way way);

        TargetTables tables;
        Deadlocks deadlocks;
        std::shared_ptr<const std::vector<Point>> deadSquares;
    };

    Side& side(Way way);

    std::array<std::optional<Side>, 2> m_sides;
    std::int64_t m_visits = 0;
    std::int64_t m_givenUp = 0;
    std::int64_t m_nextSample = 0;
};

} // namespace gridwright::checker::ENGINE
