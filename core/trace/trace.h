#pragma once

#include "core/trace/step_block.h"

#include <deque>

namespace gridwright {

// The cells whose look may have changed.
struct Damage {
    std::vector<CellId> cells = {};
    bool isTotal = false; // Set when there are so many that a full repaint is cheaper.

    void add(CellId cell);
};

// Stores a range of a run's steps within a memory limit, and replays them forwards or backwards to a
// playhead.
class Trace {
public:
    explicit Trace(std::size_t byteCap) : m_byteCap(byteCap) {}

    // The state at the playhead. It has no layers before the first block.
    const Planes& planes() const { return m_planes; }

    const ProgramState& program() const { return m_program; }

    StepCount first() const { return m_first; }
    StepCount end() const { return m_end; }
    StepCount position() const { return m_position; }
    std::size_t bytes() const { return m_bytes; }

    const Tally& tally() const { return m_tally; }

    // The step that leads to this position. Null outside the window.
    const Step* stepBefore(StepCount position) const;

    // Evicts steps far behind the playhead if it must. False while the playhead has to advance first.
    bool makeRoom();

    // A block with a keyframe starts the window afresh; any other must follow on from the last.
    void append(StepBlock block);

    // Goes as near to `target` as the window allows, but stops once it has applied about `mostChanges`.
    void moveTo(StepCount target, std::size_t mostChanges = std::numeric_limits<std::size_t>::max());

    // Going forwards, the playhead stops after the next step that touches this cell, and then forgets it.
    void setBreakpoint(CellId cell) { m_breakpoint = cell; }
    CellId breakpoint() const { return m_breakpoint; }

    Damage takeDamage();

private:
    std::size_t blockHolding(StepCount step) const;
    bool apply(std::span<const Change> changes);
    void apply(std::span<ProgramEdit> edits, bool isForward);

    std::size_t m_byteCap;
    std::size_t m_bytes = 0;
    std::deque<StepBlock> m_blocks;
    Planes m_planes;
    ProgramState m_program;
    Tally m_tally{};
    Damage m_damage;
    CellId m_breakpoint = noCell;
    StepCount m_first = 0;
    StepCount m_end = 0;
    StepCount m_position = 0;
};

} // namespace gridwright
