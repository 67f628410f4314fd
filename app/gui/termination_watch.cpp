#include "app/gui/termination_watch.h"

#include "core/base/termination.h"

#include <QSocketNotifier>

#include <array>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace gridwright {

#ifdef Q_OS_UNIX

namespace {

std::array<int, 2> pipeEnds{};

// A handler may not call Qt, but it may write to a pipe.
extern "C" void forwardToPipe(int signalNumber)
{
    const auto byte = static_cast<char>(signalNumber);
    [[maybe_unused]] const auto written = write(pipeEnds[1], &byte, 1);
}

} // namespace

TerminationWatch::TerminationWatch()
{
    if (pipe(pipeEnds.data()) != 0)
        return;
    connect(new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [this] {
                if (char byte = 0; read(pipeEnds[0], &byte, 1) == 1)
                    emit received(byte);
            });
    catchTermination(forwardToPipe);
}

#else

TerminationWatch::TerminationWatch() = default;

#endif

} // namespace gridwright
