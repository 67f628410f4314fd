#include "core/designer/optimiser/replanner.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

// Negative places are no square's, so they can stand for stages.
constexpr PositionSet::Hash hashOfStage(int stage)
{
    return PositionSet::hashOf(-1 - stage);
}

} // namespace

Replanner::Replanner(const Plan& plan, const Passage& passage, Prices prices, Random& random)
    : m_plan(plan),
      m_passage(passage),
      m_prices(prices),
      m_timetable(plan, passage),
      m_freeCount(passage.freeBoxes.size()),
      m_haste(random.chance(0.5) ? 1 : 64),
      m_greed(random.below(3) * 2),
      m_closed(plan.floor().placeCount())
{
    priceThePlan();
    Node start{.boxes = {},
               .hash = hashOfStage(0),
               .player = plan.playerAt(passage.firstRun),
               .stage = 0,
               .pushesLeft = 0,
               .spent = 0,
               .parent = 0,
               .shove = {}};
    std::ranges::copy(m_timetable.starts(), start.boxes.begin());
    for (const Place box : m_timetable.starts())
        start.hash += PositionSet::hashOf(box);
    offer(start);
}

std::optional<std::vector<Shove>> Replanner::search(std::size_t mostPositions)
{
    while (!m_open.empty() && m_nodes.size() < mostPositions) {
        const Node node = m_open.top().node;
        m_open.pop();
        if (m_closed.contains(node.hash, node.player))
            continue;
        m_nodes.push_back(node);

        FloorMap& floor = m_timetable.floorAt(node.stage);
        for (const Place box : freeBoxesOf(node))
            floor.block(box);
        floor.walkFrom(node.player);
        if (finishes(node, floor))
            return shovesTo(m_nodes.size() - 1);
        m_closed.add(node.hash, floor.reached().first(m_prices.step == 0 ? floor.reached().size() : 1));
        expand(node, floor);
        for (const Place box : freeBoxesOf(node))
            floor.unblock(box);
    }
    return std::nullopt;
}

void Replanner::priceThePlan()
{
    FloorMap floor = m_plan.floor();
    for (const Place box : m_plan.boxesAt(m_passage.firstRun))
        floor.block(box);
    for (std::size_t index = m_passage.firstRun; index < m_passage.endRun; ++index) {
        const Plan::Run& run = m_plan.runs()[index];
        m_bound += m_prices.step == 0 ? m_prices.push * std::ssize(run.shoves)
                                      : *follow(floor, m_plan.playerAt(index), run.shoves);
        floor.shift(run.start(), run.end);
    }
    if (m_passage.endRun < m_plan.runs().size()) {
        const Shove next = m_plan.runs()[m_passage.endRun].shoves.front();
        m_nextStance = next.from - floor.step(next.direction);
        floor.walkFrom(m_plan.playerAt(m_passage.endRun), m_nextStance);
        m_bound += Cost{m_prices.step} * floor.stepsTo(m_nextStance);
    }

    // The walk to a run is left out, since pushing a free box may cover some of it.
    m_fixedCostFrom.assign(m_timetable.lastStage() + 1, 0);
    for (int stage = m_timetable.lastStage() - 1; stage >= 0; --stage) {
        const std::span shoves = m_timetable.runAfter(stage).shoves;
        const Place stance = shoves.front().from - floor.step(shoves.front().direction);
        m_fixedCostFrom[stage] = m_fixedCostFrom[stage + 1] +
                                 (m_prices.step == 0 ? m_prices.push * std::ssize(shoves)
                                                     : *follow(m_timetable.floorAt(stage), stance, shoves));
    }
}

// What a run costs, if it can be made. The floor is left as it was.
std::optional<Replanner::Cost> Replanner::follow(FloorMap& floor, Place player,
                                                 std::span<const Shove> shoves) const
{
    Cost cost = 0;
    Place box = shoves.front().from;
    for (const Shove& shove : shoves) {
        const int step = floor.step(shove.direction);
        bool isPossible = floor.isFree(box + step) && floor.isFree(box - step);
        if (isPossible && player != box - step) {
            floor.walkFrom(player, box - step);
            isPossible = floor.isReached(box - step);
            cost += Cost{m_prices.step} * floor.stepsTo(box - step);
        }
        if (!isPossible) {
            floor.shift(box, shoves.front().from);
            return std::nullopt;
        }
        floor.shift(box, box + step);
        player = std::exchange(box, box + step);
        cost += m_prices.push;
    }
    floor.shift(box, shoves.front().from);
    return cost;
}

void Replanner::offer(Node node)
{
    if (m_closed.contains(node.hash, node.player))
        return;
    node.pushesLeft = m_timetable.pushesLeft(node.stage, freeBoxesOf(node));
    const Cost left = Cost{m_prices.push} * node.pushesLeft;
    const Cost total = node.spent + left + m_fixedCostFrom[node.stage];
    if (node.pushesLeft < Timetable::never && total <= m_bound)
        m_open.push({8 * total + m_greed * left, 8 * node.pushesLeft - m_haste * node.stage, node});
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
            child.spent = node.spent + m_prices.push + Cost{m_prices.step} * floor.stepsTo(box - step);
            child.shove = {box, direction};
            offer(child);
        }
        child.boxes[index] = box;
    }

    if (node.stage == m_timetable.lastStage())
        return;
    const Plan::Run& run = m_timetable.runAfter(node.stage);
    const Place stance = run.start() - floor.step(run.shoves.front().direction);
    child.hash = node.hash - hashOfStage(node.stage) + hashOfStage(++child.stage);
    child.player = run.playerAfter;
    if (!floor.isReached(stance) || m_closed.contains(child.hash, child.player))
        return;
    child.spent = node.spent + Cost{m_prices.step} * floor.stepsTo(stance);
    if (const auto cost = follow(floor, stance, run.shoves)) {
        child.spent += *cost;
        child.shove.reset();
        offer(child);
    }
}

bool Replanner::finishes(const Node& node, const FloorMap& floor)
{
    if (node.stage < m_timetable.lastStage() || node.pushesLeft > 0 ||
        (m_nextStance != 0 && !floor.isReached(m_nextStance)))
        return false;
    // A level that starts solved still needs a push.
    if (m_nodes.size() == 1 && m_passage.endRun - m_passage.firstRun == m_plan.runs().size())
        return false;
    const Cost total =
        node.spent + (m_nextStance == 0 ? 0 : Cost{m_prices.step} * floor.stepsTo(m_nextStance));
    m_hasGained = total < m_bound;
    return total <= m_bound;
}

std::vector<Shove> Replanner::shovesTo(std::size_t node) const
{
    std::vector<Shove> shoves;
    for (; node != 0; node = m_nodes[node].parent) {
        if (const auto& shove = m_nodes[node].shove)
            shoves.push_back(*shove);
        else
            std::ranges::reverse_copy(m_timetable.runAfter(m_nodes[node].stage - 1).shoves,
                                      std::back_inserter(shoves));
    }
    std::ranges::reverse(shoves);
    return shoves;
}

} // namespace gridwright
