#include "core/import/endpoints.h"

#include "core/base/grid.h"
#include "core/base/text.h"
#include "core/graph/repeated_bfs.h"

#include <algorithm>

namespace gridwright {
namespace {

using Basis = EndpointChoice::Basis;

bool touchesOutside(const Maze& maze, Point point)
{
    const Size size = maze.size();
    if (size.isOnBorder(point))
        return true;
    // Corners count too, so that the cells of a slanting gap join by their sides.
    return std::ranges::any_of(pointsOf({3, 3}), [&](Point step) {
        return maze.tiles()[cellId(size.indexOf(point + step - Point{1, 1}))] == Tile::Void;
    });
}

// Of a gap's cells, the one with the shortest route to `target`.
CellId nearestTo(CellId target, const WallGap& gap, const Maze& maze)
{
    const auto cellAt = [&](Point point) { return maze.topology().cellAt(point); };
    if (gap.size() == 1)
        return cellAt(gap.front());
    Grid<bool> isInGap(maze.size());
    for (const Point point : gap)
        isInGap[point] = true;
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    for (const CellId cell : search.from(target)) {
        if (isInGap[maze.size().pointAt(indexOf(cell))])
            return cell;
    }
    return cellAt(gap.front());
}

// The first or the last floor cell that is not taken. Failing that, one that is.
std::optional<CellId> outermostFloor(const Maze& maze, bool isFirst, const WallGap& taken)
{
    Grid<bool> isTaken(maze.size());
    for (const Point point : taken)
        isTaken[point] = true;
    std::optional<CellId> fallback;
    const std::size_t count = maze.size().area();
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t index = isFirst ? step : count - 1 - step;
        if (!maze.isFloor(cellId(index)))
            continue;
        if (!isTaken[maze.size().pointAt(index)])
            return cellId(index);
        fallback = fallback.value_or(cellId(index));
    }
    return fallback;
}

std::vector<Point> endpointCellsOf(const Maze& maze)
{
    std::vector<Point> cells;
    cells.reserve(maze.endpoints.goals.size() + 1);
    for (const CellId goal : maze.endpoints.goals)
        cells.push_back(maze.topology().pointOf(goal));
    if (maze.endpoints.start)
        cells.push_back(maze.topology().pointOf(*maze.endpoints.start));
    std::ranges::sort(cells);
    return cells;
}

Basis chooseBoth(Maze& maze, const std::vector<WallGap>& gaps)
{
    auto& [start, goals] = maze.endpoints;
    const auto holds = [&](const WallGap& gap, std::size_t index) {
        return std::ranges::count(gap, maze.size().pointAt(index)) > 0;
    };
    if (const std::size_t last = maze.size().area() - 1;
        gaps.size() == 2 && holds(gaps[0], 0) && holds(gaps[1], last)) {
        maze.endpoints = {cellId(0), {cellId(last)}}; // It has no outer wall, and runs from corner to corner.
        return Basis::Gaps;
    }
    if (gaps.size() >= 2) {
        goals = {nearestTo(maze.topology().cellAt(gaps.front().front()), gaps.back(), maze)};
        start = nearestTo(goals.front(), gaps.front(), maze);
        return gaps.size() == 2 ? Basis::Gaps : Basis::Chance;
    }
    start = gaps.empty() ? outermostFloor(maze, true, {}) : maze.topology().cellAt(gaps.front().front());
    if (!start)
        return Basis::Chance;
    const bool startsLow = !gaps.empty() && 2 * indexOf(*start) > maze.size().area();
    goals = {*outermostFloor(maze, startsLow, gaps.empty() ? endpointCellsOf(maze) : gaps.front())};
    return gaps.empty() ? Basis::Custom : Basis::Chance;
}

Basis chooseOne(Maze& maze, const std::vector<WallGap>& gaps)
{
    auto& [start, goals] = maze.endpoints;
    const bool lacksStart = !start;
    const CellId known = lacksStart ? goals.front() : *start;
    // A mark where custom would put one end has the other in the opposite corner.
    const bool isFirst = outermostFloor(maze, true, {}) == known;
    const Point place = maze.topology().pointOf(known);
    const int fromCorner =
        isFirst ? place.x + place.y : maze.size().width + maze.size().height - 2 - place.x - place.y;
    const bool isInCorner =
        goals.size() <= 1 && fromCorner <= 2 && isFirst != (outermostFloor(maze, false, {}) == known);
    const bool takesFirst = isInCorner ? !isFirst : lacksStart;
    const CellId chosen = gaps.empty()
                              ? outermostFloor(maze, takesFirst, endpointCellsOf(maze)).value_or(known)
                              : nearestTo(known, lacksStart ? gaps.front() : gaps.back(), maze);
    if (lacksStart)
        start = chosen;
    else
        goals = {chosen};
    if (gaps.empty() && isInCorner)
        return Basis::Custom;
    return gaps.size() == 1 ? Basis::Gaps : Basis::Chance;
}

// A side with gap after gap has lost its wall, as when a picture is cropped.
std::vector<WallGap> withoutCutSide(std::vector<WallGap> gaps, Size size)
{
    constexpr std::size_t fewestInCut = 6;
    for (const Direction side : allDirections) {
        const auto isOnSide = [&](const WallGap& gap) { return !size.contains(gap.front() + side); };
        const std::size_t count = std::ranges::count_if(gaps, isOnSide);
        if (count >= fewestInCut && count + 2 == gaps.size())
            std::erase_if(gaps, isOnSide);
    }
    return gaps;
}

// A third gap that opens only into a walled-off nook is a slip of the pen.
void dropGapsIntoNooks(std::vector<WallGap>& gaps, const Maze& maze)
{
    constexpr std::size_t mostGaps = 5;
    constexpr std::size_t cellsPerNookCell = 100;
    if (gaps.size() <= 2 || gaps.size() > mostGaps)
        return;
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    std::vector<WallGap> rest = gaps;
    std::erase_if(rest, [&](const WallGap& gap) {
        return cellsPerNookCell * search.from(maze.topology().cellAt(gap.front())).size() <
               maze.size().area();
    });
    // Two that lie together may be one, and the nook all that is left of the way out.
    if (rest.size() == 2 &&
        4 * manhattanDistance(rest[0].front(), rest[1].front()) > maze.size().width + maze.size().height)
        gaps = std::move(rest);
}

} // namespace

