#include "editor/workbench/search_playback.h"

namespace gridwright {

void SampleInbox::add(SearchSample sample)
{
    constexpr std::size_t byteCap = 64 * megabyte;
    const std::scoped_lock lock(m_mutex);
    m_bytes += sizeof(sample) + (sample.boxes.size() + sample.deadlock.cells.size()) * sizeof(Point);
    if (m_bytes < byteCap)
        m_samples.push_back(std::move(sample));
}

std::vector<SearchSample> SampleInbox::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_samples, {});
}

void SearchPlayback::append(std::vector<SearchSample> samples)
{
    std::ranges::move(samples, std::back_inserter(m_samples));
    emit changed();
}

void SearchPlayback::finish()
{
    m_isFinished = true;
    emit changed();
}

void SearchPlayback::seek(StepCount target, QDeadlineTimer /*deadline*/)
{
    target = std::clamp<StepCount>(target, 0, length());
    if (std::exchange(m_position, target) != target)
        emit changed();
}

} // namespace gridwright
