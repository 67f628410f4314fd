#include "core/checker/optimal/guided_search.h"

#include "core/checker/deadlocks/freeze.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

GuidedSearch::GuidedSearch(SearchContext& context, const ReducedCosts& costs, Guide forward, Guide backward,
                           int mostPushes)
    : m_context(context),
      m_map(context.map),
      m_tables(context.tables(Way::Forward)),
      m_costs(costs),
      m_forward(std::move(forward)),
      m_backward(std::move(backward)),
      m_mostPushes(mostPushes),
      m_unpacking(m_map, context.tables(Way::Backward), costs),
      m_assignment(context.tables(Way::Forward).distances()),
      m_moves(m_map)
{
    assert(!m_forward.empty() && !m_backward.empty() && !context.startsSolved());
    offer(context.roots(Way::Forward).front(), noNode, {});
}

std::optional<Path> GuidedSearch::step()
{
    const auto [pushes, id] = takeNext();
    const Node node = m_nodes[id];
    const Position position = m_tree[id];
    if (pushes != node.pushes)
        return std::nullopt;
    if (position.boxes == m_map.goals)
        return m_tree.pathTo(id);
    const Bitboard region = m_map.regionOf(position);
    if (m_context.rejects(Way::Forward, position, region, node.moved))
        return std::nullopt;

    const Pushes first = pushesWorthTrying(m_map, m_tables, position.boxes, region, m_map.goals);
    (first[0] | first[1] | first[2] | first[3]).forEach([&](Spot box) {
        for (const BoxMove& move : m_moves.of(box, position.boxes, region, 1, m_tables.live, Way::Forward)) {
            Node next = node;
            next.pushes += move.length;
            next.penalty += m_costs.of(move, position.player);
            next.moved = move.to;
            next.strays += m_map.goals.has(move.to) && !m_map.goals.has(box) ? 0 : 1;
            if (move.to == box || std::max(next.pushes, m_costs.base() + next.penalty) > m_mostPushes)
                continue;
            const Position child{position.boxes.without(box).with(move.to), move.region.first()};
            if (!freezesOffGoal(m_map, m_tables, child.boxes, move.to))
                offer(child, id, next);
        }
    });
    return std::nullopt;
}

// Alternates between the greatest progress and each of the others in turn.
GuidedSearch::OpenEntry GuidedSearch::takeNext()
{
    assert(!isExhausted());
    m_favoursBest = !m_favoursBest;
    auto cell = m_favoursBest ? std::prev(m_open.end()) : m_open.upper_bound(m_lastProgress);
    if (cell == m_open.end())
        cell = m_open.begin();
    if (!m_favoursBest)
        m_lastProgress = cell->first;
    const OpenEntry entry = cell->second.pop();
    if (cell->second.isEmpty())
        m_open.erase(cell);
    return entry;
}

void GuidedSearch::offer(const Position& position, NodeId parent, Node node)
{
    ThreadBudget::current().spend(3);
    NodeId id = m_tree.find(position);
    if (id != noNode && m_nodes[id].pushes <= node.pushes)
        return;
    followGuides(position, node);
    if (id == noNode) {
        id = m_tree.size();
        m_tree.insert(position, parent);
        m_nodes.append(node);
    } else {
        m_tree.setParent(id, parent);
        m_nodes[id] = node;
    }
    const int offGoals = (position.boxes - m_map.goals).count();
    m_open[node.progress].push(offGoals == 0 ? -1 : 2 * node.strays + node.penalty + offGoals,
                               {node.pushes, id});
}

// Records the node's progress, if it is on course and further than its ancestors.
void GuidedSearch::followGuides(const Position& position, Node& node)
{
    const int spare = m_mostPushes - m_costs.base() - m_forward.back().penalty - m_backward.back().penalty;
    for (int index = node.forwardStep; index < std::ssize(m_forward); ++index) {
        const GuideStep& step = m_forward[index];
        if (!position.boxes.covers(step.boxes) || !step.region.has(position.player))
            continue;
        // Boxes may wait where the guide has removed them, until there is a goal for them.
        const Bitboard waiting = (position.boxes - step.boxes - m_map.goals) & step.exits;
        const Bitboard packed = position.boxes - step.boxes - waiting;
        for (const Packing& packing : packingsOf(packed)) {
            const int progress = index - waiting.count() + packing.progress;
            if (progress <= node.progress || !packing.region.has(position.player) ||
                node.penalty > step.penalty + packing.penalty + spare)
                continue;
            // Once the packing has paid its penalty, the boxes on goals cannot afford to move again.
            const bool isFinal = packing.penalty == m_backward.back().penalty;
            if (m_assignment.solve(position, isFinal ? packed & m_map.goals : Bitboard()) >
                m_mostPushes - node.pushes)
                continue;
            node.forwardStep = index;
            node.progress = progress;
            node.strays = 0;
        }
    }
}

// The steps of the backward guide from which removing free boxes leaves just these. So the boxes need not be
// packed in the guide's own order.
std::span<const GuidedSearch::Packing> GuidedSearch::packingsOf(const Bitboard& packed)
{
    const auto includes = [&](const GuideStep& step) { return step.boxes.covers(packed); };
    if (std::ranges::none_of(m_backward, includes))
        return {};
    const auto [entry, isNew] = m_packings.try_emplace(packed);
    for (int index = 0; isNew && index < std::ssize(m_backward); ++index) {
        if (!includes(m_backward[index]))
            continue;
        auto [boxes, region, exits, penalty] = m_backward[index];
        int progress = static_cast<int>(m_backward.size()) - index;
        while (const Spot free = m_unpacking.findFreeBox(boxes - packed, boxes, region)) {
            boxes.remove(free);
            region = m_map.flood(region, m_map.floor - boxes);
            --progress;
        }
        const Packing packing{region, progress, m_backward.back().penalty - penalty};
        if (boxes == packed && (entry->second.empty() || entry->second.back().progress != progress))
            entry->second.push_back(packing);
    }
    return entry->second;
}

} // namespace gridwright::checker::ENGINE
