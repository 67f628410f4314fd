#include "core/checker/search/puzzle.h"

namespace gridwright::checker::ENGINE {

Puzzle::Side::Side(const Terrain& terrain, const LoneBox& loneBox, Way way)
    : course(terrain, loneBox, way == Way::Forward ? terrain.goals : terrain.start.boxes, way),
      deadlocks(terrain, course),
      deadSquares(std::make_shared<std::vector<Point>>(terrain.pointsOf(terrain.floor - course.live)))
{
}

Puzzle::Puzzle(const Layout& layout) : terrain(layout), loneBox(terrain, terrain.floor) {}

Path Puzzle::roots(Way way) const
{
    if (way == Way::Forward)
        return {{terrain.start.boxes, terrain.regionOf(terrain.start).first()}};
    Path solved;
    terrain.forEachRegion(terrain.floor - terrain.goals,
                          [&](const Bitboard& region) { solved.push_back({terrain.goals, region.first()}); });
    return solved;
}

bool Puzzle::rejects(Way way, const Position& position, const Bitboard& region, Spot moved)
{
    const auto deadlock = deadlocks(way).find(position.boxes, region, moved);
    visit(way, position, deadlock);
    return deadlock.has_value();
}

void Puzzle::visit(Way way, const Position& position, const std::optional<Deadlock>& deadlock)
{
    Meter& meter = Meter::current();
    meter.countNode();
    if (m_visits++ != m_nextSample || !meter.supervisor().wantsSamples())
        return;
    // The gaps widen with the count, so that even a day's search makes only thousands of samples.
    m_nextSample += 1 + m_visits / 500;
    meter.flushNodes();
    meter.supervisor().report(
        {.strategy = way == Way::Forward ? strategy
                                         : phrase("Checker", "%1, pulling back from the goals").arg(strategy),
         .boxes = terrain.pointsOf(position.boxes),
         .player = terrain.layout.pointOf(position.player),
         .deadlock = deadlock ? deadlocks(way).explain(*deadlock, position) : Finding(),
         .deadSquares = side(way).deadSquares,
         .packingOrder = packingOrder});
}

Puzzle::Side& Puzzle::side(Way way)
{
    std::optional<Side>& made = m_sides[static_cast<std::size_t>(way)];
    if (!made)
        made.emplace(terrain, loneBox, way);
    return *made;
}

} // namespace gridwright::checker::ENGINE
