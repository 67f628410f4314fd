#include "core/checker/search/push_search.h"

#include "core/checker/search/single_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

PushSearch::PushSearch(SearchContext& context, Way way, Objective objective)
    : m_context(context),
      m_map(context.map),
      m_tables(context.tables(way)),
      m_objective(objective),
      m_estimator(context, way, objective)
{
    assert(objective != Objective::FewestMoves);
    for (const Position& root : context.roots(way)) {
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
    if (m_objective == Objective::AnySolution && postpones(best))
        return std::nullopt;
    const Bitboard region = m_map.regionOf(position);
    assert(position.boxes.count() == m_tables.targets.count());
    if (isFinished(best.id, region)) {
        Path path = m_tree.pathTo(best.id);
        if (m_tables.way == Way::Backward)
            std::ranges::reverse(path);
        return path;
    }
    ++m_tried;
    if (m_context.rejects(m_tables.way, position, region, node.moved))
        return std::nullopt;
    return expand(best.id, region);
}

// Puts back a position that is not novel among those with the same estimate, and next time one that is not
// novel among those that also have the same last box. This changes only the order of the search.
bool PushSearch::postpones(OpenEntry entry)
{
    const Node& node = m_nodes[entry.id];
    const Bitboard& boxes = m_tree[entry.id].boxes;
    const std::uint64_t estimate = static_cast<std::uint64_t>(node.estimate) << 32U;
    const std::array groups{estimate, estimate | node.moved};
    if (entry.delays < std::ssize(groups) && !m_novelty.isNovel(groups[entry.delays], boxes)) {
        ThreadBudget::current().spend(1);
        enqueue(entry.id, entry.delays + 1);
        return true;
    }
    for (const std::uint64_t group : groups)
        m_novelty.add(group, boxes);
    return false;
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
    m_estimator.forgetParent();
    m_context.shared.meetings.add(m_tree, id, m_tables.way, m_sharedIds);
    const Pushes moves = movesWorthTrying(m_map, m_tables, position.boxes, region, m_map.goals);
    for (const Direction direction : allDirections) {
        for (Bitboard rest = moves[direction]; const Spot from = rest.first(); rest.remove(from)) {
            const auto child = positionAfter(m_map, m_tables, position.boxes, region, from, direction);
            if (!child)
                continue;
            const std::uint32_t hash = PositionTree::hashOf(*child);
            if (const NodeId known = m_tree.find(*child, hash); known != noNode) {
                if (m_objective != Objective::AnySolution && cost < m_nodes[known].cost)
                    improve(known, id, cost);
                continue;
            }
            const int estimate = m_estimator.after(position, region, from, direction);
            if (estimate == Assignment::impossible)
                continue;
            m_tree.insert(*child, id);
            m_nodes.append({cost, estimate, m_map.next(from, direction)});
            enqueue(m_tree.size() - 1);
            if (const auto onwards = pathOnFrom(*child, hash))
                return joined(m_tree.pathTo(m_tree.size() - 1), *onwards, m_tables.way);
        }
    }
    return std::nullopt;
}

void PushSearch::improve(NodeId id, NodeId parent, int cost)
{
    assert(cost < m_nodes[id].cost && m_nodes[parent].cost < cost);
    m_tree.setParent(id, parent);
    m_nodes[id].cost = cost;
    enqueue(id);
}

void PushSearch::enqueue(NodeId id, int delays)
{
    assert(m_nodes.size() == m_tree.size());
    // Without an objective this is weighted A*: the estimate dominates, and the cost only discourages long
    // solutions.
    const int estimateWeight = m_objective == Objective::AnySolution ? 8 : 1;
    const Node& node = m_nodes[id];
    constexpr int delay = 100'000;
    m_open.push(node.cost + estimateWeight * node.estimate + delays * delay, {node.cost, id, delays});
}

// The path by which a search in the other direction has reached the position, if one has.
std::optional<Path> PushSearch::pathOnFrom(const Position& position, std::uint32_t hash)
{
    if (const NodeId met = m_other ? m_other->find(position, hash) : noNode; met != noNode)
        return m_other->pathTo(met);
    return m_context.shared.meetings.pathTo(position, hash, reversed(m_tables.way));
}

} // namespace gridwright::checker::ENGINE
