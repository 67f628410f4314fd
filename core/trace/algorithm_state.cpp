#include "core/trace/algorithm_state.h"

namespace gridwright {

Tally Planes::tally() const
{
    Tally counts{};
    for (const std::uint8_t mark : (*this)[Layer::Marks])
        ++counts[mark];
    return counts;
}

bool operator==(const Planes& a, const Planes& b)
{
    const auto saySame = [](const auto& first, const auto& second) {
        const auto [restOfFirst, restOfSecond] = std::ranges::mismatch(first, second);
        const auto isNothing = [](std::uint32_t word) { return word == 0; };
        return std::all_of(restOfFirst, first.end(), isNothing) &&
               std::all_of(restOfSecond, second.end(), isNothing);
    };
    return a.m_layers == b.m_layers && std::ranges::equal(a.m_notes, b.m_notes, saySame);
}

} // namespace gridwright
