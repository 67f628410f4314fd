#include "core/checker/batch.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace gridwright {
namespace {

// Tries levels from the first on, until a trial's time has passed, so that results keep coming. It returns
// one result at least.
std::map<std::size_t, CheckResult> tryBriefly(std::span<const Board* const> boards,
                                              const CheckRequest& request, int threads)
{
    const Limits limits{.time = std::min(Seconds(0.25), request.limits.time / 10),
                        .bytes = request.limits.bytes / threads};
    const Budget round(limits, request.stop);
    std::map<std::size_t, CheckResult> results;
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    runOnThreads(threads, [&](int thread) {
        CheckRequest trial{
            .objective = request.objective, .limits = limits, .only = request.only, .stop = request.stop};
        if (thread == 0)
            trial.onProgress = request.onProgress;
        for (std::size_t index = next++; index < boards.size(); index = next++) {
            CheckResult result = checkLevel(*boards[index], trial);
            const std::scoped_lock lock(mutex);
            results.emplace(index, std::move(result));
            if (round.reasonToStop(0))
                break;
        }
    });
    return results;
}

CheckResult checkAgain(const Board& board, const CheckRequest& request, const CheckResult& trial)
{
    // The trial's time counts, but a message about the limit must still name the whole of it.
    CheckRequest rest = request;
    rest.limits.time -= trial.elapsed;
    CheckResult result = checkLevel(board, rest);
    if (result.verdict == Verdict::Unknown && result.elapsed >= rest.limits.time)
        result.reason.text = timeLimitReached(request.limits.time);
    result.nodes += trial.nodes;
    result.elapsed += trial.elapsed;
    return result;
}

} // namespace

void checkLevels(std::span<const Board* const> boards, const CheckRequest& request,
                 const std::function<void(std::size_t, const CheckResult&)>& onResult)
{
    std::size_t done = 0;
    while (done < boards.size() && !request.stop.stop_requested()) {
        const int threads =
            static_cast<int>(std::min<std::size_t>(threadCountFor(request), boards.size() - done));
        if (threads == 1) {
            onResult(done, checkLevel(*boards[done], request));
            ++done;
            continue;
        }
        for (const auto& [index, trial] : tryBriefly(boards.subspan(done), request, threads)) {
            const std::size_t at = done++;
            if (trial.verdict != Verdict::Unknown)
                onResult(at, trial);
            else if (!request.stop.stop_requested())
                onResult(at, checkAgain(*boards[at], request, trial));
        }
    }
}

void runOnThreads(int threads, const std::function<void(int)>& work)
{
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread) // Without a thread to spare, it is deferred.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work, thread));
    work(0);
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace gridwright
