#include "core/designer/edits.h"

#include "core/base/text.h"

#include <algorithm>

namespace gridwright {
namespace {

void removeWall(GrowingBoard& edited, Point wall)
{
    const Grid<bool> interior = interiorOf(edited.board());
    const auto isShut = [&](Direction side) {
        const Point beside = wall + side;
        return edited.at(beside).wall || (interior.contains(beside) && interior[beside]);
    };
    edited.set(wall, {});
    if (std::ranges::all_of(allDirections, isShut))
        return;
    std::vector<Point> inside = pointsWhere(interior.size(), [&](Point point) { return interior[point]; });
    inside.push_back(wall);
    edited.enclose(inside);
}

void addMoves(std::vector<Edit>& edits, const Board& level, Point from, Point to)
{
    if (level[from].box && !level[to].wall && !level[to].box && !level[to].player)
        edits.push_back({Edit::Kind::MoveBox, from, to});
    if (level[from].goal && !level[to].wall && !level[to].goal)
        edits.push_back({Edit::Kind::MoveGoal, from, to});
}

// One square of each area that boxes shut off from the player.
void addPlayerMoves(std::vector<Edit>& edits, const Board& level, const Grid<bool>& area)
{
    const Point player = playersOn(level).front();
    Grid<bool> seen(level.size());
    const auto visit = [&](Point seed) {
        std::vector<Point> open{seed};
        seen[seed] = true;
        while (!open.empty()) {
            const Point from = open.back();
            open.pop_back();
            for (const Direction direction : allDirections) {
                if (const Point to = from + direction; area[to] && !level[to].box && !seen[to]) {
                    seen[to] = true;
                    open.push_back(to);
                }
            }
        }
    };
    visit(player);
    for (const Point point : pointsOf(level.size())) {
        if (area[point] && !level[point].box && !seen[point]) {
            visit(point);
            edits.push_back({Edit::Kind::MovePlayer, player, point});
        }
    }
}

} // namespace

GrowingBoard Edit::appliedTo(const Board& board) const
{
    Board changed = board;
    switch (kind) {
    case Kind::RemoveWall: {
        GrowingBoard edited(board);
        removeWall(edited, from);
        return edited;
    }
    case Kind::MoveBox:
        changed[from].box = false;
        changed[to].box = true;
        break;
    case Kind::MoveGoal:
        changed[from].goal = false;
        changed[to].goal = true;
        break;
    case Kind::MovePlayer:
        changed[from].player = false;
        changed[to].player = true;
        break;
    case Kind::AddWall:
        changed[from] = {.wall = true};
        break;
    case Kind::AddBoxOnGoal:
        changed[from] = {.goal = true, .box = true};
        break;
    case Kind::RemoveBoxOnGoal:
        changed[from] = {};
        break;
    }
    return GrowingBoard(std::move(changed));
}

Message Edit::description() const
{
    // In the order of Kind.
    const std::array texts{
        phrase("Designer", "Remove the wall at %1"),        phrase("Designer", "Move the box at %1 to %2"),
        phrase("Designer", "Move the goal at %1 to %2"),    phrase("Designer", "Build a wall at %1"),
        phrase("Designer", "Move the player at %1 to %2"),  phrase("Designer", "Add a box on a goal at %1"),
        phrase("Designer", "Remove the box and goal at %1")};
    const Message text = texts[static_cast<std::size_t>(kind)].arg(pointText(from));
    return from == to ? text : text.arg(pointText(to));
}

std::vector<Edit> smallEditsOf(const Board& level)
{
    const Grid<bool> area = areaAround(level, playersOn(level).at(0));
    const auto touchesArea = [&](Point point) {
        return std::ranges::any_of(
            allDirections, [&](Direction side) { return area.contains(point + side) && area[point + side]; });
    };
    std::vector<Edit> edits;
    std::vector<Edit> additions; // They take the longest to judge.
    const bool hasSeveralBoxes = boxesOn(level).size() > 1;
    for (const Point point : pointsOf(level.size())) {
        const Square square = level[point];
        if (square.wall && touchesArea(point))
            edits.push_back({Edit::Kind::RemoveWall, point, point});
        if (!area[point])
            continue;
        if (square.isBare()) {
            edits.push_back({Edit::Kind::AddWall, point, point});
            additions.push_back({Edit::Kind::AddBoxOnGoal, point, point});
        }
        if (square.box && square.goal && hasSeveralBoxes)
            edits.push_back({Edit::Kind::RemoveBoxOnGoal, point, point});
        for (const Direction direction : allDirections)
            addMoves(edits, level, point, point + direction);
    }
    addPlayerMoves(edits, level, area);
    edits.insert(edits.end(), additions.begin(), additions.end());
    return edits;
}

std::vector<Edit> longMovesOf(const Board& level)
{
    constexpr std::size_t mostMoves = 2000;
    constexpr int longest = 12;
    const Grid<bool> area = areaAround(level, playersOn(level).at(0));
    const std::vector<Point> pieces = pointsWhere(
        level.size(), [&](Point point) { return area[point] && (level[point].box || level[point].goal); });
    std::vector<Point> offsets;
    for (int distance = 2; distance <= longest; ++distance) {
        for (int along = 0; along < distance; ++along) {
            const int across = distance - along;
            offsets.insert(offsets.end(),
                           {{along, -across}, {across, along}, {-along, across}, {-across, -along}});
        }
    }
    std::vector<Edit> edits;
    for (const Point by : offsets) {
        for (const Point from : pieces) {
            if (area.contains(from + by) && area[from + by] && edits.size() < mostMoves)
                addMoves(edits, level, from, from + by);
        }
    }
    return edits;
}

} // namespace gridwright
