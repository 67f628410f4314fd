#include "core/checker/estimator.h"

#include <algorithm>

namespace gridwright::checker {

Estimator::Estimator(const Floor& floor) : m_floor(floor)
{
    constexpr std::size_t largestTable = 250'000; // A megabyte, built in a few milliseconds.
    if (floor.goals().size() * floor.spotCount() > largestTable)
        return;
    for (const Spot goal : floor.goals())
        m_pushesToEachGoal.push_back(floor.pushesTo({goal}));
}

int Estimator::lowerBound(std::span<const Spot> boxes) const
{
    int pushes = 0;
    for (const Spot box : boxes)
        pushes += m_floor.pushesToGoal(box);
    return pushes;
}

int Estimator::guess(std::span<const Spot> boxes)
{
    if (m_pushesToEachGoal.empty())
        return lowerBound(boxes);
    constexpr int stranded = 100; // For a goal that no remaining box can reach.
    m_unclaimed.assign(boxes.begin(), boxes.end());
    std::erase_if(m_unclaimed, [&](Spot box) { return m_floor.isGoal(box); });
    int pushes = 0;
    for (std::size_t goal = 0; goal < m_pushesToEachGoal.size(); ++goal) {
        if (std::ranges::binary_search(boxes, m_floor.goals()[goal]))
            continue;
        const std::vector<int>& pushesFrom = m_pushesToEachGoal[goal];
        const auto nearest =
            std::ranges::min_element(m_unclaimed, {}, [&](Spot box) { return pushesFrom[box]; });
        pushes += pushesFrom[*nearest] == Floor::never ? stranded : pushesFrom[*nearest];
        *nearest = m_unclaimed.back();
        m_unclaimed.pop_back();
    }
    return pushes;
}

} // namespace gridwright::checker
