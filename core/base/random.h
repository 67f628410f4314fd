#pragma once

#include <cstdint>

namespace gridwright {

// The largest seed that survives a trip through JSON, whose numbers are doubles.
inline constexpr std::uint64_t maxSeed = (std::uint64_t{1} << 53U) - 1;

// SplitMix64. The standard library's distributions differ between platforms, and a seed must give the
// same maze everywhere, for ever.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    // Uniform in [0, bound), for bounds that fit 32 bits.
    template <typename Integer>
    constexpr Integer below(Integer bound)
    {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            // Rejecting the few smallest fractions removes the bias; the first test spares the division.
            if (fraction >= range || fraction >= (0U - range) % range)
                return static_cast<Integer>(scaled >> 32U);
        }
    }

    constexpr bool chance(double probability)
    {
        return static_cast<double>(next() >> 11U) * 0x1p-53 < probability;
    }

    // Both ends are included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }

    // Removes a random element from a vector, and puts the last in its place.
    template <typename Vector>
    auto take(Vector& values)
    {
        auto& chosen = values[below(values.size())];
        const auto taken = chosen;
        chosen = values.back();
        values.pop_back();
        return taken;
    }

private:
    std::uint64_t m_state;
};

} // namespace gridwright
