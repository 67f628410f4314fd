#pragma once

#include "core/jobs/playback.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace gridwright {

// Plays back a list of whole states, such as the positions that a search has tried. Position n shows state n,
// counted from 1.
template <typename State>
class ListPlayback : public Playback {
public:
    // Null at position 0.
    const State* current() const { return m_position == 0 ? nullptr : &m_states[m_position - 1]; }

    void append(std::vector<State> states)
    {
        std::ranges::move(states, std::back_inserter(m_states));
        emit changed();
    }

    void finish()
    {
        m_isFinished = true;
        emit changed();
    }

    StepCount position() const override { return m_position; }
    StepCount length() const override { return std::ssize(m_states); }
    bool isLengthFinal() const override { return m_isFinished; }

    void seek(StepCount target, QDeadlineTimer /*deadline*/) override
    {
        target = std::clamp<StepCount>(target, 0, length());
        if (std::exchange(m_position, target) != target)
            emit changed();
    }

private:
    std::deque<State> m_states;
    StepCount m_position = 0;
    bool m_isFinished = false;
};

} // namespace gridwright
