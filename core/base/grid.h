#pragma once

#include "core/base/point.h"

#include <ranges>
#include <vector>

namespace gridwright {

// Every point of a rectangle, in reading order.
inline auto pointsOf(Size size)
{
    return std::views::iota(std::size_t{0}, size.area()) |
           std::views::transform([size](std::size_t index) { return size.pointAt(index); });
}

template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : m_size(size), m_values(size.area(), value) {}

    Size size() const { return m_size; }
    bool contains(Point point) const { return m_size.contains(point); }

    decltype(auto) operator[](Point point) { return m_values[m_size.indexOf(point)]; }
    decltype(auto) operator[](Point point) const { return m_values[m_size.indexOf(point)]; }

    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size m_size;
    std::vector<T> m_values;
};

// The cells that can be reached from `seeds` by side steps onto cells that `canEnter` accepts.
template <typename Predicate>
Grid<bool> flood(Size size, std::vector<Point> seeds, Predicate canEnter)
{
    Grid<bool> reached(size);
    for (const Point seed : seeds)
        reached[seed] = true;
    while (!seeds.empty()) {
        const Point from = seeds.back();
        seeds.pop_back();
        for (const Direction direction : allDirections) {
            const Point to = from + direction;
            if (size.contains(to) && !reached[to] && canEnter(to)) {
                reached[to] = true;
                seeds.push_back(to);
            }
        }
    }
    return reached;
}

template <typename Predicate>
std::vector<Point> pointsWhere(Size size, Predicate accepts)
{
    std::vector<Point> points;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (accepts(Point{x, y}))
                points.push_back({x, y});
        }
    }
    return points;
}

} // namespace gridwright
