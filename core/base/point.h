#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace gridwright {

// A cell, counted from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

inline int manhattanDistance(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
    constexpr bool isOnBorder(Point p) const
    {
        return p.x == 0 || p.y == 0 || p.x == width - 1 || p.y == height - 1;
    }
    constexpr std::size_t indexOf(Point p) const { return static_cast<std::size_t>(p.y) * width + p.x; }
    constexpr Point pointAt(std::size_t index) const
    {
        return {static_cast<int>(index % width), static_cast<int>(index / width)};
    }

    friend constexpr bool operator==(Size, Size) = default;
};

enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

constexpr Point offset(Direction direction)
{
    constexpr std::array<Point, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr Point operator+(Point point, Direction direction)
{
    return point + offset(direction);
}

// The single steps that stay closest to the straight line. None is diagonal, so a wall drawn along
// them has no gap to slip through.
std::vector<Direction> stepsBetween(Point from, Point to);

} // namespace gridwright
