#include "core/base/budget.h"

#include "core/base/text.h"

#include <utility>

namespace gridwright {

Message searchCancelled()
{
    return phrase("Budget", "The search was cancelled.");
}

Message timeLimitReached(Seconds limit)
{
    return phrase("Budget", "The time limit of %1 s was reached.").arg(numberText(limit.count()));
}

Budget::Budget(Limits limits, std::stop_token stop) : m_limits(limits), m_stop(std::move(stop)) {}

std::optional<Message> Budget::reasonToStop(std::size_t bytes) const
{
    if (m_stop.stop_requested())
        return searchCancelled();
    if (bytes > m_limits.bytes) {
        return phrase("Budget", "The memory limit of %1 MB was reached.")
            .arg(static_cast<std::int64_t>(m_limits.bytes / megabyte));
    }
    if (elapsed() >= m_limits.time)
        return timeLimitReached(m_limits.time);
    return std::nullopt;
}

} // namespace gridwright
