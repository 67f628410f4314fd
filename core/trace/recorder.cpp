#include "core/trace/recorder.h"

#include "core/base/error.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

// Well under a millisecond of work, which is what keeps cancelling prompt.
constexpr StepCount stepsInBlock = 4096;

} // namespace

Recorder::Recorder(std::stop_token stop) : m_stop(std::move(stop)) {}

Recorder::Recorder(Sink sink, StepCount from, std::stop_token stop)
    : m_sink(std::move(sink)), m_from(from), m_stop(std::move(stop))
{
}

void Recorder::begin(std::size_t cellCount, std::initializer_list<Layer> layers)
{
    m_planes = Planes(cellCount, layers);
    checkpoint();
}

void Recorder::throwIfCancelled() const
{
    if (m_stop.stop_requested())
        throw Cancelled();
}

Planes Recorder::finish()
{
    if (m_isRecording)
        m_sink(std::exchange(m_block, {}));
    m_isRecording = false;
    return std::move(m_planes);
}

void Recorder::checkpoint()
{
    throwIfCancelled();
    m_nextCheckpoint = m_position + stepsInBlock;
    if (m_isRecording) {
        m_block.changes.shrink_to_fit();
        m_sink(std::exchange(m_block, {.first = m_position}));
    } else if (m_sink && m_position == m_from) {
        m_block = {.first = m_position, .keyframe = m_planes};
        m_isRecording = true;
    } else if (m_sink) {
        m_nextCheckpoint = std::min(m_nextCheckpoint, m_from);
    }
}

} // namespace gridwright
