#pragma once

#include "core/checker/checker.h"
#include "core/jobs/playback.h"

#include <deque>
#include <mutex>

namespace gridwright {

// Takes samples from the searching threads to the GUI thread. It never holds the search back: past its
// byte cap it keeps no more.
class SampleInbox {
public:
    void add(SearchSample sample);
    std::vector<SearchSample> take();

private:
    std::mutex m_mutex;
    std::vector<SearchSample> m_samples;
    std::size_t m_bytes = 0;
};

// The positions that a search has tried, for the transport. Position n shows sample n, counted from 1.
class SearchPlayback : public Playback {
    Q_OBJECT

public:
    // Null at position 0.
    const SearchSample* current() const { return m_position == 0 ? nullptr : &m_samples[m_position - 1]; }

    void append(std::vector<SearchSample> samples);
    void finish();

    StepCount position() const override { return m_position; }
    StepCount length() const override { return std::ssize(m_samples); }
    bool isLengthFinal() const override { return m_isFinished; }
    void seek(StepCount target, QDeadlineTimer deadline) override;

private:
    std::deque<SearchSample> m_samples;
    StepCount m_position = 0;
    bool m_isFinished = false;
};

} // namespace gridwright
