#include "core/designer/optimiser/replanner.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright {

namespace {

// No square has a negative place, so those hashes are free for stages.
constexpr PositionSet::Hash hashOfStage(int stage)
{
    return PositionSet::hashOf(-1 - stage);
}

} // namespace

Replanner::Replanner(const Plan& plan, const Segment& segment, MoveCosts costs, Random& random)
    : m_plan(plan),
      m_segment(segment),
      m_costs(costs),
      m_fixedRuns(plan, segment),
      m_freeCount(segment.freeBoxes.size()),
      m_stageTieWeight(random.chance(0.5) ? 1 : 64),
      m_extraWeight(random.below(3) * 2),
      m_closed(plan.floor().placeCount())
{
    computeBounds();
    Node start{.boxes = {},
               .hash = hashOfStage(0),
               .player = plan.playerAt(segment.firstRun),
               .stage = 0,
               .pushesLeft = 0,
               .spent = 0,
               .parent = 0,
               .push = {}};
    std::ranges::copy(m_fixedRuns.starts(), start.boxes.begin());
    for (const Place box : m_fixedRuns.starts())
        start.hash += PositionSet::hashOf(box);
    enqueue(start);
}

std::optional<std::vector<FloorPush>> Replanner::search(std::size_t mostPositions)
{
    while (!m_open.empty() && m_nodes.size() < mostPositions) {
        const Node node = m_open.top().node;
        m_open.pop();
        if (m_closed.contains(node.hash, node.player))
            continue;
        m_nodes.push_back(node);

        FloorMap& floor = m_fixedRuns.floorAt(node.stage);
        for (const Place box : freeBoxesOf(node))
            floor.block(box);
        assert(floor.isFree(node.player) && node.spent <= m_bound);
        floor.walkFrom(node.player);
        if (finishes(node, floor))
            return pushesTo(m_nodes.size() - 1);
        m_closed.add(node.hash, floor.reached().first(m_costs.step == 0 ? floor.reached().size() : 1));
        expand(node, floor);
        for (const Place box : freeBoxesOf(node))
            floor.unblock(box);
    }
    return std::nullopt;
}

void Replanner::computeBounds()
{
    FloorMap floor = m_plan.floor();
    for (const Place box : m_plan.boxesAt(m_segment.firstRun))
        floor.block(box);
    for (std::size_t index = m_segment.firstRun; index < m_segment.endRun; ++index) {
        const Plan::Run& run = m_plan.runs()[index];
        m_bound += m_costs.step == 0 ? m_costs.push * std::ssize(run.pushes)
                                     : *follow(floor, m_plan.playerAt(index), run.pushes);
        floor.shift(run.start(), run.end);
    }
    if (m_segment.endRun < m_plan.runs().size()) {
        const FloorPush next = m_plan.runs()[m_segment.endRun].pushes.front();
        m_nextPushFrom = next.from - floor.step(next.direction);
        floor.walkFrom(m_plan.playerAt(m_segment.endRun), m_nextPushFrom);
        m_bound += Cost{m_costs.step} * floor.stepsTo(m_nextPushFrom);
    }

    // The walk to a run is left out, since pushing a free box may cover some of it.
    m_fixedCostFrom.assign(m_fixedRuns.lastStage() + 1, 0);
    for (int stage = m_fixedRuns.lastStage() - 1; stage >= 0; --stage) {
        const std::span pushes = m_fixedRuns.runAfter(stage).pushes;
        const Place pushFrom = pushes.front().from - floor.step(pushes.front().direction);
        m_fixedCostFrom[stage] = m_fixedCostFrom[stage + 1] +
                                 (m_costs.step == 0 ? m_costs.push * std::ssize(pushes)
                                                    : *follow(m_fixedRuns.floorAt(stage), pushFrom, pushes));
    }
}

