#include "core/jobs/worker.h"

#include "core/base/budget.h"
#include "core/base/error.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

std::atomic<int> runningWorkers = 0;

} // namespace

Worker::Worker() : QObject(QCoreApplication::instance()) {}

Worker::~Worker()
{
    m_thread.request_stop();
    m_thread.join();
}

std::stop_source Worker::start(Work work)
{
    connect(this, &Worker::ended, this, &QObject::deleteLater, Qt::QueuedConnection);
    ++runningWorkers;
    m_thread = std::jthread([this, work = std::move(work)](const std::stop_token& stop) mutable {
        run(work, stop);
        work = nullptr; // What it owns may be large, and should not be freed by the GUI thread.
        --runningWorkers;
        emit ended();
    });
    return m_thread.get_stop_source();
}

int Worker::runningCount()
{
    return runningWorkers;
}

void Worker::run(const Work& work, const std::stop_token& stop)
{
    try {
        work(stop, [this] {
            if (!m_isAnnouncing.exchange(true))
                emit progressed();
        });
    } catch (const Cancelled&) {
        m_failure = searchCancelled();
    } catch (const Error& error) {
        m_failure = error.message();
    } catch (const std::bad_alloc&) {
        m_failure = outOfMemory();
    } catch (const std::exception& fault) { // A bug, but no reason to lose the user's other tabs.
        m_failure = phrase("Error", "Gridwright ran into a fault of its own: %1").arg(fault.what());
    }
}

} // namespace gridwright
