#include "core/programs/mouse_score.h"

#include <array>
#include <cmath>
#include <utility>

namespace gridwright {

void MouseScore::countTurn()
{
    ++m_total.turns;
    m_current.turns += m_isRunning ? 1 : 0;
}

void MouseScore::countMove(double distance)
{
    const auto add = [distance](Sums& sums) {
        sums.distance += distance;
        sums.effectiveDistance += distance <= 2 ? distance : distance / 2 + 1;
    };
    add(m_total);
    if (m_isRunning)
        add(m_current);
}

void MouseScore::beginRun()
{
    m_isRunning = true;
    m_current = {.effectiveDistance = m_penalty};
    m_total.effectiveDistance += std::exchange(m_penalty, 0);
}

void MouseScore::endRun(bool isAtGoal)
{
    if (std::exchange(m_isRunning, false) && isAtGoal && (!m_best || m_current.cost() < m_best->cost()))
        m_best = m_current;
}

void MouseScore::countReset()
{
    m_isRunning = false;
    m_penalty = 15;
}

double MouseScore::score() const
{
    constexpr double withoutGoal = 2000;
    return m_best ? (10 * m_best->cost() + m_total.cost()) / 10 : withoutGoal;
}

double MouseScore::statistic(std::string_view name) const
{
    if (name == "score")
        return score();
    const std::array<std::pair<std::string_view, std::optional<Sums>>, 3> all{
        {{"total-", m_total}, {"current-run-", m_current}, {"best-run-", m_best}}};
    for (const auto& [prefix, sums] : all) {
        if (!sums || !name.starts_with(prefix))
            continue;
        const std::string_view rest = name.substr(prefix.size());
        if (rest == "distance")
            return std::floor(sums->distance); // Programs read it as an integer.
        if (rest == "turns")
            return sums->turns;
        if (rest == "effective-distance")
            return sums->effectiveDistance;
    }
    return -1;
}

} // namespace gridwright
