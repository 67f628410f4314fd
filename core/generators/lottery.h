#pragma once

#include "core/base/random.h"
#include "core/maze/ports.h"

#include <limits>
#include <utility>

namespace gridwright {

// Draws places in a list that changes between draws, each as likely as any other. Tickets are printed some
// draws ahead, so that the caller can fetch what they will need.
class Lottery {
public:
    explicit Lottery(Random& random) : m_random(random) { m_tickets.fill(blank); }

    // The list may grow by at most maxPorts between draws. `expect(place)` hears of likely later results.
    template <typename Function>
    std::size_t draw(std::size_t size, Function expect)
    {
        for (;;) {
            // Tickets also cover places that may be added before they are drawn. One that misses is void.
            const std::size_t fresh = m_random.below(size + ahead * maxPorts);
            if (fresh < size)
                expect(fresh);
            if (const std::size_t ticket = std::exchange(m_tickets[m_turn++ % ahead], fresh); ticket < size)
                return ticket;
        }
    }

private:
    static constexpr std::size_t ahead = 8;
    static constexpr std::size_t blank = std::numeric_limits<std::size_t>::max();

    Random& m_random;
    std::array<std::size_t, ahead> m_tickets{};
    std::size_t m_turn = 0;
};

} // namespace gridwright
