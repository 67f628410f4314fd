#pragma once

#include "core/base/message.h"

#include <chrono>
#include <cstddef>
#include <optional>
#include <stop_token>

namespace gridwright {

using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

struct Limits {
    Seconds time{60};
    std::size_t bytes = 1024 * megabyte;
};

Message searchCancelled();
Message timeLimitReached(Seconds limit);

// The time limit, memory limit and stop request of a search. Its clock starts on construction.
class Budget {
public:
    explicit Budget(Limits limits, std::stop_token stop = {});

    Seconds elapsed() const { return std::chrono::steady_clock::now() - m_start; }

    // Why a search that needs `bytes` must stop now, if it must.
    std::optional<Message> reasonToStop(std::size_t bytes) const;

private:
    Limits m_limits;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace gridwright
