#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>

namespace gridwright {

// Like std::ranges::count, but several times faster on bytes. A block's count fits a byte too, so the
// compiler compares and adds sixteen at a time.
template <std::ranges::random_access_range Bytes>
    requires(sizeof(std::ranges::range_value_t<Bytes>) == 1)
std::ptrdiff_t countBytes(const Bytes& bytes, std::ranges::range_value_t<Bytes> value)
{
    constexpr std::ptrdiff_t block = 240;
    std::ptrdiff_t total = 0;
    auto at = std::ranges::begin(bytes);
    for (; std::ranges::end(bytes) - at >= block; at += block) {
        std::uint8_t count = 0;
        for (std::ptrdiff_t index = 0; index < block; ++index)
            count = static_cast<std::uint8_t>(count + (at[index] == value ? 1 : 0));
        total += count;
    }
    return total + std::count(at, std::ranges::end(bytes), value);
}

} // namespace gridwright
