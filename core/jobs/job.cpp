#include "core/jobs/job.h"

#include <QPointer>

namespace gridwright {

bool JobBase::cancel()
{
    m_stop.request_stop();
    m_deliverProgress = nullptr;
    return std::exchange(m_receiver, nullptr) != nullptr;
}

void JobBase::receiveProgress() const
{
    // A copy, because the callback may cancel the job.
    if (const auto deliver = m_deliverProgress)
        deliver();
}

void JobBase::launch(Worker::Work work, std::function<void()> deliverProgress,
                     std::function<void()> deliverResult, std::function<void(const Message&)> onFailed)
{
    cancel();
    m_receiver = std::make_unique<QObject>();
    m_deliverProgress = std::move(deliverProgress);

    auto* worker = new Worker;
    const auto onProgressed = [this, worker] {
        worker->acknowledge();
        receiveProgress();
    };
    const auto onEnded = [this, worker, deliverResult = std::move(deliverResult),
                          onFailed = std::move(onFailed)] {
        const QPointer receiver(m_receiver.get());
        receiveProgress();
        if (!receiver) // That callback has cancelled the job.
            return;
        cancel();
        if (const auto failure = worker->failure())
            onFailed(*failure);
        else
            deliverResult();
    };
    QObject::connect(worker, &Worker::progressed, m_receiver.get(), onProgressed, Qt::QueuedConnection);
    QObject::connect(worker, &Worker::ended, m_receiver.get(), onEnded, Qt::QueuedConnection);
    m_stop = worker->start(std::move(work));
}

} // namespace gridwright
