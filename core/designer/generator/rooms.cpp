#include "core/designer/generator/rooms.h"

#include "core/base/rectangle.h"
#include "core/base/text.h"

#include <algorithm>
#include <optional>

namespace gridwright {

namespace {

Rectangle insideOf(const Board& room)
{
    return Rectangle{{}, room.size()}.grownBy(-1);
}

std::vector<Point> floorOf(const Board& room)
{
    return pointsWhere(room.size(), [&](Point point) { return !room[point].wall; });
}

Point anyOf(std::vector<Point> points, Random& random)
{
    return random.take(points);
}

// Digs random corridors, some of which end in a 2×2 chamber.
void dig(Board& room, int squares, const Symmetry& symmetry, Random& random)
{
    const Rectangle inside = insideOf(room);
    const auto clear = [&](Point point) {
        for (const Point image : imagesOf(point, room.size(), symmetry)) {
            if (inside.contains(image) && room[image].wall) {
                room[image] = {};
                --squares;
            }
        }
    };
    Point digger{room.size().width / 2, room.size().height / 2};
    clear(digger);
    if (!symmetry.empty()) // The middle square and its image may touch only by a corner.
        clear(leftToRight.of(digger, room.size()));
    while (squares > 0) {
        const Direction direction = allDirections[random.below(4)];
        for (int steps = random.between(2, std::max(3, room.size().width / 4));
             steps > 0 && inside.contains(digger + direction); --steps)
            clear(digger = digger + direction);
        if (random.chance(0.4)) {
            const Point corner = digger - Point{random.below(2), random.below(2)};
            for (const Point point : pointsOf({2, 2}))
                clear(corner + point);
        }
    }
}

// Prefers squares next to other goals, because adjacent goals make the packing order matter.
Point squareForGoal(const Board& room, Random& random)
{
    const std::vector<Point> bare =
        pointsWhere(room.size(), [&](Point point) { return room[point].isBare(); });
    std::vector<Point> besideGoals;
    std::ranges::copy_if(bare, std::back_inserter(besideGoals), [&](Point point) {
        return std::ranges::any_of(allDirections,
                                   [&](Direction direction) { return room[point + direction].goal; });
    });
    return anyOf(besideGoals.empty() || random.chance(0.3) ? bare : besideGoals, random);
}

std::optional<Point> addWall(Board& room, const Symmetry& symmetry, Random& random)
{
    const Point point = anyOf(floorOf(room), random);
    const std::vector<Point> images = imagesOf(point, room.size(), symmetry);
    if (std::ranges::any_of(images, [&](Point image) { return room[image].goal; }))
        return std::nullopt;
    for (const Point image : images)
        room[image].wall = true;
    const std::vector<Point> goals = goalsOn(room);
    const Grid<bool> area = areaAround(room, goals.front());
    for (const Point cutOff : floorOf(room))
        room[cutOff] = area[cutOff] ? room[cutOff] : Square{.wall = true};
    const bool isWhole = goalsOn(room) == goals && floorOf(room).size() > 2 * goals.size() + 2;
    const Point kept = goals.front();
    const bool isSymmetric =
        std::ranges::all_of(imagesOf(kept, room.size(), symmetry), [&](Point image) { return area[image]; });
    return isWhole && isSymmetric ? std::optional(point) : std::nullopt;
}

std::optional<Point> removeWall(Board& room, const Symmetry& symmetry, Random& random)
{
    const Direction direction = allDirections[random.below(4)];
    const Point point = anyOf(floorOf(room), random) + direction;
    if (!room[point].wall || !insideOf(room).contains(point))
        return std::nullopt;
    for (const Point image : imagesOf(point, room.size(), symmetry))
        room[image].wall = false;
    return point;
}

} // namespace

Board randomRoom(Size size, int goals, const Symmetry& symmetry, Random& random)
{
    Board room(size, {.wall = true});
    const auto space = static_cast<int>(insideOf(room).size.area());
    dig(room, std::clamp(space * 3 / 5, std::min(space, 3 * goals + 4), 20 + 6 * goals + space / 8), symmetry,
        random);
    return withRandomGoals(std::move(room), goals, random);
}

std::optional<Board> roomIn(const Board& drawing)
{
    Board walls(drawing.size());
    for (const Point point : pointsOf(drawing.size()))
        walls[point].wall = drawing[point].wall;
    Grid<bool> unvisited = interiorOf(walls);
    std::optional<Board> best;
    std::pair<bool, std::size_t> bestRank;
    for (const Point seed : pointsOf(drawing.size())) {
        if (!unvisited[seed])
            continue;
        const Grid<bool> area = areaAround(walls, seed);
        Board room(drawing.size(), {.wall = true});
        std::pair<bool, std::size_t> rank;
        for (const Point point : pointsWhere(area.size(), [&](Point each) { return area[each]; })) {
            unvisited[point] = false;
            room[point] = {};
            rank = {rank.first || drawing[point].player, rank.second + 1};
        }
        if (rank > bestRank) {
            bestRank = rank;
            best = std::move(room);
        }
    }
    return best;
}

Board withRandomGoals(Board room, int goals, Random& random)
{
    for (int goal = 0; goal < goals; ++goal)
        room[squareForGoal(room, random)].goal = true;
    return room;
}

Variant withGoalMoved(const Board& room, Random& random)
{
    Board changed = room;
    const Point to = squareForGoal(room, random);
    changed[anyOf(goalsOn(room), random)].goal = false;
    changed[to].goal = true;
    return {changed, phrase("Designer", "Moved a goal to %1.").arg(pointText(to))};
}

std::vector<Point> imagesOf(Point point, Size size, const Symmetry& symmetry)
{
    std::vector images{point};
    for (const Turn turn : symmetry)
        images.push_back(turn.of(point, size));
    return images;
}

Variant variantOf(const Board& room, const Symmetry& symmetry, Random& random)
{
    for (;;) {
        Board changed = room;
        const int kind = random.below(10);
        if (kind == 0)
            return withGoalMoved(room, random);
        if (kind < 4) {
            if (const auto added = addWall(changed, symmetry, random))
                return {changed, phrase("Designer", "Built a wall at %1.").arg(pointText(*added))};
        } else if (const auto removed = removeWall(changed, symmetry, random)) {
            if (kind < 8)
                return {changed, phrase("Designer", "Removed the wall at %1.").arg(pointText(*removed))};
            if (const auto added = addWall(changed, symmetry, random); added && added != removed)
                return {changed, phrase("Designer", "Moved the wall at %1 to %2.")
                                     .arg(pointText(*removed))
                                     .arg(pointText(*added))};
        }
    }
}

} // namespace gridwright
