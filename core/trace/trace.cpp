#include "core/trace/trace.h"

#include <algorithm>
#include <utility>

namespace gridwright {

void Damage::add(CellId cell)
{
    constexpr std::size_t mostListed = 1024;
    isTotal = isTotal || cells.size() == mostListed;
    if (!isTotal)
        cells.push_back(cell);
}

std::optional<int> Trace::line() const
{
    if (m_position == m_first)
        return std::nullopt;
    const StepBlock& block = blockHolding(m_position - 1);
    return block.steps[m_position - 1 - block.first].line;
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
    if (block.keyframe) {
        m_planes = std::move(*block.keyframe);
        block.keyframe.reset();
        m_blocks.clear();
        m_bytes = 0;
        m_first = m_position = block.first;
        m_damage.isTotal = true;
    }
    m_end = block.end();
    m_bytes += block.bytes();
    m_blocks.push_back(std::move(block));
}

void Trace::moveTo(StepCount target)
{
    target = std::clamp(target, m_first, m_end);
    while (m_position < target) {
        const StepBlock& block = blockHolding(m_position);
        for (const StepCount last = std::min(target, block.end()); m_position < last; ++m_position)
            apply(block.changesOf(m_position));
    }
    while (m_position > target) {
        const StepBlock& block = blockHolding(m_position - 1);
        for (const StepCount last = std::max(target, block.first); m_position > last; --m_position)
            apply(block.changesOf(m_position - 1));
    }
}

Damage Trace::takeDamage()
{
    return std::exchange(m_damage, {});
}

const StepBlock& Trace::blockHolding(StepCount step) const
{
    return *std::ranges::upper_bound(m_blocks, step, {}, &StepBlock::end);
}

void Trace::apply(std::span<const Change> changes)
{
    for (const Change change : changes) {
        m_planes.apply(change);
        m_damage.add(change.cell);
    }
}

} // namespace gridwright
