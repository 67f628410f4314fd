#include "core/designer/optimiser/plan.h"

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
            m_shoves.push_back({player, move.direction});
    }
    findRuns();
}

std::vector<Place> Plan::boxesAt(std::size_t run) const
{
    std::vector<Place> boxes = m_boxes;
    for (const Run& earlier : std::span(m_runs).first(run))
        boxes[earlier.box] = earlier.end;
    return boxes;
}

void Plan::replace(std::size_t firstRun, std::size_t endRun, const std::vector<Shove>& shoves)
{
    const auto startOf = [this](std::size_t run) {
        return run == m_runs.size() ? m_shoves.end()
                                    : m_shoves.begin() + (m_runs[run].shoves.data() - m_shoves.data());
    };
    m_shoves.insert(m_shoves.erase(startOf(firstRun), startOf(endRun)), shoves.begin(), shoves.end());
    findRuns();
}

std::vector<Push> Plan::pushes() const
{
    std::vector<Push> pushes;
    pushes.reserve(m_shoves.size());
    for (const auto [from, direction] : m_shoves)
        pushes.push_back({m_floor.pointOf(from), direction});
    return pushes;
}

void Plan::findRuns()
{
    std::vector<int> boxOn(m_floor.placeCount());
    for (int box = 0; box < std::ssize(m_boxes); ++box)
        boxOn[m_boxes[box]] = box;
    m_runs.clear();
    for (const Shove& shove : m_shoves) {
        const int box = boxOn[shove.from];
        const Place to = shove.from + m_floor.step(shove.direction);
        boxOn[to] = box;
        if (m_runs.empty() || m_runs.back().box != box)
            m_runs.push_back({box, {&shove, 1}, to, shove.from});
        else
            m_runs.back() = {box, {m_runs.back().shoves.data(), &shove + 1}, to, shove.from};
    }
}

} // namespace gridwright
