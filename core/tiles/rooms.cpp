#include "core/tiles/rooms.h"

#include <algorithm>

namespace gridwright {

std::vector<Rectangle> roomsIn(const Grid<bool>& floor)
{
    // Each stands for the block of 2 × 2 whose top left it is.
    const Size size = floor.size();
    Grid<bool> unclaimed(size);
    for (const Point point : pointsOf({size.width - 1, size.height - 1}))
        unclaimed[point] =
            std::ranges::all_of(pointsOf({2, 2}), [&](Point corner) { return floor[point + corner]; });

    std::vector<Rectangle> rooms;
    for (const Point seed : pointsOf(size)) {
        if (!unclaimed[seed])
            continue;
        Rectangle bounds{seed, {2, 2}};
        unclaimed[seed] = false;
        for (std::vector waiting{seed}; !waiting.empty();) {
            const Point block = waiting.back();
            waiting.pop_back();
            bounds = bounds.including(block).including(block + Point{1, 1});
            for (const Direction direction : allDirections) {
                if (const Point next = block + direction; size.contains(next) && unclaimed[next]) {
                    unclaimed[next] = false;
                    waiting.push_back(next);
                }
            }
        }
        rooms.push_back(bounds);
    }
    return rooms;
}

} // namespace gridwright
