#include "core/checker/search/push_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

PushSearch::PushSearch(SearchContext& context, Way way, Objective objective)
    : m_context(context), m_map(context.map), m_tables(context.tables(way)), m_objective(objective)
{
    if (!m_tables.isTooLarge())
        m_assignment.emplace(m_tables.distances());
    if (objective == Objective::FewestMoves)
        m_moveCosts.emplace(m_map);
    for (const Position& root : m_moveCosts ? Path{m_map.start} : context.roots(way)) {
        if (way == Way::Forward && context.startsSolved())
            m_tree.insertHidden(root);
        else
            m_tree.insert(root, noNode);
        m_nodes.append({0, 0, 0});
        enqueue(m_tree.size() - 1);
    }
}

std::optional<Path> PushSearch::step()
{
    const OpenEntry best = m_open.pop();
    const Node node = m_nodes[best.id];
    if (best.cost != node.cost)
        return std::nullopt;

    const Position& position = m_tree[best.id];
    const Bitboard region = m_map.regionOf(position);
    assert(position.boxes.count() == m_tables.targets.count());
    if (isFinished(best.id, region)) {
        Path path = m_tree.pathTo(best.id);
        if (m_tables.way == Way::Backward)
            std::ranges::reverse(path);
        return path;
    }
    if (!m_moveCosts || !m_moveCosts->select(position, region)) {
        ++m_tried;
        if (m_context.rejects(m_tables.way, position, region, node.moved)) {
            if (m_moveCosts)
                m_moveCosts->markDeadlocked();
            return std::nullopt;
        }
    }
    m_parentEstimate.reset();
    if (!m_moveCosts)
        return expand(best.id, region);
    if (!m_moveCosts->isDeadlocked())
        expandCountingMoves(best.id, region);
    return std::nullopt;
}

bool PushSearch::isFinished(NodeId id, const Bitboard& region) const
{
    return m_tree[id].boxes == m_tables.targets && m_nodes[id].cost > 0 &&
           (m_tables.way == Way::Forward || region.has(m_map.start.player));
}

std::optional<Path> PushSearch::expand(NodeId id, const Bitboard& region)
{
    const Position position = m_tree[id];
    const int cost = m_nodes[id].cost + 1;
    const PerDirection<Bitboard> moves = movesFrom(position, region);
    for (const Direction direction : allDirections) {
        for (Bitboard rest = moves[direction]; const Spot from = rest.first(); rest.remove(from)) {
            ThreadBudget::current().spend(2);
            const Position child = childOf(position, region, from, direction);
            if (child.player == 0)
                continue;
            if (const NodeId known = m_tree.find(child); known != noNode) {
                if (m_objective != Objective::AnySolution && cost < m_nodes[known].cost)
                    improve(known, id, cost);
                continue;
            }
            // Pruning an impossible assignment is sound: a solution takes each box to a different target.
            const int estimate = estimateAfter(position, region, from, direction);
            if (estimate == Assignment::impossible)
                continue;
            m_tree.insert(child, id);
            m_nodes.append({cost, estimate, m_map.next(from, direction)});
            enqueue(m_tree.size() - 1);
            if (const NodeId met = m_other ? m_other->find(child) : noNode; met != noNode)
                return joined(m_tree.pathTo(m_tree.size() - 1), m_other->pathTo(met), m_tables.way);
        }
    }
    return std::nullopt;
}

// The cost table stores each push's child. That saves a lookup in the tree, which is the slowest part of a
// large search.
void PushSearch::expandCountingMoves(NodeId id, const Bitboard& region)
{
    const Position position = m_tree[id];
    const PerDirection<Bitboard> moves = movesFrom(position, region);
    m_moveCosts->measureWalks(position, region);
    for (const Direction direction : allDirections) {
        moves[direction].forEach([&](Spot from) {
            ThreadBudget::current().spend(2);
            const int cost =
                m_nodes[id].cost + m_moveCosts->walkTo(m_map.next(from, opposite(direction))) + 1;
            MoveCostTable::PushEntry& entry = m_moveCosts->nextEntry();
            // Sound because the player stands on the box's old square after a push, however it got there.
            // Only the cheapest way to make the push can be part of an optimal solution.
            if (cost >= entry.cost)
                return;
            entry.cost = cost;
            if (entry.child != noNode) {
                improve(entry.child, id, cost);
                return;
            }
            const Position child = childOf(position, region, from, direction);
            const int estimate =
                child.player == 0 ? Assignment::impossible : estimateAfter(position, region, from, direction);
            if (estimate == Assignment::impossible) {
                entry.cost = 0;
                return;
            }
            entry.child = m_tree.size();
            m_tree.insertHidden(child, id);
            m_nodes.append({cost, estimate, m_map.next(from, direction)});
            enqueue(entry.child);
        });
    }
}