// The cost of a run, or nothing if it is blocked. The floor is restored either way.
std::optional<Replanner::Cost> Replanner::follow(FloorMap& floor, Place player,
                                                 std::span<const FloorPush> pushes) const
{
    Cost cost = 0;
    Place box = pushes.front().from;
    for (const FloorPush& push : pushes) {
        const int step = floor.step(push.direction);
        bool isPossible = floor.isFree(box + step) && floor.isFree(box - step);
        if (isPossible && player != box - step) {
            floor.walkFrom(player, box - step);
            isPossible = floor.isReached(box - step);
            cost += Cost{m_costs.step} * floor.stepsTo(box - step);
        }
        if (!isPossible) {
            floor.shift(box, pushes.front().from);
            return std::nullopt;
        }
        floor.shift(box, box + step);
        player = std::exchange(box, box + step);
        cost += m_costs.push;
    }
    floor.shift(box, pushes.front().from);
    return cost;
}

void Replanner::enqueue(Node node)
{
    if (m_closed.contains(node.hash, node.player))
        return;
    node.pushesLeft = m_fixedRuns.pushesLeft(node.stage, freeBoxesOf(node));
    const Cost left = Cost{m_costs.push} * node.pushesLeft;
    const Cost total = node.spent + left + m_fixedCostFrom[node.stage];
    if (node.pushesLeft < FixedRuns::never && total <= m_bound)
        m_open.push(
            {8 * total + m_extraWeight * left, 8 * node.pushesLeft - m_stageTieWeight * node.stage, node});
}

void Replanner::expand(const Node& node, FloorMap& floor)
{
    Node child = node;
    child.parent = m_nodes.size() - 1;
    for (std::size_t index = 0; index < m_freeCount; ++index) {
        const Place box = node.boxes[index];
        for (const Direction direction : allDirections) {
            const int step = floor.step(direction);
            if (!floor.isReached(box - step) || !floor.isFree(box + step))
                continue;
            child.boxes[index] = box + step;
            child.hash = node.hash - PositionSet::hashOf(box) + PositionSet::hashOf(box + step);
            child.player = box;
            child.spent = node.spent + m_costs.push + Cost{m_costs.step} * floor.stepsTo(box - step);
            child.push = {box, direction};
            enqueue(child);
        }
        child.boxes[index] = box;
    }

    if (node.stage == m_fixedRuns.lastStage())
        return;
    const Plan::Run& run = m_fixedRuns.runAfter(node.stage);
    const Place pushFrom = run.start() - floor.step(run.pushes.front().direction);
    child.hash = node.hash - hashOfStage(node.stage) + hashOfStage(++child.stage);
    child.player = run.playerAfter;
    if (!floor.isReached(pushFrom) || m_closed.contains(child.hash, child.player))
        return;
    child.spent = node.spent + Cost{m_costs.step} * floor.stepsTo(pushFrom);
    if (const auto cost = follow(floor, pushFrom, run.pushes)) {
        child.spent += *cost;
        child.push.reset();
        enqueue(child);
    }
}

bool Replanner::finishes(const Node& node, const FloorMap& floor)
{
    if (node.stage < m_fixedRuns.lastStage() || node.pushesLeft > 0 ||
        (m_nextPushFrom != 0 && !floor.isReached(m_nextPushFrom)))
        return false;
    // A level that starts solved still needs a push.
    if (m_nodes.size() == 1 && m_segment.endRun - m_segment.firstRun == m_plan.runs().size())
        return false;
    const Cost total =
        node.spent + (m_nextPushFrom == 0 ? 0 : Cost{m_costs.step} * floor.stepsTo(m_nextPushFrom));
    m_hasGained = total < m_bound;
    return total <= m_bound;
}

std::vector<FloorPush> Replanner::pushesTo(std::size_t node) const
{
    std::vector<FloorPush> pushes;
    for (; node != 0; node = m_nodes[node].parent) {
        if (const auto& push = m_nodes[node].push)
            pushes.push_back(*push);
        else
            std::ranges::reverse_copy(m_fixedRuns.runAfter(m_nodes[node].stage - 1).pushes,
                                      std::back_inserter(pushes));
    }
    std::ranges::reverse(pushes);
    return pushes;
}

} // namespace gridwright
