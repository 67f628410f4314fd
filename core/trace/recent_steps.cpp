#include "core/trace/recent_steps.h"

namespace gridwright {

RecentSteps::RecentSteps(const Trace& trace, StepCount from) : m_now(trace.planes())
{
    constexpr std::size_t mostChanges = 2000;
    std::size_t count = 0;
    for (StepCount step = std::max(from, trace.first()); step < trace.position(); ++step) {
        if (count += trace.changesOf(step).size(); count > mostChanges) {
            m_differences.clear();
            return;
        }
        for (const Change change : trace.changesOf(step))
            m_differences[{unsigned{change.target}, std::size_t{change.index}}] ^= change.difference;
    }
}

std::uint32_t RecentSteps::before(Note note, std::size_t index) const
{
    const auto found = m_differences.find({unsigned{Change::of(note, 0, 0).target}, index});
    return m_now.word(note, index) ^ (found == m_differences.end() ? 0 : found->second);
}

std::vector<std::size_t> RecentSteps::changedIn(Note note) const
{
    std::vector<std::size_t> indices;
    for (const auto& [place, difference] : m_differences) {
        if (place.first == Change::of(note, 0, 0).target && difference != 0)
            indices.push_back(place.second);
    }
    return indices;
}

StepCount startOfRound(const Trace& trace)
{
    constexpr StepCount longestRound = 200;
    for (StepCount position = trace.position(); position > trace.position() - longestRound; --position) {
        const Step* step = trace.stepBefore(position);
        if (!step)
            return position;
        if (step->role != StepRole::Detail)
            return position - 1;
    }
    return trace.position() - 1;
}

} // namespace gridwright
