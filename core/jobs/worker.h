#pragma once

#include "core/base/message.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

namespace gridwright {

// The thread behind a Job. It outlives the job, and deletes itself when the work is over. The application is
// its parent, so that every thread is joined before the program ends.
class Worker : public QObject {
    Q_OBJECT

public:
    // Calling `announce` emits progressed(), unless that signal is still waiting to be received.
    using Work = std::function<void(const std::stop_token& stop, const std::function<void()>& announce)>;

    Worker();
    ~Worker() override;

    std::stop_source start(Work work);
    // Call it on receiving progressed(), to allow the next.
    void acknowledge() { m_isAnnouncing = false; }
    // What the work threw. Valid after ended().
    const std::optional<Message>& failure() const { return m_failure; }

    // The threads still at work, those of cancelled jobs included.
    static int runningCount();

signals:
    void progressed();
    void ended();

private:
    void run(const Work& work, const std::stop_token& stop);

    std::atomic<bool> m_isAnnouncing = false;
    std::optional<Message> m_failure;
    std::jthread m_thread;
};

} // namespace gridwright
