#pragma once

#include <cmath>

namespace gridwright {

// A place on a drawing, in units of about one cell, with y growing downwards.
struct Vector2 {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }

    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector2 operator*(Vector2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr double dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
};

// Rounds down, and keeps far-off places within what an int holds.
inline int roundedDown(double value)
{
    return static_cast<int>(std::floor(std::fmax(-1e9, std::fmin(1e9, value))));
}

} // namespace gridwright
