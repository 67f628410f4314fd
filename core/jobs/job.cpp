#include "core/jobs/job.h"

#include "core/jobs/worker.h"

namespace gridwright {

Job::Job(Work work)
{
    auto* worker = new Worker;
    connect(
        worker, &Worker::announced, this,
        [this, worker] {
            worker->isAnnouncing = false;
            emit announced();
        },
        Qt::QueuedConnection);
    connect(
        worker, &Worker::ended, this,
        [this, worker] {
            // A receiver may destroy this job, so nothing of it is touched after emitting.
            m_result = std::move(worker->result);
            if (const auto failure = worker->failure)
                emit failed(*failure);
            else
                emit finished();
        },
        Qt::QueuedConnection);
    connect(worker, &Worker::ended, worker, &QObject::deleteLater, Qt::QueuedConnection);
    m_stop = worker->start(std::move(work));
}

Job::~Job()
{
    m_stop.request_stop();
}

int Job::runningCount()
{
    return Worker::running;
}

} // namespace gridwright
