#include "core/checker/search/search_context.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

SearchContext::Side::Side(const LevelMap& map, const LoneBox& loneBox, Way way)
    : tables(map, loneBox, way == Way::Forward ? map.goals : map.start.boxes, way),
      deadlocks(map, tables),
      deadSquares(std::make_shared<std::vector<Point>>(map.pointsOf(map.floor - tables.live)))
{
}

SearchContext::SearchContext(const Layout& layout, SharedKnowledge& knowledge)
    : map(layout), loneBox(map, map.floor), shared(knowledge)
{
}

Path SearchContext::roots(Way way) const
{
    if (way == Way::Forward)
        return {{map.start.boxes, map.regionOf(map.start).first()}};
    Path solved;
    map.forEachRegion(map.floor - map.goals,
                      [&](const Bitboard& region) { solved.push_back({map.goals, region.first()}); });
    return solved;
}

bool SearchContext::rejects(Way way, const Position& position, const Bitboard& region, Spot moved)
{
    assert(map.floor.covers(position.boxes));
    assert(region.has(position.player) && map.floor.covers(region));
    // Only a backward search may remove boxes.
    assert(way == Way::Forward ? position.boxes.count() == map.goals.count()
                               : position.boxes.count() <= map.goals.count());
    const auto deadlock = deadlocks(way).find(position.boxes, region, moved);
    visit(way, position, deadlock);
    return deadlock.has_value();
}

void SearchContext::visit(Way way, const Position& position, const std::optional<Deadlock>& deadlock)
{
    ThreadBudget& budget = ThreadBudget::current();
    budget.countNode();
    m_givenUp += deadlock ? 1 : 0;
    if (m_visits++ != m_nextSample || !budget.supervisor().wantsSamples())
        return;
    // The interval grows with the count, so even a day's search makes only thousands of samples.
    m_nextSample += 1 + m_visits / 500;
    budget.flushNodes();
    budget.supervisor().report(
        {.strategy = way == Way::Forward ? strategy
                                         : phrase("Checker", "%1, pulling back from the goals").arg(strategy),
         .boxes = map.pointsOf(position.boxes),
         .player = map.layout.pointOf(position.player),
         .deadlock = deadlock ? deadlocks(way).explain(*deadlock, position) : Finding(),
         .deadSquares = side(way).deadSquares,
         .packingOrder = packingOrder,
         .givenUp = m_givenUp});
}

SearchContext::Side& SearchContext::side(Way way)
{
    std::optional<Side>& made = m_sides[static_cast<std::size_t>(way)];
    if (!made)
        made.emplace(map, loneBox, way);
    return *made;
}

} // namespace gridwright::checker::ENGINE
