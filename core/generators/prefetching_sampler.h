#pragma once

#include "core/base/random.h"
#include "core/maze/ports.h"

#include <limits>
#include <utility>

namespace gridwright {

// Draws uniformly random indices into a list that changes between draws. Random numbers are generated several
// draws ahead, so that the caller can prefetch the elements.
class PrefetchingSampler {
public:
    explicit PrefetchingSampler(Random& random) : m_random(random) { m_pending.fill(none); }

    // Returns an index below `size`. The list may grow by at most maxPorts between draws. `prefetchAt(index)`
    // is called with indices that later draws are likely to return.
    template <typename Function>
    std::size_t draw(std::size_t size, Function prefetchAt)
    {
        for (;;) {
            // The range includes indices that may be added before this number is used. A number that is then
            // out of range is skipped.
            const std::size_t fresh = m_random.below(size + ahead * maxPorts);
            if (fresh < size)
                prefetchAt(fresh);
            if (const std::size_t index = std::exchange(m_pending[m_turn++ % ahead], fresh); index < size)
                return index;
        }
    }

private:
    static constexpr std::size_t ahead = 8;
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    Random& m_random;
    std::array<std::size_t, ahead> m_pending{};
    std::size_t m_turn = 0;
};

} // namespace gridwright
