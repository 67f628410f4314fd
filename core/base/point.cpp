#include "core/base/point.h"

#include <cstdlib>

namespace gridwright {

std::vector<Direction> stepsBetween(Point from, Point to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t along = std::abs(to.y - from.y);
    std::vector<Direction> steps;
    for (std::int64_t x = 0, y = 0; x < across || y < along;) {
        // Cross whichever cell boundary the line meets first.
        if ((2 * x + 1) * along < (2 * y + 1) * across) {
            steps.push_back(to.x > from.x ? Direction::Right : Direction::Left);
            ++x;
        } else {
            steps.push_back(to.y > from.y ? Direction::Down : Direction::Up);
            ++y;
        }
    }
    return steps;
}

} // namespace gridwright
