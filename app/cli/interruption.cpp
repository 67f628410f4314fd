#include "app/cli/interruption.h"

#include "core/base/termination.h"

#include <atomic>
#include <condition_variable>
#include <csignal>

namespace gridwright::cli {
namespace {

std::atomic<bool> isInterrupted = false;

extern "C" void onInterrupt(int /*signal*/)
{
    isInterrupted = true;
}

} // namespace

void catchInterrupts()
{
    catchTermination(onInterrupt);
#ifdef SIGPIPE
    std::signal(SIGPIPE, onInterrupt); // A reader that has had enough must not cost the results so far.
#endif
}

bool wasInterrupted()
{
    return isInterrupted;
}

// A signal handler may not request a stop, so a thread looks at its flag. SIGPIPE is left out, since writing
// to a program that has crashed raises it too.
InterruptWatch::InterruptWatch()
{
    catchTermination(onInterrupt);
    m_thread = std::jthread([this](const std::stop_token& ending) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        while (!ending.stop_requested() && !isInterrupted)
            sleep.wait_for(lock, ending, std::chrono::milliseconds(20), [] { return false; });
        if (isInterrupted)
            m_stop.request_stop();
    });
}

} // namespace gridwright::cli
