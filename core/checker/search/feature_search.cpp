#include "core/checker/search/feature_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

FeatureSearch::FeatureSearch(SearchContext& context, Way way, Evaluator& evaluator)
    : m_context(context),
      m_map(context.map),
      m_tables(context.tables(way)),
      m_evaluator(evaluator),
      m_moves(m_map)
{
    for (const Position& root : context.roots(way)) {
        if (way == Way::Forward && context.startsSolved())
            m_tree.insertHidden(root);
        else
            m_tree.insert(root, noNode);
        m_nodes.append({.cell = cellFor(0)});
    }
    m_rootCount = m_tree.size();
}

std::optional<Path> FeatureSearch::step()
{
    assert(m_other && !isExhausted());
    ThreadBudget::current().spend(2);
    if (m_nextRoot < m_rootCount)
        return expand(m_nextRoot++, 0);

    Cell& cell = chooseCell();
    const QueuedMove queued = cell.top();
    cell.pop();
    --m_waiting;
    if (isUnderDeadNode(queued.id))
        return std::nullopt;
    assert(m_nodes[queued.id].nextChild < m_nodes[queued.id].endOfChildren);
    const Child child = m_children[m_nodes[queued.id].nextChild++];
    enqueue(queued.id);

    assert(m_tree[queued.id].boxes.has(child.from) && !m_tree[queued.id].boxes.has(child.to));
    Position position{m_tree[queued.id].boxes.without(child.from), child.player};
    if (child.vanishes == 0)
        position.boxes.add(child.to);
    if (!m_tree.insert(position, queued.id))
        return std::nullopt;
    const NodeId id = m_tree.size() - 1;
    m_evaluator.noteTaken(id, child.to);

    // A position that scores no better than its best ancestor stays in that ancestor's cell.
    const Node& parent = m_nodes[queued.id];
    const bool isImprovement = child.score > parent.bestScore;
    m_nodes.append({.bestScore = isImprovement ? child.score : parent.bestScore,
                    .cell = isImprovement ? child.cell : parent.cell,
                    .weight = queued.weight});
    return expand(id, child.to);
}

// Alternates between the best position's cell and the next cell in the cycle.
FeatureSearch::Cell& FeatureSearch::chooseCell()
{
    m_favoursBest = !m_favoursBest;
    if (Cell& best = m_cells[m_nodes[m_best].cell]; m_favoursBest && !best.empty())
        return best;
    do {
        m_cycleIndex = (m_cycleIndex + 1) % m_cycle.size();
    } while (m_cells[m_cycle[m_cycleIndex]].empty());
    return m_cells[m_cycle[m_cycleIndex]];
}

std::uint32_t FeatureSearch::cellFor(std::uint64_t features)
{
    const auto [entry, isNew] =
        m_cellOfFeatures.try_emplace(features, static_cast<std::uint32_t>(m_cells.size()));
    if (isNew) {
        m_cells.emplace_back();
        m_isInCycle.push_back(false);
    }
    return entry->second;
}

void FeatureSearch::enqueue(NodeId id)
{
    const Node& node = m_nodes[id];
    if (node.nextChild == node.endOfChildren)
        return;
    if (!m_isInCycle[node.cell]) { // A new cell is visited next.
        m_isInCycle[node.cell] = true;
        m_cycle.insert(m_cycle.begin() +
                           static_cast<std::ptrdiff_t>(std::min(m_cycleIndex + 1, m_cycle.size())),
                       node.cell);
    }
    const Child& next = m_children[node.nextChild];
    m_cells[node.cell].push({node.weight + (next.isAdvised != 0 ? 0 : 1), id, next.score});
    ++m_waiting;
}

// Whether the node or an ancestor is deadlocked. An ancestor with many descendants gets a deadlock search,
// repeated each time that their number doubles. Pruning is sound because every position reached from a
// deadlock is a deadlock.
bool FeatureSearch::isUnderDeadNode(NodeId id)
{
    for (NodeId at = id; at != noNode; at = m_tree.parentOf(at)) {
        Node& node = m_nodes[at];
        const std::int64_t effort = std::int64_t{64} << node.proofAttempts;
        if (++node.descendants >= effort && !node.isDead && m_tables.way == Way::Forward &&
            m_proofAllowance > 0) {
            const Work before = ThreadBudget::current().work();
            node.isDead =
                m_context.deadlocks(Way::Forward).proveDeadlock(m_tree[at], static_cast<int>(effort));
            ++node.proofAttempts;
            m_proofAllowance -= (ThreadBudget::current().work() - before) * (node.isDead ? 1 : 2);
        }
        if (node.isDead) {
            for (; id != at; id = m_tree.parentOf(id))
                m_nodes[id].isDead = true;
            return true;
        }
    }
    return false;
}

