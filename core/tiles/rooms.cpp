#include "core/tiles/rooms.h"

#include <algorithm>

namespace gridwright {
namespace {

// The smallest room: the 2 × 2 squares whose top left is `seed`, or the seven hexagons round it.
template <typename Predicate>
bool allOfBlock(const Tiling& tiling, Point seed, Predicate accepts)
{
    if (tiling.sideCount() == 4)
        return std::ranges::all_of(pointsOf({2, 2}), [&](Point corner) { return accepts(seed + corner); });
    return accepts(seed) &&
           std::ranges::all_of(std::views::iota(Port{0}, tiling.sideCount()),
                               [&](Port side) { return accepts(tiling.across(seed, side).point); });
}

// It keeps the room on its right, from side 0 of `first`, which is the room's first tile in reading order.
template <typename Predicate>
Polygon outlineFrom(const Tiling& tiling, Point first, Predicate isInRoom)
{
    Polygon outline;
    Tiling::Neighbour at{first, 0};
    do {
        if (const Tiling::Neighbour beyond = tiling.across(at.point, at.back); isInRoom(beyond.point))
            at = beyond;
        else
            outline.push_back(tiling.sideOf(at.point, at.back).front());
        at.back = static_cast<Port>((at.back + 1) % tiling.sideCount());
    } while (at.point != first || at.back != 0);
    return simplified(outline);
}

} // namespace

std::vector<Polygon> roomsIn(const Tiling& tiling, const Grid<bool>& floor)
{
    Grid<bool> unclaimed(floor.size());
    for (const Point seed : pointsOf(floor.size()))
        unclaimed[seed] =
            allOfBlock(tiling, seed, [&](Point tile) { return floor.contains(tile) && floor[tile]; });

    std::vector<Polygon> rooms;
    Grid<std::uint32_t> latestRoomOf(floor.size()); // From 1. Two rooms may share a tile.
    for (const Point seed : pointsOf(floor.size())) {
        if (!unclaimed[seed])
            continue;
        const auto number = static_cast<std::uint32_t>(rooms.size() + 1);
        Point first = seed;
        unclaimed[seed] = false;
        for (std::vector waiting{seed}; !waiting.empty();) {
            const Point block = waiting.back();
            waiting.pop_back();
            allOfBlock(tiling, block, [&](Point tile) {
                latestRoomOf[tile] = number;
                first = tiling.indexOf(tile) < tiling.indexOf(first) ? tile : first;
                return true;
            });
            for (Port side = 0; side < tiling.sideCount(); ++side) {
                if (const Point next = tiling.across(block, side).point;
                    floor.contains(next) && unclaimed[next]) {
                    unclaimed[next] = false;
                    waiting.push_back(next);
                }
            }
        }
        rooms.push_back(outlineFrom(
            tiling, first, [&](Point tile) { return floor.contains(tile) && latestRoomOf[tile] == number; }));
    }
    return rooms;
}

} // namespace gridwright
