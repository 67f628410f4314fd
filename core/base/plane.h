#pragma once

#include "core/base/memory.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <ranges>
#include <vector>

namespace gridwright {

// A maze cell. Only its topology knows where it lies.
enum class CellId : std::uint32_t {};

inline constexpr CellId noCell{std::numeric_limits<std::uint32_t>::max()};

constexpr std::size_t indexOf(CellId cell)
{
    return static_cast<std::size_t>(cell);
}

constexpr CellId cellId(std::size_t index)
{
    return static_cast<CellId>(index);
}

inline auto cellsUpTo(std::size_t count)
{
    return std::views::iota(std::size_t{0}, count) | std::views::transform(cellId);
}

// One value for each cell.
template <typename T>
class Plane {
public:
    Plane() = default;
    explicit Plane(std::size_t cellCount, T value = {}) { assign(cellCount, value); }

    // Converts each value of another plane.
    template <typename Other>
    explicit Plane(const Plane<Other>& other) : Plane(other.size())
    {
        std::ranges::transform(other, m_values.begin(), [](Other value) { return static_cast<T>(value); });
    }

    void assign(std::size_t cellCount, T value = {})
    {
        reserveInLargePages(m_values, cellCount);
        m_values.assign(cellCount, value);
    }

    std::size_t size() const { return m_values.size(); }
    T& operator[](CellId cell) { return m_values[indexOf(cell)]; }
    const T& operator[](CellId cell) const { return m_values[indexOf(cell)]; }

    T* data() { return m_values.data(); }
    const T* data() const { return m_values.data(); }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    friend bool operator==(const Plane&, const Plane&) = default;

private:
    std::vector<T> m_values;
};

} // namespace gridwright
