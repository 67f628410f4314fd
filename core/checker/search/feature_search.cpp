#include "core/checker/search/feature_search.h"

#include "core/checker/search/single_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

FeatureSearch::FeatureSearch(SearchContext& context, Way way, Evaluator& evaluator, Exploration exploration,
                             const Path& lead)
    : m_context(context),
      m_map(context.map),
      m_tables(context.tables(way)),
      m_evaluator(evaluator),
      m_exploration(exploration),
      m_moves(m_map)
{
    for (const Position& root : context.roots(way)) {
        if (way == Way::Forward && context.startsSolved())
            m_tree.insertHidden(root);
        else
            m_tree.insert(root, noNode);
        m_nodes.append({.cell = cellFor(0)});
    }
    NodeId parent = lead.empty() || way == Way::Forward ? 0 : m_tree.find(lead.front());
    for (const Position& position : lead | std::views::drop(1)) {
        if (m_tree.insert(position, parent))
            m_nodes.append({.cell = cellFor(0)});
        parent = m_tree.find(position);
    }
    m_rootCount = m_tree.size();
}

std::optional<Path> FeatureSearch::step()
{
    assert(m_other && !isExhausted());
    if (m_nextRoot < m_rootCount)
        return expand(m_nextRoot++, 0);

    const std::optional<QueuedMove> move = takeFrom(chooseCell());
    if (!move || isUnderDeadNode(move->id) || !m_tree.insert(positionAfter(*move), move->id))
        return std::nullopt;
    const Child child = m_children[move->child];
    const NodeId id = m_tree.size() - 1;
    m_evaluator.noteTaken(id, child.to);
    if (m_exploration.seeksNovelty) {
        for (const std::uint64_t group : noveltyGroupsOf(*move))
            m_novelty.add(group, m_tree[id].boxes);
    }

    // A position that scores no better than its best ancestor stays in that ancestor's cell.
    const Node& parent = m_nodes[move->id];
    const bool isImprovement = child.score > parent.bestScore;
    m_nodes.append({.bestScore = isImprovement ? child.score : parent.bestScore,
                    .cell = isImprovement ? child.cell : parent.cell,
                    .weight = m_exploration.weighting == Weighting::WholePath ? move->weight : 0});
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

std::optional<FeatureSearch::QueuedMove> FeatureSearch::takeFrom(Cell& cell)
{
    while (!cell.empty()) {
        ThreadBudget::current().spend(2);
        QueuedMove move = cell.top();
        cell.pop();
        --m_waiting;
        Node& node = m_nodes[move.id];
        if (node.isDead)
            continue;
        if (move.delays == 0) {
            assert(!childrenOf(node).empty());
            std::ranges::pop_heap(childrenOf(node), {}, &Child::rank);
            move.child = --node.endOfChildren;
            enqueue(move.id);
        }
        const auto groups = noveltyGroupsOf(move);
        if (!m_exploration.seeksNovelty || m_children[move.child].score > node.bestScore ||
            move.delays == std::ssize(groups) ||
            m_novelty.isNovel(groups[move.delays], positionAfter(move).boxes))
            return move;
        ++move.delays;
        cell.push(move);
        ++m_waiting;
    }
    return std::nullopt;
}

Position FeatureSearch::positionAfter(const QueuedMove& move) const
{
    const Child& child = m_children[move.child];
    assert(m_tree[move.id].boxes.has(child.from) && !m_tree[move.id].boxes.has(child.to));
    const Bitboard others = m_tree[move.id].boxes.without(child.from);
    return {child.vanishes == 0 ? others.with(child.to) : others, child.player};
}

// A position is compared with all of its cell, and failing that with those whose last move ended on the same
// square.
std::array<std::uint64_t, 2> FeatureSearch::noveltyGroupsOf(const QueuedMove& move) const
{
    const std::uint64_t cell = std::uint64_t{m_nodes[move.id].cell} << 32U;
    return {cell, cell | m_children[move.child].to};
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
    if (node.firstChild == node.endOfChildren)
        return;
    if (!m_isInCycle[node.cell]) { // A new cell is visited next.
        m_isInCycle[node.cell] = true;
        m_cycle.insert(m_cycle.begin() +
                           static_cast<std::ptrdiff_t>(std::min(m_cycleIndex + 1, m_cycle.size())),
                       node.cell);
    }
    const Child& next = m_children[node.firstChild];
    m_cells[node.cell].push(
        {node.weight + (next.isAdvised != 0 || m_exploration.weighting == Weighting::None ? 0 : 1), id,
         next.score});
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
    if (auto solution = findMeeting(id))
        return solution;
    m_evaluator.relax(parent, m_candidates);
    if (const Node& best = m_nodes[m_best];
        (m_nodes[id].bestScore > best.bestScore) && (!m_candidates.empty() || position.boxes.isEmpty()))
        m_best = id;
    std::erase_if(m_candidates, [&](const Candidate& candidate) {
        return m_tree.find(candidate.position, candidate.hash) != noNode;
    });
    if (!m_candidates.empty()) {
        m_evaluator.evaluate(parent, m_candidates);
        storeChildren(id);
    }
    return std::nullopt;
}

// Shares the node, and looks for a candidate that a search in the other direction has reached.
std::optional<Path> FeatureSearch::findMeeting(NodeId id)
{
    if (m_tree[id].boxes.count() < m_tables.targets.count())
        return std::nullopt;
    MeetingTable& meetings = m_context.shared.meetings;
    meetings.add(m_tree, id, m_tables.way, m_sharedIds);
    const Way otherWay = reversed(m_tables.way);
    const bool isOtherShared = meetings.isRecording(otherWay);
    for (const Candidate& candidate : m_candidates) {
        std::optional<Path> onwards = meetings.pathTo(candidate.position, candidate.hash, otherWay);
        if (const NodeId met = isOtherShared ? noNode : m_other->find(candidate.position, candidate.hash);
            met != noNode)
            onwards = m_other->pathTo(met);
        if (onwards) {
            Path path = m_tree.pathTo(id);
            path.push_back(candidate.position);
            return joined(std::move(path), *onwards, m_tables.way);
        }
    }
    return std::nullopt;
}

Bitboard FeatureSearch::relevantAmong(const Bitboard& movable, const ExpandedNode& parent) const
{
    const NodeId earlier = m_tree.parentOf(parent.id);
    if (m_exploration.relevantSteps == 0 || parent.id < m_rootCount ||
        m_nodes[parent.id].bestScore > m_nodes[earlier].bestScore)
        return movable;
    const Position& before = m_tree[earlier];
    Bitboard near = (before.boxes - parent.position.boxes) | (parent.position.boxes - before.boxes);
    for (int step = 0; step < m_exploration.relevantSteps; ++step)
        near |= m_map.neighbours(near) & m_map.floor;
    near |= m_map.neighbours(parent.region - m_map.regionOf(before));
    return movable.meets(near) ? movable & near : movable;
}

void FeatureSearch::generateCandidates(const ExpandedNode& parent)
{
    const Bitboard& boxes = parent.position.boxes;
    const bool isForward = m_tables.way == Way::Forward;
    const Pushes first = movesWorthTrying(m_map, m_tables, boxes, parent.region, m_map.goals);
    const Bitboard movable = relevantAmong(first[0] | first[1] | first[2] | first[3], parent);

    m_candidates.clear();
    movable.forEach([&](Spot box) {
        const Bitboard others = boxes.without(box);
        for (const BoxMove& move :
             m_moves.of(box, boxes, parent.region, parent.regionCount, m_tables.live, m_tables.way)) {
            if (move.to == box)
                continue;
            Position child{others.with(move.to), move.region.first()};
            if (isForward && freezesOffGoal(m_map, m_tables, child.boxes, move.to))
                continue;
            const std::uint32_t hash = PositionTree::hashOf(child);
            m_tree.prefetch(hash);
            m_candidates.push_back({move, std::move(child), hash});
        }
    });
    ThreadBudget::current().spend(std::ssize(m_candidates));
    m_proofAllowance += 3 * std::ssize(m_candidates);
}

void FeatureSearch::storeChildren(NodeId id)
{
    m_newChildren.clear();
    constexpr std::size_t mostAdvisors = 8;
    std::array<std::size_t, mostAdvisors> recommended{};
    std::array<std::pair<int, std::uint64_t>, mostAdvisors> ranks{};
    const auto propose = [&](std::size_t advisor, int progress, std::uint64_t score) {
        if (progress > 0 && std::pair(progress, score) > ranks[advisor]) {
            ranks[advisor] = {progress, score};
            recommended[advisor] = m_newChildren.size();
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
        m_newChildren.push_back({score, lastCell.second, candidate.move.from, candidate.move.to,
                                 candidate.position.player & 0x3fffffffU, 0,
                                 candidate.position.boxes.has(candidate.move.to) ? 0U : 1U});
    }
    for (std::size_t advisor = 0; advisor < ranks.size(); ++advisor) {
        if (ranks[advisor].first > 0)
            m_newChildren[recommended[advisor]].isAdvised = 1;
    }
    std::ranges::make_heap(m_newChildren, {}, &Child::rank);

    m_nodes[id].firstChild = m_children.size();
    for (const Child& child : m_newChildren)
        m_children.append(child);
    m_nodes[id].endOfChildren = m_children.size();
    enqueue(id);
}

} // namespace gridwright::checker::ENGINE
