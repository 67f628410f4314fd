#include "core/trace/recorder.h"

#include "core/base/error.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright {
namespace {

// Well under a millisecond of work, which is what keeps cancelling prompt.
constexpr StepCount stepsInBlock = 4096;
constexpr std::size_t changesInBlock = 65'536;

// Notes take many times the memory of the maze itself.
constexpr std::size_t mostCellsWithNotes = 16'000'000;

} // namespace

Recorder::Recorder(std::stop_token stop) : m_stop(std::move(stop)) {}

Recorder::Recorder(Sink sink, StepCount from, std::stop_token stop)
    : m_sink(std::move(sink)), m_from(from), m_stop(std::move(stop)), m_isWatched(true)
{
}

Recorder Recorder::forFinalState(std::stop_token stop)
{
    return {{}, 0, std::move(stop)};
}

void Recorder::begin(Planes planes)
{
    m_planes = std::move(planes);
    start();
}

void Recorder::begin(std::size_t cellCount)
{
    if (m_isWatched)
        m_planes = {};
    m_planes[Layer::Marks].assign(cellCount);
    if (m_planes[Layer::Parents].size() != cellCount)
        m_planes[Layer::Parents].assign(cellCount);
    start();
}

void Recorder::addSource(std::string_view line)
{
    if (m_isRecording)
        m_block.source.emplace_back(line);
}

void Recorder::edit(TableId table, std::int64_t slot, std::optional<ProgramEntry> entry)
{
    if (m_isRecording)
        m_block.edits.push_back(
            {table, static_cast<std::uint32_t>(m_block.steps.size()), slot, std::move(entry)});
}

void Recorder::flush()
{
    if (!m_isRecording || m_block.steps.empty())
        return;
    StepBlock next{.first = m_position};
    const std::size_t finished = m_block.steps.back().endOfChanges;
    next.changes.assign(m_block.changes.begin() + static_cast<std::ptrdiff_t>(finished),
                        m_block.changes.end());
    m_block.changes.resize(finished);
    const std::span unfinished = m_block.editsOf(m_position);
    for (ProgramEdit& edit : unfinished)
        next.edits.push_back({edit.table, 0, edit.slot, std::move(edit.entry)});
    m_block.edits.resize(m_block.edits.size() - unfinished.size());
    m_sink(std::exchange(m_block, std::move(next)));
}

void Recorder::throwIfCancelled() const
{
    if (m_stop.stop_requested())
        throw Cancelled();
}

Planes& Recorder::finish()
{
    if (m_isRecording)
        m_sink(std::exchange(m_block, {}));
    m_isRecording = false;
    return m_planes;
}

void Recorder::start()
{
    m_takesNotes = m_isWatched && m_planes[Layer::Marks].size() <= mostCellsWithNotes;
    m_position = 0;
    checkpoint();
}

void Recorder::record(Change change)
{
    if (change.difference != 0)
        m_block.changes.push_back(change);
}

void Recorder::recordStep(std::uint8_t line, CellId subject)
{
    assert(m_block.end() == m_position);
    m_block.steps.push_back(
        {static_cast<std::uint32_t>(m_block.changes.size()), subject, line, m_sourceLine});
    if (m_block.changes.size() >= changesInBlock)
        m_nextCheckpoint = m_position + 1;
}

void Recorder::write(Note note, std::size_t index, std::uint32_t word)
{
    const Change change = Change::of(note, index, m_planes.word(note, index) ^ word);
    if (change.difference == 0)
        return;
    m_planes.apply(change);
    if (m_isRecording)
        record(change);
}

void Recorder::checkpoint()
{
    throwIfCancelled();
    m_nextCheckpoint = m_position + stepsInBlock;
    if (m_isRecording) {
        m_block.changes.shrink_to_fit();
        m_sink(std::exchange(m_block, {.first = m_position}));
    } else if (m_sink && m_position == m_from) {
        m_block = {.first = m_position, .keyframe = m_planes, .tally = m_planes.tally()};
        m_isRecording = true;
    } else if (m_sink) {
        m_nextCheckpoint = std::min(m_nextCheckpoint, m_from);
    }
}

} // namespace gridwright
