#include "core/checker/optimal/move_search.h"

#include "core/checker/search/single_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

MoveSearch::MoveSearch(SearchContext& context, bool goesBothWays)
    : m_context(context), m_map(context.map), m_walks(m_map.layout.spotCount())
{
    for (const Way way : {Way::Forward, Way::Backward}) {
        if (way == Way::Backward && !goesBothWays)
            break;
        m_sides[static_cast<std::size_t>(way)].emplace(Side{Estimator(context, way, Objective::FewestMoves)});
        for (const Position& root : way == Way::Forward ? Path{m_map.start} : context.roots(way)) {
            m_nodes.append({root, noNode, 0, 0, 0});
            enqueue(way, m_nodes.size() - 1);
        }
    }
}

// Until the directions have both expanded some position of an optimal solution, each has an open node on it.
// The costs of those two count at most one push twice, so one of their priorities is at most the optimum.
bool MoveSearch::isFinished() const
{
    // A direction that has run out has met the other's roots, since those have priority 0.
    const auto isEmpty = [](const std::optional<Side>& each) { return each && each->open.isEmpty(); };
    return std::ranges::any_of(m_sides, isEmpty) ||
           m_fewest <= m_sides[static_cast<std::size_t>(nextWay())]->open.lowestPriority();
}

std::optional<Path> MoveSearch::solution() const
{
    if (m_fewest == endless)
        return std::nullopt;
    Path path;
    for (NodeId id = m_meeting[0]; id != noNode; id = m_nodes[id].parent)
        path.push_back(m_nodes[id].position);
    std::ranges::reverse(path);
    for (NodeId id = m_meeting[1]; id != noNode && m_nodes[id].parent != noNode; id = m_nodes[id].parent)
        path.push_back(m_nodes[m_nodes[id].parent].position);
    return path;
}

void MoveSearch::step()
{
    const Way way = nextWay();
    const auto [cost, id] = side(way).open.pop();
    if (cost != m_nodes[id].cost)
        return;
    const Node node = m_nodes[id];
    if (!m_sides[1] && node.position.boxes == m_map.goals && cost > 0) {
        m_fewest = cost;
        m_meeting[0] = id;
        return;
    }

    const Bitboard region = m_map.regionOf(node.position);
    const Position key{node.position.boxes, region.first()};
    NodeId index = m_positions.find(key);
    if (index == noNode) {
        index = m_positions.size();
        m_positions.insert(key, noNode);
        m_visits.append({.isDeadlocked = m_context.rejects(way, node.position, region, node.moved)});
    }
    Visits& visits = m_visits[index];
    if (visits.isDeadlocked)
        return;
    const auto own = static_cast<std::size_t>(way);
    if (visits.lastExpanded[own] == noNode)
        visits.firstChild[own] = m_children.size();
    m_nodes[id].expandedBefore = std::exchange(visits.lastExpanded[own], id);
    measureWalks(way, node, region);
    meet(way, id, visits);
    expand(way, id, region, visits.firstChild[own]);
}

Way MoveSearch::nextWay() const
{
    return m_sides[1] && m_sides[1]->open.lowestPriority() < m_sides[0]->open.lowestPriority() ? Way::Backward
                                                                                               : Way::Forward;
}

void MoveSearch::measureWalks(Way way, const Node& node, const Bitboard& region)
{
    // A solution may end with the player anywhere.
    Bitboard layer =
        way == Way::Backward && node.parent == noNode ? region : Bitboard::of(node.position.player);
    Bitboard rest = region;
    for (int steps = 0; !layer.isEmpty(); ++steps) {
        layer.forEach([&](Spot spot) { m_walks[spot] = steps; });
        rest -= layer;
        layer = m_map.neighbours(layer) & rest;
        ThreadBudget::current().spend(steps % 4 == 0 ? 1 : 0);
    }
}

void MoveSearch::meet(Way way, NodeId id, const Visits& visits)
{
    NodeId otherId = visits.lastExpanded[static_cast<std::size_t>(reversed(way))];
    for (; otherId != noNode; otherId = m_nodes[otherId].expandedBefore) {
        const Node& other = m_nodes[otherId];
        const bool isEnd = way == Way::Forward && other.parent == noNode;
        const int moves = m_nodes[id].cost + other.cost + (isEnd ? 0 : m_walks[other.position.player]);
        if (moves < m_fewest) {
            m_fewest = moves;
            m_meeting = way == Way::Forward ? std::array{id, otherId} : std::array{otherId, id};
        }
    }
}

// Every visit to a position finds the same moves in the same order, so a move's node needs no lookup. There
// is no PI-corral pruning, which keeps the fewest pushes but not the fewest moves.
void MoveSearch::expand(Way way, NodeId id, const Bitboard& region, std::uint32_t childIndex)
{
    side(way).estimator.forgetParent();
    const Pushes moves = liveMoves(m_map, m_context.tables(way), m_nodes[id].position.boxes, region);
    for (const Direction direction : allDirections) {
        moves[direction].forEach([&](Spot from) {
            ThreadBudget::current().spend(2);
            if (childIndex == m_children.size())
                m_children.append(childOf(way, id, region, from, direction));
            const NodeId child = m_children[childIndex++];
            const Spot stand = m_map.next(from, way == Way::Forward ? opposite(direction) : direction);
            if (const int cost = m_nodes[id].cost + m_walks[stand] + 1;
                child != noNode && cost < m_nodes[child].cost) {
                m_nodes[child].cost = cost;
                m_nodes[child].parent = id;
                enqueue(way, child);
            }
        });
    }
}

NodeId MoveSearch::childOf(Way way, NodeId id, const Bitboard& region, Spot from, Direction direction)
{
    const Position& position = m_nodes[id].position;
    const Spot to = m_map.next(from, direction);
    Position child{position.boxes.without(from).with(to),
                   way == Way::Forward ? from : m_map.next(to, direction)};
    if (way == Way::Forward && freezesOffGoal(m_map, m_context.tables(way), child.boxes, to))
        return noNode;
    const int estimate = side(way).estimator.after(position, region, from, direction);
    if (estimate == Assignment::impossible)
        return noNode;
    m_nodes.append({std::move(child), id, endless, estimate, to});
    return m_nodes.size() - 1;
}

void MoveSearch::enqueue(Way way, NodeId id)
{
    const Node& node = m_nodes[id];
    side(way).open.push(std::max(node.cost + node.estimate, m_sides[1] ? 2 * node.cost - 1 : 0),
                        {node.cost, id});
}

} // namespace gridwright::checker::ENGINE
