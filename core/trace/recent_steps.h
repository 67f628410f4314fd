#pragma once

#include "core/trace/trace.h"

#include <map>

namespace gridwright {

// What the notes were a few steps before the playhead, so that a display can say what has just changed.
class RecentSteps {
public:
    // Steps with too many changes to describe count as none.
    RecentSteps(const Trace& trace, StepCount from);

    const Planes& now() const { return m_now; }
    bool hasChanged(Note note, std::size_t index) const
    {
        return before(note, index) != m_now.word(note, index);
    }
    std::uint32_t before(Note note, std::size_t index) const;
    std::vector<std::size_t> changedIn(Note note) const;

private:
    const Planes& m_now;
    std::map<std::pair<unsigned, std::size_t>, std::uint32_t> m_differences; // By target and index.
};

// Where the round that leads to the playhead began. If that is far back, only one step back.
StepCount startOfRound(const Trace& trace);

} // namespace gridwright
