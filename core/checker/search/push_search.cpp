#include "core/checker/search/push_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"

namespace gridwright::checker::ENGINE {

PushSearch::PushSearch(Puzzle& puzzle, Way way, Objective objective)
    : m_puzzle(puzzle), m_terrain(puzzle.terrain), m_course(puzzle.course(way)), m_objective(objective)
{
    if (!m_course.isVast())
        m_assignment.emplace(m_course.distances());
    if (objective == Objective::FewestMoves)
        m_ledger.emplace(m_terrain);
    for (const Position& root : m_ledger ? Path{m_terrain.start} : puzzle.roots(way)) {
        if (way == Way::Forward && puzzle.startsSolved())
            m_tree.insertHidden(root);
        else
            m_tree.insert(root, noNode);
        m_nodes.append({0, 0, 0});
        enqueue(m_tree.size() - 1);
    }
}

std::optional<Path> PushSearch::step()
{
    const Candidate best = m_open.pop();
    const Node node = m_nodes[best.id];
    if (best.cost != node.cost)
        return std::nullopt;

    const Position& position = m_tree[best.id];
    const Bitboard region = m_terrain.regionOf(position);
    if (isFinished(best.id, region)) {
        Path path = m_tree.pathTo(best.id);
        if (m_course.way == Way::Backward)
            std::ranges::reverse(path);
        return path;
    }
    if (!m_ledger || !m_ledger->open(position, region)) {
        ++m_tried;
        if (m_puzzle.rejects(m_course.way, position, region, node.moved)) {
            if (m_ledger)
                m_ledger->strikeOut();
            return std::nullopt;
        }
    }
    m_parentEstimate.reset();
    if (!m_ledger)
        return expand(best.id, region);
    if (!m_ledger->isStruckOut())
        expandCountingMoves(best.id, region);
    return std::nullopt;
}

bool PushSearch::isFinished(NodeId id, const Bitboard& region) const
{
    return m_tree[id].boxes == m_course.targets && m_nodes[id].cost > 0 &&
           (m_course.way == Way::Forward || region.has(m_terrain.start.player));
}

std::optional<Path> PushSearch::expand(NodeId id, const Bitboard& region)
{
    const Position position = m_tree[id];
    const int cost = m_nodes[id].cost + 1;
    const PerDirection<Bitboard> moves = movesFrom(position, region);
    for (const Direction direction : allDirections) {
        for (Bitboard rest = moves[direction]; const Spot from = rest.first(); rest.remove(from)) {
            Meter::current().spend(2);
            const Position child = childOf(position, region, from, direction);
            if (child.player == 0)
                continue;
            if (const NodeId known = m_tree.find(child); known != noNode) {
                if (m_objective != Objective::AnySolution && cost < m_nodes[known].cost)
                    improve(known, id, cost);
                continue;
            }
            const int estimate = estimateAfter(position, region, from, direction);
            if (estimate == Assignment::impossible)
                continue;
            m_tree.insert(child, id);
            m_nodes.append({cost, estimate, m_terrain.next(from, direction)});
            enqueue(m_tree.size() - 1);
            if (const NodeId met = m_other ? m_other->find(child) : noNode; met != noNode)
                return joined(m_tree.pathTo(m_tree.size() - 1), m_other->pathTo(met), m_course.way);
        }
    }
    return std::nullopt;
}

// The ledger knows each push's child, which spares a lookup in the tree: the dearest part of a large search.
void PushSearch::expandCountingMoves(NodeId id, const Bitboard& region)
{
    const Position position = m_tree[id];
    const PerDirection<Bitboard> moves = movesFrom(position, region);
    m_ledger->measureWalks(position, region);
    for (const Direction direction : allDirections) {
        moves[direction].forEach([&](Spot from) {
            Meter::current().spend(2);
            const int cost =
                m_nodes[id].cost + m_ledger->walkTo(m_terrain.next(from, opposite(direction))) + 1;
            WalkLedger::Line& line = m_ledger->nextLine();
            // After a push the player stands where the box was, so of two ways to it only the cheaper
            // matters.
            if (cost >= line.cost)
                return;
            line.cost = cost;
            if (line.child != noNode) {
                improve(line.child, id, cost);
                return;
            }
            const Position child = childOf(position, region, from, direction);
            const int estimate =
                child.player == 0 ? Assignment::impossible : estimateAfter(position, region, from, direction);
            if (estimate == Assignment::impossible) {
                line.cost = 0;
                return;
            }
            line.child = m_tree.size();
            m_tree.insertHidden(child, id);
            m_nodes.append({cost, estimate, m_terrain.next(from, direction)});
            enqueue(line.child);
        });
    }
}

void PushSearch::improve(NodeId id, NodeId parent, int cost)
{
    m_tree.setParent(id, parent);
    m_nodes[id].cost = cost;
    enqueue(id);
}

void PushSearch::enqueue(NodeId id)
{
    // Without an objective the estimate leads, and the cost only keeps the solution from rambling.
    const int greed = m_objective == Objective::AnySolution ? 8 : 1;
    const Node& node = m_nodes[id];
    m_open.push(node.cost + greed * node.estimate, {node.cost, id});
}

PerDirection<Bitboard> PushSearch::movesFrom(const Position& position, const Bitboard& region) const
{
    // Opening a corral first costs no pushes, but it may cost moves.
    if (m_course.way == Way::Forward && m_objective != Objective::FewestMoves)
        return pushesWorthTrying(m_terrain, m_course, position.boxes, region, m_terrain.goals);
    PerDirection<Bitboard> moves;
    for (const Direction direction : allDirections)
        moves[direction] = m_terrain.movable(position.boxes, region, m_course.live, direction, m_course.way);
    return moves;
}

// Its player is 0 if the move freezes a box.
Position PushSearch::childOf(const Position& position, const Bitboard& region, Spot from,
                             Direction direction) const
{
    const Spot to = m_terrain.next(from, direction);
    Position child{position.boxes.without(from).with(to),
                   m_course.way == Way::Forward ? from : m_terrain.next(to, direction)};
    if (m_course.way == Way::Forward && freezesOffGoal(m_terrain, m_course, child.boxes, to)) {
        child.player = 0;
    } else if (m_objective != Objective::FewestMoves) {
        // Most moves open nothing and close nothing, and then the region is known without a flood.
        const Bitboard lifted = m_terrain.floor - position.boxes.without(from);
        const bool isPlain = m_terrain.isEasyToPass(from, lifted) && m_terrain.isEasyToPass(to, lifted);
        child.player = (isPlain ? region.with(from).without(to) : m_terrain.regionOf(child)).first();
    }
    return child;
}

int PushSearch::estimateAfter(const Position& parent, const Bitboard& region, Spot from, Direction direction)
{
    const Spot to = m_terrain.next(from, direction);
    if (m_assignment) {
        if (!m_parentEstimate)
            m_parentEstimate = m_assignment->solve(parent.boxes, region);
        const Direction side = m_course.way == Way::Forward ? opposite(direction) : direction;
        return m_assignment->costAfter(from, m_course.distances().row(to, side));
    }
    if (!m_parentEstimate) {
        m_parentEstimate = 0;
        parent.boxes.forEach([&](Spot box) { *m_parentEstimate += m_course.nearest(box); });
    }
    return *m_parentEstimate - m_course.nearest(from) + m_course.nearest(to);
}

} // namespace gridwright::checker::ENGINE
