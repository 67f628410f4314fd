#pragma once

#include "core/jobs/worker.h"

#include <memory>
#include <mutex>
#include <utility>

namespace gridwright {

// The result of work that has none, and the progress of work that reports none.
struct Nothing {};

// A callback that cannot be left out of a designated initializer.
template <typename Argument>
class Required : public std::function<void(Argument)> {
public:
    template <std::invocable<Argument> Function>
    Required(Function callback) : std::function<void(Argument)>(std::move(callback))
    {
    }
};

// The progress that a worker has reported, and the GUI thread has yet to receive.
template <typename Progress>
struct PendingProgress {
    std::mutex mutex;
    std::optional<Progress> value;
};

// What the work sees of its job. Reporting is cheap enough for an inner loop.
template <typename Progress = Nothing>
struct JobContext {
    std::stop_token stop;
    PendingProgress<Progress>& pending;
    const std::function<void()>& announce;

    // Replaces any report that has not been received yet.
    void report(Progress progress) const
    {
        amend([&](Progress& unreceived) { unreceived = std::move(progress); });
    }

    // Adds to the report that has not been received yet, or to an empty one. It suits lists, where nothing
    // may be lost.
    void amend(const std::invocable<Progress&> auto& change) const
    {
        amendQuietly(change);
        announce();
    }

    // The same, but it does not wake the GUI thread. The change goes with the next report, or before the
    // result.
    void amendQuietly(const std::invocable<Progress&> auto& change) const
    {
        const std::scoped_lock lock(pending.mutex);
        change(pending.value ? *pending.value : pending.value.emplace());
    }
};

// The part of Job that does not depend on its types.
class JobBase {
public:
    JobBase() = default;
    Q_DISABLE_COPY_MOVE(JobBase)
    ~JobBase() { cancel(); }

    // From start() until just before onFinished or onFailed is called.
    bool isRunning() const { return m_receiver != nullptr; }
    // Asks the work to stop, and never waits for it. No callback comes after this. False if nothing was
    // running.
    bool cancel();
    // Calls onProgress now, if a report is waiting.
    void receiveProgress() const;

protected:
    void launch(Worker::Work work, std::function<void()> deliverProgress, std::function<void()> deliverResult,
                std::function<void(const Message&)> onFailed);

private:
    std::unique_ptr<QObject> m_receiver; // Of the worker's signals, which end with it.
    std::stop_source m_stop{std::nostopstate};
    std::function<void()> m_deliverProgress;
};

// Runs one function at a time on a worker thread, and calls back on the thread that started it.
//
// Starting again, cancelling or destroying the job silences the earlier work, so no result is ever stale. A
// callback may do any of these. The work must own everything that it touches.
template <typename Result, typename Progress = Nothing>
class Job : public JobBase {
public:
    using Work = std::function<Result(const JobContext<Progress>&)>;

    // All progress is delivered first, and then either the result or the failure.
    struct Callbacks {
        std::function<void(Progress)> onProgress = [](const Progress&) {};
        Required<Result> onFinished;
        Required<const Message&> onFailed;
    };

    void start(Work work, Callbacks callbacks)
    {
        struct Shared {
            PendingProgress<Progress> progress;
            std::optional<Result> result;
        };
        const auto shared = std::make_shared<Shared>();
        launch(
            [shared, work = std::move(work)](const std::stop_token& stop, const auto& announce) {
                shared->result.emplace(work({stop, shared->progress, announce}));
            },
            [shared, onProgress = std::move(callbacks.onProgress)] {
                std::unique_lock lock(shared->progress.mutex);
                auto progress = std::exchange(shared->progress.value, std::nullopt);
                lock.unlock();
                if (progress)
                    onProgress(std::move(*progress));
            },
            [shared, onFinished = std::move(callbacks.onFinished)] {
                onFinished(std::move(*shared->result));
            },
            std::move(callbacks.onFailed));
    }
};

} // namespace gridwright
