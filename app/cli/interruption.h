#pragma once

#include <thread>

namespace gridwright::cli {

// From now on Ctrl-C, SIGTERM, SIGHUP and a closed output do not end the program, and only set a flag.
void catchInterrupts();
bool wasInterrupted();

// Catches interrupts, and turns one into a stop request while it lives.
class InterruptWatch {
public:
    InterruptWatch();

    std::stop_token stopToken() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_thread;
};

} // namespace gridwright::cli
