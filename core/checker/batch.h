#pragma once

#include "core/checker/checker.h"

#include <span>

namespace gridwright {

// Checks many levels, and calls `onResult` with the index and result of each, in order and on the calling
// thread. After a stop request it starts no more, and reports only those that it has decided already.
//
// With several threads, as many levels are tried briefly side by side, one on each. A level that this leaves
// undecided gets all the threads and memory for the rest of its time. Only the calling thread reports
// progress.
void checkLevels(std::span<const Board* const> boards, const CheckRequest& request,
                 const std::function<void(std::size_t, const CheckResult&)>& onResult);

// Calls `work` once on each of that many threads, with their numbers from 0, which is the calling thread. It
// returns or throws only when all have ended.
void runOnThreads(int threads, const std::function<void(int)>& work);

} // namespace gridwright