std::vector<Point> openingsOf(const Maze& tiles)
{
    const Size size = tiles.size();
    return pointsWhere(size, [&](Point point) {
        return (tiles.isMasked() || size.isOnBorder(point)) && tiles.isFloor(cellId(size.indexOf(point))) &&
               touchesOutside(tiles, point);
    });
}

std::vector<WallGap> gapsAmong(const Maze& maze, const std::vector<Point>& openings)
{
    const Size size = maze.size();
    constexpr std::size_t fewestWithoutWall = 5;
    if (openings.size() >= fewestWithoutWall && std::ssize(openings) >= size.width + size.height - 2)
        return {}; // Half of the edge is open.
    Grid<bool> isWaiting(size);
    for (const Point point : openings)
        isWaiting[point] = true;
    std::vector<WallGap> gaps;
    for (const Point first : openings) {
        if (!isWaiting[first])
            continue;
        isWaiting[first] = false;
        WallGap& gap = gaps.emplace_back(WallGap{first});
        for (std::size_t at = 0; at < gap.size(); ++at) {
            for (const Direction side : allDirections) {
                const Point next = gap[at] + side;
                if (size.contains(next) && isWaiting[next] &&
                    maze.passage(maze.topology().cellAt(gap[at]), portOf(side))) {
                    isWaiting[next] = false;
                    gap.push_back(next);
                }
            }
        }
    }
    return withoutCutSide(std::move(gaps), size);
}

EndpointChoice chooseMissingEndpoints(Maze& maze, const std::vector<Point>& openings,
                                      std::optional<Point> entrance)
{
    const bool lacksStart = !maze.endpoints.start;
    const bool lacksGoal = maze.endpoints.goals.empty();
    if (!lacksStart && !lacksGoal)
        return {};
    std::vector<WallGap> gaps = gapsAmong(maze, openings);
    dropGapsIntoNooks(gaps, maze);
    const std::vector<Point> marked = endpointCellsOf(maze);
    const auto isMarked = [&](Point point) { return std::ranges::binary_search(marked, point); };
    std::erase_if(gaps, [&](const WallGap& gap) { return std::ranges::any_of(gap, isMarked); });
    const Basis basis = lacksStart && lacksGoal ? chooseBoth(maze, gaps) : chooseOne(maze, gaps);
    if (lacksStart && lacksGoal && gaps.size() == 2 && std::ranges::count(gaps.back(), entrance) > 0)
        std::swap(*maze.endpoints.start, maze.endpoints.goals.front());
    return {basis, guessedEndpoints(maze, lacksStart, lacksGoal)};
}

Message guessedEndpoints(const Maze& maze, bool isStartGuessed, bool isGoalGuessed)
{
    if (!maze.endpoints.start || maze.endpoints.goals.empty())
        return {};
    const std::string start = maze.topology().nameOf(*maze.endpoints.start);
    std::string goal;
    for (const CellId cell : maze.endpoints.goals | std::views::take(4))
        goal.append(goal.empty() ? "" : " / ").append(maze.topology().nameOf(cell));
    if (isStartGuessed && isGoalGuessed)
        return phrase("Import",
                      "No start or goal is marked, so %1 was taken for the start and %2 for the goal.")
            .arg(start)
            .arg(goal);
    if (isStartGuessed)
        return phrase("Import", "No start is marked, so %1 was taken.").arg(start);
    return isGoalGuessed ? phrase("Import", "No goal is marked, so %1 was taken.").arg(goal) : Message();
}

Message guessedDirection(Point start)
{
    return phrase("Import", "The marks do not say which is the start, so %1 was taken.")
        .arg(pointText(start));
}

Message noEndpointsShown()
{
    return phrase("Import", "It does not show where the start and the goal are.");
}

} // namespace gridwright
