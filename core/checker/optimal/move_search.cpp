#include "core/checker/optimal/move_search.h"

#include "core/checker/search/single_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

MoveSearch::MoveSearch(SearchContext& context, bool goesBothWays)
    : m_context(context), m_map(context.map), m_symmetries(m_map), m_walks(m_map.layout.spotCount())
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
    Path path = m_halves[0];
    std::ranges::copy(m_halves[1] | std::views::reverse | std::views::drop(1), std::back_inserter(path));
    const auto restoresStart = [&](Symmetries::Id symmetry) {
        return m_symmetries.image(symmetry, path.front()) == m_map.start;
    };
    const auto symmetries = m_symmetries.all();
    m_symmetries.apply(*std::ranges::find_if(symmetries, restoresStart), path);
    return path;
}

void MoveSearch::step()
{
    const Way way = nextWay();
    const auto [cost, id] = side(way).open.pop();
    if (!side(way).open.isEmpty())
        prefetch(&m_nodes[side(way).open.top().id]);
    if (cost != m_nodes[id].cost)
        return;
    if (!m_sides[1] && m_nodes[id].position.boxes == m_map.goals && cost > 0) {
        m_fewest = cost;
        m_halves[0] = pathTo(id);
        return;
    }

    const Bitboard region = makeCanonical(m_nodes[id]);
    const Node node = m_nodes[id];
    const Position key{node.position.boxes, region.first()};
    const std::uint32_t hash = PositionTree::hashOf(key);
    m_positions.prefetch(hash);
    measureWalks(way, node, region); // Meanwhile.
    NodeId index = m_positions.find(key, hash);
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
    meet(way, id, region, visits);
    expand(way, id, region, visits.firstChild[own]);
}

Way MoveSearch::nextWay() const
{
    return m_sides[1] && m_sides[1]->open.lowestPriority() < m_sides[0]->open.lowestPriority() ? Way::Backward
                                                                                               : Way::Forward;
}

// From an image of its root, so that the path is legal and ends with the node as it is stored.
Path MoveSearch::pathTo(NodeId id) const
{
    Vector<NodeId> ancestors;
    for (; id != noNode; id = m_nodes[id].parent)
        ancestors.push_back(id);
    Path path;
    for (const NodeId each : std::views::reverse(ancestors)) {
        m_symmetries.apply(m_nodes[each].turnedBy, path);
        path.push_back(m_nodes[each].position);
    }
    return path;
}

// Returns the player's region.
Bitboard MoveSearch::makeCanonical(Node& node) const
{
    Bitboard region = m_map.regionOf(node.position);
    const Symmetries::Id symmetry = m_symmetries.toCanonical(node.position.boxes, region);
    if (symmetry == Symmetries::identity)
        return region;
    assert(node.turnedBy == Symmetries::identity);
    node.turnedBy = symmetry;
    node.position = m_symmetries.image(symmetry, node.position);
    node.moved = m_symmetries.image(symmetry, node.moved);
    return m_map.regionOf(node.position);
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

// Where the position is itself symmetric, a node of the other direction stands for its images too.
void MoveSearch::meet(Way way, NodeId id, const Bitboard& region, const Visits& visits)
{
    const auto own = static_cast<std::size_t>(way);
    const auto opposed = static_cast<std::size_t>(reversed(way));
    if (visits.lastExpanded[opposed] == noNode)
        return;
    for (const Symmetries::Id symmetry : m_symmetries.all()) {
        if (!m_symmetries.fixes(symmetry, m_nodes[id].position, region))
            continue;
        for (NodeId at = visits.lastExpanded[opposed]; at != noNode; at = m_nodes[at].expandedBefore) {
            const Node& other = m_nodes[at];
            const bool isEnd = way == Way::Forward && other.parent == noNode;
            const int walk = isEnd ? 0 : m_walks[m_symmetries.image(symmetry, other.position.player)];
            if (const int moves = m_nodes[id].cost + other.cost + walk; moves < m_fewest) {
                m_fewest = moves;
                m_halves[own] = pathTo(id);
                m_halves[opposed] = pathTo(at);
                m_symmetries.apply(symmetry, m_halves[opposed]);
            }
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
            if (childIndex == m_children.size()) {
                const NodeId made = childOf(way, id, region, from, direction);
                m_children.append({made, made == noNode ? 0 : endless});
            }
            Child& child = m_children[childIndex++];
            const Spot stand = m_map.next(from, way == Way::Forward ? opposite(direction) : direction);
            if (const int cost = m_nodes[id].cost + m_walks[stand] + 1; cost < child.cost) {
                m_nodes[child.id].cost = child.cost = cost;
                m_nodes[child.id].parent = id;
                enqueue(way, child.id);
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
