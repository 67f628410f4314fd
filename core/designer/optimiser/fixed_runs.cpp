#include "core/designer/optimiser/fixed_runs.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace gridwright {

FixedRuns::FixedRuns(const Plan& plan, const Segment& segment) : m_floor(plan.floor())
{
    const std::vector<Place> before = plan.boxesAt(segment.firstRun);
    const std::vector<Place> after = plan.boxesAt(segment.endRun);
    for (const Place box : before)
        m_floor.block(box);
    for (const int box : segment.freeBoxes) {
        m_floor.unblock(before[box]);
        m_starts.push_back(before[box]);
        m_targets.push_back(after[box]);
    }
    for (std::size_t run = segment.firstRun; run < segment.endRun; ++run) {
        if (!segment.frees(plan.runs()[run].box))
            m_runs.push_back(plan.runs()[run]);
    }

    m_pushes.assign((m_runs.size() + 1) * m_targets.size() * m_floor.placeCount(), never);
    for (int stage = lastStage(); stage >= 0; --stage)
        measure(stage, stage == 0 ? plan.playerAt(segment.firstRun) : m_runs[stage - 1].playerAfter);
}

FloorMap& FixedRuns::floorAt(int stage)
{
    assert(stage >= 0 && stage <= lastStage());
    for (; m_stage < stage; ++m_stage)
        m_floor.shift(m_runs[m_stage].start(), m_runs[m_stage].end);
    for (; m_stage > stage; --m_stage)
        m_floor.shift(m_runs[m_stage - 1].end, m_runs[m_stage - 1].start());
    return m_floor;
}

// A minimum-cost assignment, by dynamic programming over subsets of the targets.
int FixedRuns::pushesLeft(int stage, std::span<const Place> boxes) const
{
    assert(boxes.size() == m_targets.size() && boxes.size() <= Segment::mostFree);
    const std::size_t count = boxes.size();
    const std::size_t places = m_floor.placeCount();
    const std::int16_t* table = &m_pushes[stage * count * places];
    std::array<int, std::size_t{1} << Segment::mostFree> least;
    least[0] = 0;
    const unsigned all = (1U << count) - 1;
    for (unsigned taken = 1; taken <= all; ++taken) {
        const Place box = boxes[std::popcount(taken) - 1];
        int best = never;
        for (unsigned rest = taken; rest != 0; rest &= rest - 1) {
            const int target = std::countr_zero(rest);
            best = std::min(best, least[taken ^ (1U << target)] + table[target * places + box]);
        }
        least[taken] = best;
    }
    return least[all];
}

void FixedRuns::measure(int stage, Place player)
{
    floorAt(stage).walkFrom(player);
    const std::size_t places = m_floor.placeCount();
    for (std::size_t target = 0; target < m_targets.size(); ++target) {
        const std::span pushes =
            std::span(m_pushes).subspan((stage * m_targets.size() + target) * places, places);
        if (stage == lastStage()) {
            pushes[m_targets[target]] = 0;
        } else {
            // A box may wait for the next stage anywhere but in the way of the run.
            std::copy_n(pushes.data() + m_targets.size() * places, places, pushes.data());
            for (const auto [from, direction] : m_runs[stage].pushes)
                pushes[from - m_floor.step(direction)] = pushes[from] =
                    pushes[from + m_floor.step(direction)] = never;
        }
        spread(pushes);
    }
}

void FixedRuns::spread(std::span<std::int16_t> pushes)
{
    m_queue.clear();
    std::ranges::copy_if(m_floor.reached(), std::back_inserter(m_queue),
                         [&](Place place) { return pushes[place] != never; });
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const Place to = m_queue[next];
        for (const Direction direction : allDirections) {
            const int step = m_floor.step(direction);
            if (pushes[to - step] > pushes[to] + 1 && m_floor.isFree(to - step) &&
                m_floor.isFree(to - 2 * step)) {
                pushes[to - step] = static_cast<std::int16_t>(pushes[to] + 1);
                m_queue.push_back(to - step);
            }
        }
    }
}

} // namespace gridwright
