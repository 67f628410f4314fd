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
void dig(Board& room, int squares, Random& random)
{
    const Rectangle inside = insideOf(room);
    const auto clear = [&](Point point) {
        if (inside.contains(point) && room[point].wall) {
            room[point] = {};
            --squares;
        }
    };
    Point digger{room.size().width / 2, room.size().height / 2};
    clear(digger);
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

std::optional<Point> addWall(Board& room, Random& random)
{
    const Point point = anyOf(floorOf(room), random);
    if (room[point].goal)
        return std::nullopt;
    room[point].wall = true;
    const std::vector<Point> goals = goalsOn(room);
    const Grid<bool> area = areaAround(room, goals.front());
    for (const Point cutOff : floorOf(room))
        room[cutOff] = area[cutOff] ? room[cutOff] : Square{.wall = true};
    const bool isWhole = goalsOn(room) == goals && floorOf(room).size() > 2 * goals.size() + 2;
    return isWhole ? std::optional(point) : std::nullopt;
}

std::optional<Point> removeWall(Board& room, Random& random)
{
    const Direction direction = allDirections[random.below(4)];
    const Point point = anyOf(floorOf(room), random) + direction;
    if (!room[point].wall || !insideOf(room).contains(point))
        return std::nullopt;
    room[point].wall = false;
    return point;
}

} // namespace

Board randomRoom(Size size, int goals, Random& random)
{
    Board room(size, {.wall = true});
    const auto space = static_cast<int>(insideOf(room).size.area());
    dig(room, std::clamp(space * 3 / 5, std::min(space, 3 * goals + 4), 20 + 6 * goals + space / 8), random);
    for (int goal = 0; goal < goals; ++goal)
        room[squareForGoal(room, random)].goal = true;
    return room;
}

Variant variantOf(const Board& room, Random& random)
{
    for (;;) {
        Board changed = room;
        const int kind = random.below(10);
        if (kind == 0) {
            const Point to = squareForGoal(room, random);
            changed[anyOf(goalsOn(room), random)].goal = false;
            changed[to].goal = true;
            return {changed, phrase("Designer", "Moved a goal to %1.").arg(pointText(to))};
        }
        if (kind < 4) {
            if (const auto added = addWall(changed, random))
                return {changed, phrase("Designer", "Built a wall at %1.").arg(pointText(*added))};
        } else if (const auto removed = removeWall(changed, random)) {
            if (kind < 8)
                return {changed, phrase("Designer", "Removed the wall at %1.").arg(pointText(*removed))};
            if (const auto added = addWall(changed, random); added && added != removed)
                return {changed, phrase("Designer", "Moved the wall at %1 to %2.")
                                     .arg(pointText(*removed))
                                     .arg(pointText(*added))};
        }
    }
}

} // namespace gridwright
