#include "core/designer/optimiser/plan.h"

#include <cassert>

namespace gridwright {

Plan::Plan(const Board& level, const Solution& solution)
    : m_floor(level),
      m_player(m_floor.placeOf(playersOn(level).at(0))),
      m_boxes(m_floor.placesOf(boxesOn(level)))
{
    Place player = m_player;
    for (const Move move : solution.moves) {
        player += m_floor.step(move.direction);
        if (move.push)
            m_pushes.push_back({player, move.direction});
    }
    findRuns();
}

std::vector<Place> Plan::boxesAt(std::size_t run) const
{
    assert(run <= m_runs.size());
    std::vector<Place> boxes = m_boxes;
    for (const Run& earlier : std::span(m_runs).first(run))
        boxes[earlier.box] = earlier.end;
    return boxes;
}

void Plan::replace(std::size_t firstRun, std::size_t endRun, const std::vector<FloorPush>& pushes)
{
    assert(firstRun <= endRun && endRun <= m_runs.size());
    const auto startOf = [this](std::size_t run) {
        return run == m_runs.size() ? m_pushes.end()
                                    : m_pushes.begin() + (m_runs[run].pushes.data() - m_pushes.data());
    };
    m_pushes.insert(m_pushes.erase(startOf(firstRun), startOf(endRun)), pushes.begin(), pushes.end());
    findRuns();
}

std::vector<Push> Plan::pushes() const
{
    std::vector<Push> pushes;
    pushes.reserve(m_pushes.size());
    for (const auto [from, direction] : m_pushes)
        pushes.push_back({m_floor.pointOf(from), direction});
    return pushes;
}

void Plan::findRuns()
{
    std::vector<int> boxOn(m_floor.placeCount());
    for (int box = 0; box < std::ssize(m_boxes); ++box)
        boxOn[m_boxes[box]] = box;
    m_runs.clear();
    for (const FloorPush& push : m_pushes) {
        const int box = boxOn[push.from];
        const Place to = push.from + m_floor.step(push.direction);
        assert(m_floor.isFree(to));
        boxOn[to] = box;
        if (m_runs.empty() || m_runs.back().box != box)
            m_runs.push_back({box, {&push, 1}, to, push.from});
        else
            m_runs.back() = {box, {m_runs.back().pushes.data(), &push + 1}, to, push.from};
    }
}

} // namespace gridwright