std::optional<Path> FeatureSearch::expand(NodeId id, Spot moved)
{
    assert(m_nodes.size() == m_tree.size());
    const Position& position = m_tree[id];
    const Bitboard region = m_map.regionOf(position);
    if (m_context.rejects(m_tables.way, position, region, moved))
        return std::nullopt;

    const ExpandedNode parent{m_tree, id, position, region, m_map.countRegions(m_map.floor - position.boxes)};
    generateCandidates(parent);
    for (const Candidate& candidate : m_candidates) {
        if (const NodeId met = m_other->find(candidate.position); met != noNode) {
            Path path = m_tree.pathTo(id);
            path.push_back(candidate.position);
            return joined(std::move(path), m_other->pathTo(met), m_tables.way);
        }
    }
    m_evaluator.relax(parent, m_candidates);
    if (const Node& best = m_nodes[m_best];
        (m_nodes[id].bestScore > best.bestScore) && (!m_candidates.empty() || position.boxes.isEmpty()))
        m_best = id;
    std::erase_if(m_candidates,
                  [&](const Candidate& candidate) { return m_tree.find(candidate.position) != noNode; });
    if (!m_candidates.empty()) {
        m_evaluator.evaluate(parent, m_candidates);
        storeChildren(id);
    }
    return std::nullopt;
}

void FeatureSearch::generateCandidates(const ExpandedNode& parent)
{
    const Bitboard& boxes = parent.position.boxes;
    const bool isForward = m_tables.way == Way::Forward;
    Bitboard movable;
    if (isForward) {
        for (const Bitboard& pushable : pushesWorthTrying(m_map, m_tables, boxes, parent.region, m_map.goals))
            movable |= pushable;
    } else {
        for (const Direction direction : allDirections)
            movable |= m_map.movable(boxes, parent.region, m_tables.live, direction, Way::Backward);
    }

    m_candidates.clear();
    movable.forEach([&](Spot box) {
        const Bitboard others = boxes.without(box);
        for (const BoxMove& move :
             m_moves.of(box, boxes, parent.region, parent.regionCount, m_tables.live, m_tables.way)) {
            if (move.to == box)
                continue;
            Position child{others.with(move.to), move.region.first()};
            if (!isForward || !freezesOffGoal(m_map, m_tables, child.boxes, move.to))
                m_candidates.push_back({move, std::move(child)});
        }
    });
    ThreadBudget::current().spend(std::ssize(m_candidates));
    m_proofAllowance += 3 * std::ssize(m_candidates);
}

void FeatureSearch::storeChildren(NodeId id)
{
    m_sorted.clear();
    constexpr std::size_t mostAdvisors = 8;
    std::array<std::size_t, mostAdvisors> recommended{};
    std::array<std::pair<int, std::uint64_t>, mostAdvisors> ranks{};
    const auto propose = [&](std::size_t advisor, int progress, std::uint64_t score) {
        if (progress > 0 && std::pair(progress, score) > ranks[advisor]) {
            ranks[advisor] = {progress, score};
            recommended[advisor] = m_sorted.size();
        }
    };
    std::pair<std::uint64_t, std::uint32_t> lastCell{0, cellFor(0)};
    for (const Candidate& candidate : m_candidates) {
        assert(candidate.advisors < 1U << (mostAdvisors - 1));
        const std::uint64_t score = candidate.score.value();
        for (unsigned rest = candidate.advisors; rest != 0; rest &= rest - 1)
            propose(1 + std::countr_zero(rest), 1, score);
        propose(0, candidate.progress, score);
        if (score > m_nodes[id].bestScore && candidate.score.cell() != lastCell.first)
            lastCell = {candidate.score.cell(), cellFor(candidate.score.cell())};
        m_sorted.push_back({score, lastCell.second, candidate.move.from, candidate.move.to,
                            candidate.position.player & 0x3fffffffU, 0,
                            candidate.position.boxes.has(candidate.move.to) ? 0U : 1U});
    }
    for (std::size_t advisor = 0; advisor < ranks.size(); ++advisor) {
        if (ranks[advisor].first > 0)
            m_sorted[recommended[advisor]].isAdvised = 1;
    }
    // The order is total, so that every standard library sorts alike.
    std::ranges::sort(m_sorted, std::greater(), [](const Child& child) {
        return std::tuple(child.isAdvised != 0, child.score, child.from, child.to, Spot{child.player});
    });

    m_nodes[id].nextChild = m_children.size();
    for (const Child& child : m_sorted)
        m_children.append(child);
    m_nodes[id].endOfChildren = m_children.size();
    enqueue(id);
}

} // namespace gridwright::checker::ENGINE
