#include "core/checker/optimal/relaxed_search.h"

#include "core/checker/search/single_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

RelaxedSearch::RelaxedSearch(SearchContext& context, Way way, const ReducedCosts& costs)
    : m_context(context),
      m_map(context.map),
      m_tables(context.tables(way)),
      m_costs(costs),
      m_routes(m_map, m_tables, costs)
{
    for (const Position& root : context.roots(way))
        offer(root, noNode, {0, 0});
}

void RelaxedSearch::step()
{
    assert(!isFinished());
    const auto [penalty, id] = m_open.pop();
    if (penalty != m_nodes[id].penalty)
        return;
    if (std::exchange(m_penalty, penalty) < penalty)
        m_charged = m_chargedAtThisPenalty;
    const Position position = m_tree[id];
    if (position.boxes.isEmpty()) {
        m_cleared = id;
        return;
    }
    const Bitboard region = m_map.regionOf(position);
    m_context.visit(m_tables.way, position, std::nullopt);
    if (const Spot free = m_routes.findFreeBox(position.boxes, position.boxes, region)) {
        const Bitboard rest = position.boxes.without(free);
        offer({rest, m_map.flood(region, m_map.floor - rest).first()}, id, {penalty, 0});
    } else if (!m_context.deadlocks(m_tables.way).rejectsPart(position.boxes, region, m_nodes[id].moved)) {
        expand(id, position, region);
    }
}

Guide RelaxedSearch::guide() const
{
    Guide steps;
    for (NodeId id = m_cleared; id != noNode; id = m_tree.parentOf(id))
        steps.push_back({m_tree[id].boxes, m_map.regionOf(m_tree[id]), {}, m_nodes[id].penalty});
    std::ranges::reverse(steps);
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const GuideStep& before = steps[index - 1];
        steps[index].exits = before.boxes.covers(steps[index].boxes)
                                 ? before.exits | (before.boxes - steps[index].boxes)
                                 : before.exits;
    }
    return steps;
}

// PI-corral pruning only reorders the pushes of a solution, so it keeps the penalty.
void RelaxedSearch::expand(NodeId id, const Position& position, const Bitboard& region)
{
    const Pushes moves = movesWorthTrying(m_map, m_tables, position.boxes, region, {});
    for (const Direction direction : allDirections) {
        moves[direction].forEach([&](Spot from) {
            const auto child = positionAfter(m_map, m_tables, position.boxes, region, from, direction);
            if (!child)
                return;
            const Spot to = m_map.next(from, direction);
            const int cost = m_costs.of(from, direction, m_tables.way);
            if (cost > 0 && m_tables.way == Way::Forward)
                m_chargedAtThisPenalty[direction].add(from);
            else if (cost > 0)
                m_chargedAtThisPenalty[opposite(direction)].add(to);
            offer(*child, id, {m_penalty + cost, to});
        });
    }
}

void RelaxedSearch::offer(const Position& position, NodeId parent, Node node)
{
    // A higher penalty is lowered to this, which is sound, so that priorities cannot overflow.
    constexpr int highestPenalty = 10'000;
    node.penalty = std::min(node.penalty, highestPenalty);
    NodeId id = m_tree.find(position);
    if (id == noNode) {
        id = m_tree.size();
        m_tree.insert(position, parent);
        m_nodes.append(node);
    } else if (node.penalty < m_nodes[id].penalty) {
        m_tree.setParent(id, parent);
        m_nodes[id] = node;
    } else {
        return;
    }
    m_open.push(node.penalty * (m_tables.targets.count() + 1) + position.boxes.count(), {node.penalty, id});
}

} // namespace gridwright::checker::ENGINE
