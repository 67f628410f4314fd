#include "core/base/termination.h"

#include <csignal>

namespace gridwright {

void catchTermination(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    if (std::signal(SIGHUP, handler) == SIG_IGN) // Under nohup, the work is meant to outlast the terminal.
        std::signal(SIGHUP, SIG_IGN);
#endif
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace gridwright
