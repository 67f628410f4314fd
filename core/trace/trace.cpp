#include "core/trace/trace.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright {

void Damage::add(CellId cell)
{
    constexpr std::size_t mostListed = 1024;
    isTotal = isTotal || cells.size() == mostListed;
    if (!isTotal)
        cells.push_back(cell);
}

const Step* Trace::stepBefore(StepCount position) const
{
    if (position <= m_first || position > m_end)
        return nullptr;
    const StepBlock& block = m_blocks[blockHolding(position - 1)];
    return &block.steps[position - 1 - block.first];
}

bool Trace::makeRoom()
{
    // The playhead keeps half the window behind it, so that stepping back rarely needs a rerun.
    while (m_bytes >= m_byteCap && m_blocks.front().end() <= m_position &&
           m_position - m_first >= m_end - m_position) {
        m_first = m_blocks.front().end();
        m_bytes -= m_blocks.front().bytes();
        m_blocks.pop_front();
    }
    return m_bytes < m_byteCap;
}

void Trace::append(StepBlock block)
{
    assert(block.keyframe || block.first == m_end);
    if (block.keyframe) {
        m_planes = std::move(*block.keyframe);
        m_tally = block.tally;
        block.keyframe.reset();
        m_blocks.clear();
        m_bytes = 0;
        m_first = m_position = block.first;
        m_damage.isTotal = true;
    }
    std::ranges::move(std::exchange(block.source, {}), std::back_inserter(m_program.source));
    m_end = block.end();
    m_bytes += block.bytes();
    m_blocks.push_back(std::move(block));
}

void Trace::moveTo(StepCount target, std::size_t mostChanges)
{
    assert(m_position >= m_first && m_position <= m_end);
    target = std::clamp(target, m_first, m_end);
    constexpr std::size_t changesInEdit = 16; // By the time that they take.
    const bool isForward = target > m_position;
    StepBlock* block = nullptr;
    for (std::size_t applied = 0; m_position != target && applied < mostChanges;) {
        const StepCount step = isForward ? m_position++ : --m_position;
        if (!block || step < block->first || step >= block->end())
            block = &m_blocks[blockHolding(step)];
        const std::span changes = block->changesOf(step);
        const std::span edits = block->editsOf(step);
        applied += 1 + changes.size() + changesInEdit * edits.size();
        apply(edits, isForward);
        if (apply(changes) && isForward) {
            m_breakpoint = noCell;
            return;
        }
    }
}

Damage Trace::takeDamage()
{
    return std::exchange(m_damage, {});
}

std::size_t Trace::blockHolding(StepCount step) const
{
    assert(step >= m_first && step < m_end);
    return std::ranges::upper_bound(m_blocks, step, {}, &StepBlock::end) - m_blocks.begin();
}

void Trace::apply(std::span<ProgramEdit> edits, bool isForward)
{
    for (std::size_t index = 0; index < edits.size(); ++index)
        m_program.apply(edits[isForward ? index : edits.size() - 1 - index]);
}

// Whether the changes touch the breakpoint.
bool Trace::apply(std::span<const Change> changes)
{
    bool isTouched = false;
    for (const Change change : changes) {
        const CellId cell = cellId(change.index);
        if (change.target == static_cast<unsigned>(Layer::Marks)) {
            const std::uint8_t before = m_planes[Layer::Marks][cell];
            assert(m_tally[before] > 0 && (before ^ change.difference) < markCount);
            --m_tally[before];
            ++m_tally[before ^ change.difference];
        }
        m_planes.apply(change);
        if (change.isAboutCell()) {
            m_damage.add(cell);
            isTouched = isTouched || cell == m_breakpoint;
        }
    }
    return isTouched;
}

} // namespace gridwright
