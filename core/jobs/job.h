#pragma once

#include "core/base/message.h"

#include <QObject>

#include <any>
#include <functional>
#include <memory>
#include <stop_token>

namespace gridwright {

// What a job's work sees of the job.
struct JobContext {
    std::stop_token stop;
    std::function<void()> announce; // Makes the job emit announced(). Cheap enough to call in a loop.
};

// Runs a function on a thread of its own, and reports by signals on the thread that made the job.
//
// Destroying the job asks the work to stop and never waits for it. No signal arrives after that, so to
// drop the job is all it takes to be safe from a stale result. The work must own everything it touches.
class Job : public QObject {
    Q_OBJECT

public:
    using Work = std::function<std::any(const JobContext&)>;

    explicit Job(Work work);
    ~Job() override;

    // The work's return value, once finished() has been emitted.
    template <typename T>
    T takeResult()
    {
        return std::any_cast<T>(std::move(m_result));
    }

    std::any takeAnyResult() { return std::move(m_result); }

    // The threads still at work, those of destroyed jobs included.
    static int runningCount();

signals:
    // However often the work announces, at most one of these is waiting in the event queue.
    void announced();
    void finished();
    void failed(const gridwright::Message& cause);

private:
    std::stop_source m_stop;
    std::any m_result;
};

} // namespace gridwright
