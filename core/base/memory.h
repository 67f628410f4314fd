#pragma once

#include <cstddef>

// Hints that make large mazes faster. They change no result.
namespace gridwright {

// Starts to fetch memory that will be needed a few turns of a loop from now.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(
        ""); // Or GCC takes a function that only prefetches to do nothing, and drops calls of it.
#endif
}

void adviseLargePages(void* memory, std::size_t bytes);

// Reserves memory in large pages. With small pages, each row of a large maze is on another page, and TLB
// misses can cost more than the algorithm.
template <typename Container>
void reserveInLargePages(Container& container, std::size_t count)
{
    constexpr std::size_t worthwhile = std::size_t{8} << 20U;
    const std::size_t bytes = count * sizeof(typename Container::value_type);
    if (count <= container.capacity())
        return;
    container.reserve(count);
    if (bytes >= worthwhile)
        adviseLargePages(container.data(), bytes);
}

} // namespace gridwright
