#include "core/sokoban/box_routes.h"

#include "core/base/error.h"

#include <queue>

namespace gridwright {

BoxRoutes::BoxRoutes(const Board& board, Point box, Rules rules, const std::stop_token& stop)
    : m_floor(board), m_rules(rules)
{
    for (const Point other : boxesOn(board))
        m_floor.block(m_floor.placeOf(other));
    m_floor.unblock(m_floor.placeOf(box));

    struct Candidate {
        std::pair<int, std::int64_t> cost; // Pushes, and then steps of walking.
        Arrival arrival;

        bool operator<(const Candidate& other) const { return cost > other.cost; }
    };
    std::priority_queue<Candidate> open;
    std::vector<std::array<bool, 4>> isSettled(m_floor.placeCount());
    const auto settled = [&](Place place, Direction direction) -> bool& {
        return isSettled[place][static_cast<std::size_t>(direction)];
    };

    open.push({{}, {m_floor.placeOf(box), m_floor.placeOf(playersOn(board).at(0)), {}, 0}});
    while (!open.empty()) {
        if (stop.stop_requested())
            throw Cancelled();
        const auto [cost, here] = open.top();
        open.pop();
        if (!m_arrivals.empty() && std::exchange(settled(here.box, here.direction), true))
            continue;
        m_bestArrivals.try_emplace(m_floor.pointOf(here.box), m_arrivals.size());
        m_arrivals.push_back(here);

        m_floor.block(here.box);
        for (const Direction direction : allDirections) {
            const int step = m_floor.step(direction);
            const Place stance = stanceFor(here.box, direction);
            if (!m_floor.isFree(here.box + step) || !m_floor.isFree(stance) ||
                settled(here.box + step, direction) ||
                (rules == Rules::Pulling && !m_floor.isFree(stance + step)))
                continue;
            m_floor.walkFrom(here.player, stance);
            if (m_floor.isReached(stance))
                open.push({{cost.first + 1, cost.second + m_floor.stepsTo(stance)},
                           {here.box + step, stance + step, direction, m_arrivals.size() - 1}});
        }
        m_floor.unblock(here.box);
    }
    m_bestArrivals.erase(box);
}

std::vector<Point> BoxRoutes::destinations() const
{
    const auto points = std::views::keys(m_bestArrivals);
    return {points.begin(), points.end()};
}

std::vector<Move> BoxRoutes::movesTo(Point destination) const
{
    const auto found = m_bestArrivals.find(destination);
    std::vector<std::size_t> chain;
    for (std::size_t at = found == m_bestArrivals.end() ? 0 : found->second; at != 0;
         at = m_arrivals[at].previous)
        chain.push_back(at);

    FloorMap floor = m_floor;
    std::vector<Move> moves;
    for (const std::size_t at : std::views::reverse(chain)) {
        const Direction direction = m_arrivals[at].direction;
        const Arrival& before = m_arrivals[m_arrivals[at].previous];
        const Place stance = stanceFor(before.box, direction);
        floor.block(before.box);
        floor.walkFrom(before.player, stance);
        for (const Direction step : floor.wayTo(stance))
            moves.push_back({step});
        moves.push_back({direction, true});
        floor.unblock(before.box);
    }
    return moves;
}

Place BoxRoutes::stanceFor(Place box, Direction direction) const
{
    return box + m_floor.step(m_rules == Rules::Pushing ? opposite(direction) : direction);
}

} // namespace gridwright
