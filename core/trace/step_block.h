#pragma once

#include "core/trace/algorithm_state.h"
#include "core/trace/program_state.h"

#include <cassert>
#include <optional>
#include <span>
#include <vector>

namespace gridwright {

// How many steps have been taken. Position n lies between step n - 1 and step n.
using StepCount = std::int64_t;

struct Step {
    std::uint32_t endOfChanges;
    CellId subject;
    std::uint8_t line;        // Of the algorithm's pseudocode.
    std::uint16_t sourceLine; // Of an outside program's source, from 1. 0 for none.
};

// A run of consecutive steps: the unit that crosses between threads, and that is evicted.
struct StepBlock {
    StepCount first = 0;
    std::optional<Planes> keyframe = {}; // The state at `first`. Only a recording's first block has it.
    Tally tally = {};                    // Of the keyframe.
    std::vector<Step> steps = {};
    std::vector<Change> changes = {};
    std::vector<ProgramEdit> edits = {};  // In the order of their steps.
    std::vector<std::string> source = {}; // Further lines of an outside program's source.

    StepCount end() const { return first + std::ssize(steps); }
    std::size_t bytes() const
    {
        return steps.capacity() * sizeof(Step) + changes.capacity() * sizeof(Change) +
               edits.capacity() * sizeof(ProgramEdit);
    }

    std::span<const Change> changesOf(StepCount step) const
    {
        assert(step >= first && step < end());
        const auto index = static_cast<std::size_t>(step - first);
        const std::size_t begin = index == 0 ? 0 : steps[index - 1].endOfChanges;
        return std::span(changes).subspan(begin, steps[index].endOfChanges - begin);
    }

    std::span<ProgramEdit> editsOf(StepCount step)
    {
        return std::ranges::equal_range(edits, static_cast<std::uint32_t>(step - first), {},
                                        &ProgramEdit::step);
    }
};

} // namespace gridwright
