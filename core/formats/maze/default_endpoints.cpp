#include "core/formats/maze/default_endpoints.h"

#include <algorithm>

namespace gridwright {

namespace {

// The first and the last cell that qualify, if any do.
template <typename Predicate>
std::optional<std::pair<CellId, CellId>> extremesOf(const Maze& maze, Predicate qualifies)
{
    std::optional<std::pair<CellId, CellId>> extremes;
    const Size size = maze.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (const CellId cell = cellId(size.indexOf({x, y}));
                maze.isFloor(cell) && qualifies(cell, Point{x, y}))
                extremes = {extremes ? extremes->first : cell, cell};
        }
    }
    return extremes;
}

} // namespace

void chooseMissingEndpoints(Maze& tiles)
{
    auto& [start, goals] = tiles.endpoints;
    if (start && !goals.empty())
        return;
    std::vector<CellId> taken = start ? std::vector{*start} : goals;
    std::ranges::sort(taken);
    const auto isFree = [&](CellId cell, Point) { return !std::ranges::binary_search(taken, cell); };

    auto ends = extremesOf(tiles, [&](CellId cell, Point point) {
        return tiles.size().isOnBorder(point) && isFree(cell, point);
    });
    if (!ends || (taken.empty() && ends->first == ends->second))
        ends = extremesOf(tiles, isFree);
    if (!ends && start) // The only floor is both start and goal.
        ends = {*start, *start};
    if (!ends)
        return;
    if (!start)
        start = ends->first;
    if (goals.empty())
        goals = {ends->second};
}

} // namespace gridwright
