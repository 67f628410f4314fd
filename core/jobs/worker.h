#pragma once

#include "core/base/error.h"
#include "core/jobs/job.h"

#include <QCoreApplication>

#include <atomic>
#include <optional>
#include <thread>

namespace gridwright {

// Outlives its job, and deletes itself when the work is over. The application adopts it, so that every
// thread is joined before the program ends.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker() : QObject(QCoreApplication::instance()) {}

    ~Worker() override
    {
        m_thread.request_stop();
        m_thread.join();
    }

    std::stop_source start(Job::Work work)
    {
        ++running;
        m_thread = std::jthread([this, work = std::move(work)](const std::stop_token& stop) mutable {
            run(work, stop);
            work = nullptr; // What it owns may be large, and should not be freed by the GUI thread.
            --running;
            emit ended();
        });
        return m_thread.get_stop_source();
    }

    static inline std::atomic<int> running = 0;
    std::atomic<bool> isAnnouncing = false;
    std::any result;
    std::optional<Message> failure;

signals:
    void announced();
    void ended();

private:
    void run(const Job::Work& work, const std::stop_token& stop)
    {
        const auto announce = [this] {
            if (!isAnnouncing.exchange(true))
                emit announced();
        };
        try {
            result = work({stop, announce});
        } catch (const Cancelled&) {
            result.reset();
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::bad_alloc&) {
            failure = outOfMemory();
        } catch (const std::exception& fault) { // A bug, but no reason to lose the user's other tabs.
            failure = phrase("Error", "Gridwright ran into a fault of its own: %1").arg(fault.what());
        }
    }

    std::jthread m_thread;
};

} // namespace gridwright
