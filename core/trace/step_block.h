#pragma once

#include "core/trace/algorithm_state.h"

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
    std::uint8_t line; // Of the algorithm's pseudocode.
};

// A run of consecutive steps: the unit that crosses between threads, and that is evicted.
struct StepBlock {
    StepCount first = 0;
    std::optional<Planes> keyframe = {}; // The state at `first`. Only a recording's first block has it.
    Tally tally = {};                    // Of the keyframe.
    std::vector<Step> steps = {};
    std::vector<Change> changes = {};

    StepCount end() const { return first + std::ssize(steps); }
    std::size_t bytes() const
    {
        return steps.capacity() * sizeof(Step) + changes.capacity() * sizeof(Change);
    }

    std::span<const Change> changesOf(StepCount step) const
    {
        assert(step >= first && step < end());
        const auto index = static_cast<std::size_t>(step - first);
        const std::size_t begin = index == 0 ? 0 : steps[index - 1].endOfChanges;
        return std::span(changes).subspan(begin, steps[index].endOfChanges - begin);
    }
};

} // namespace gridwright