void PushSearch::improve(NodeId id, NodeId parent, int cost)
{
    assert(cost < m_nodes[id].cost && m_nodes[parent].cost < cost);
    m_tree.setParent(id, parent);
    m_nodes[id].cost = cost;
    enqueue(id);
}

void PushSearch::enqueue(NodeId id)
{
    assert(m_nodes.size() == m_tree.size());
    // Without an objective this is weighted A*: the estimate dominates, and the cost only discourages long
    // solutions.
    const int estimateWeight = m_objective == Objective::AnySolution ? 8 : 1;
    const Node& node = m_nodes[id];
    m_open.push(node.cost + estimateWeight * node.estimate, {node.cost, id});
}

PerDirection<Bitboard> PushSearch::movesFrom(const Position& position, const Bitboard& region) const
{
    // PI-corral pruning keeps the fewest pushes, but not the fewest moves.
    if (m_tables.way == Way::Forward && m_objective != Objective::FewestMoves)
        return pushesWorthTrying(m_map, m_tables, position.boxes, region, m_map.goals);
    PerDirection<Bitboard> moves;
    for (const Direction direction : allDirections)
        moves[direction] = m_map.movable(position.boxes, region, m_tables.live, direction, m_tables.way);
    return moves;
}

// The position after a move. Its player is 0 if the move causes a freeze deadlock.
Position PushSearch::childOf(const Position& position, const Bitboard& region, Spot from,
                             Direction direction) const
{
    const Spot to = m_map.next(from, direction);
    assert(position.boxes.has(from) && m_map.floor.has(to) && !position.boxes.has(to));
    assert(m_tables.way == Way::Forward ? region.has(m_map.next(from, opposite(direction)))
                                        : region.has(to) && region.has(m_map.next(to, direction)));
    Position child{position.boxes.without(from).with(to),
                   m_tables.way == Way::Forward ? from : m_map.next(to, direction)};
    if (m_tables.way == Way::Forward && freezesOffGoal(m_map, m_tables, child.boxes, to)) {
        child.player = 0;
    } else if (m_objective != Objective::FewestMoves) {
        // Most moves neither join nor split regions, and then the new region needs no flood fill.
        const Bitboard lifted = m_map.floor - position.boxes.without(from);
        const bool isPlain = m_map.isEasyToPass(from, lifted) && m_map.isEasyToPass(to, lifted);
        child.player = (isPlain ? region.with(from).without(to) : m_map.regionOf(child)).first();
    }
    return child;
}

int PushSearch::estimateAfter(const Position& parent, const Bitboard& region, Spot from, Direction direction)
{
    const Spot to = m_map.next(from, direction);
    if (m_assignment) {
        if (!m_parentEstimate)
            m_parentEstimate = m_assignment->solve(parent.boxes, region);
        const Direction side = m_tables.way == Way::Forward ? opposite(direction) : direction;
        const int estimate = m_assignment->costAfter(from, m_tables.distances().row(to, side));
        assert(estimate >= *m_parentEstimate - 1); // The heuristic is consistent.
        return estimate;
    }
    if (!m_parentEstimate) {
        m_parentEstimate = 0;
        parent.boxes.forEach([&](Spot box) { *m_parentEstimate += m_tables.nearest(box); });
    }
    return *m_parentEstimate - m_tables.nearest(from) + m_tables.nearest(to);
}

} // namespace gridwright::checker::ENGINE
