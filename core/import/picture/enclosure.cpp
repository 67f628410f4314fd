#include "core/import/picture/enclosure.h"

#include "core/base/sorting.h"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <set>

namespace gridwright {
namespace {

Rectangle boundsOfLargestPart(const Grid<bool>& cells)
{
    cv::Mat1b mask(cells.size().height, cells.size().width);
    std::ranges::copy(cells, mask.ptr<uchar>());
    constexpr int fewestCells = 4;
    if (cv::countNonZero(mask) < fewestCells)
        return {};
    const cv::Mat1b part = largestPartOf(mask);
    const cv::Rect bounds = cv::boundingRect(part);
    return cv::countNonZero(part) < fewestCells
               ? Rectangle()
               : Rectangle{{bounds.x, bounds.y}, {bounds.width, bounds.height}};
}

// The ground shows through a block of walls that is hollow.
void leaveOutHollows(Enclosure& enclosure, const Grid<bool>& outside, const Grid<int>& ids)
{
    const Size size = ids.size();
    std::vector<bool> isGround(enclosure.isWall.size());
    for (const Point cell : pointsWhere(size, [&](Point each) { return outside[each]; }))
        isGround[ids[cell]] = true;
    const auto isInside = [&](Point cell) { return enclosure.isInside[cell]; };
    enclosure.isInside =
        flood(size, pointsWhere(size, [&](Point cell) { return isInside(cell) && !isGround[ids[cell]]; }),
              isInside);
}

// Only the tiles that the outside touches are surely walls. A box may have their colour too.
std::optional<Enclosure> enclosureBy(const std::vector<bool>& mayBeWall, const Grid<int>& ids)
{
    const Size size = ids.size();
    const auto isOpen = [&](Point cell) { return !mayBeWall[ids[cell]]; };
    const Grid<bool> outside = flood(
        size, pointsWhere(size, [&](Point cell) { return size.isOnBorder(cell) && isOpen(cell); }), isOpen);
    Enclosure enclosure{{}, Grid<bool>(size), std::vector<bool>(mayBeWall.size())};
    for (const Point cell : pointsOf(size)) {
        const auto facesOutside = [&](Direction side) {
            return !size.contains(cell + side) || outside[cell + side];
        };
        if (!outside[cell] && std::ranges::any_of(allDirections, facesOutside))
            enclosure.isWall[ids[cell]] = true;
    }
    for (const Point cell : pointsOf(size))
        enclosure.isInside[cell] = !outside[cell] && !enclosure.isWall[ids[cell]];
    leaveOutHollows(enclosure, outside, ids);
    const Rectangle inner = boundsOfLargestPart(enclosure.isInside);
    if (inner.isEmpty())
        return std::nullopt;
    for (const Point cell : pointsOf(size))
        enclosure.isInside[cell] = enclosure.isInside[cell] && inner.contains(cell);
    enclosure.bounds = inner.grownBy(1);
    return enclosure;
}

// Some games stop the player at the edge of a board, which is then mostly of two tiles, with walls up to it.
std::optional<Enclosure> openBoardOf(int wall, int floor, const Grid<int>& ids)
{
    constexpr int shortestSide = 5;
    Grid<bool> isPlain(ids.size());
    for (const Point cell : pointsOf(ids.size()))
        isPlain[cell] = ids[cell] == wall || ids[cell] == floor;
    const Rectangle board = boundsOfLargestPart(isPlain);
    if (std::min(board.size.width, board.size.height) < shortestSide)
        return std::nullopt;
    const auto sidesWith = [&](int id) {
        return std::ranges::count_if(allDirections, [&](Direction side) {
            return std::ranges::any_of(edgeOf(board, side), [&](Point cell) { return ids[cell] == id; });
        });
    };
    const std::size_t plain =
        pointsWhere(board.size, [&](Point cell) { return isPlain[board.origin + cell]; }).size();
    if (sidesWith(wall) < 3 || sidesWith(floor) == 0 || 4 * plain < 3 * board.size.area())
        return std::nullopt;
    Enclosure enclosure{board, Grid<bool>(ids.size()), std::vector<bool>(std::ranges::max(ids) + 1), true};
    enclosure.isWall[wall] = true;
    for (const Point cell : pointsOf(ids.size()))
        enclosure.isInside[cell] = board.contains(cell) && ids[cell] != wall;
    return enclosure;
}

void addOpenBoards(std::span<const int> commonest, const Grid<int>& ids, std::vector<Enclosure>& enclosures)
{
    for (const int wall : commonest) {
        for (const int floor : commonest) {
            if (auto board = wall != floor ? openBoardOf(wall, floor, ids) : std::nullopt)
                enclosures.push_back(std::move(*board));
        }
    }
}

// No wall is needed at a corner, and one that is there may look like no other.
void addCornerWalls(Enclosure& enclosure, const TileSymbols& symbols, const std::vector<Colour>& colours)
{
    constexpr float sameColour = 14;
    for (const Point cell : pointsOf(enclosure.bounds.size)) {
        const Point place = enclosure.bounds.origin + cell;
        const int id = symbols.ids[place];
        const auto hasLikeWall = [&](Direction side) {
            return symbols.ids.contains(place + side) && enclosure.isWall[symbols.ids[place + side]] &&
                   distanceBetween(colours[id], colours[symbols.ids[place + side]]) < sameColour;
        };
        if (!enclosure.isInside[place] && !enclosure.isWall[id] &&
            std::ranges::count_if(allDirections, hasLikeWall) >= 2 &&
            std::ranges::count(symbols.ids, id) <= 4)
            enclosure.isWall[id] = true;
    }
}

// The ground shuts in a level too, walls and all. That shows when another enclosure has all of its pieces,
// and floor: a cluster of pieces is shut in by the floor itself.
bool isMereGroundRound(const Enclosure& inner, const Enclosure& outer, const Grid<int>& ids)
{
    const Rectangle room = outer.bounds.grownBy(-1);
    if (!room.contains(inner.bounds.origin) || !room.contains(inner.bounds.last()))
        return false;
    std::map<int, std::ptrdiff_t> within;
    std::set<int> between;
    for (const Point cell : pointsOf(ids.size())) {
        if (inner.isInside[cell])
            ++within[ids[cell]];
        else if (outer.isInside[cell] && !inner.isWall[ids[cell]])
            between.insert(ids[cell]);
    }
    constexpr std::size_t kindsInLevel = 4; // Floor, a box, a goal and the player.
    return within.size() >= kindsInLevel && between.size() <= 1 &&
           2 * std::ranges::max(within | std::views::values) >= std::ranges::count(inner.isInside, true);
}

// By id. A long row or column of like tiles counts once, since the edges of a window make many such.
std::vector<int> countsOfSpread(const TileSymbols& symbols)
{
    std::vector<int> counts(symbols.looks.size());
    std::vector<Rectangle> bounds(counts.size());
    for (const Point cell : pointsOf(symbols.ids.size())) {
        const int id = symbols.ids[cell];
        ++counts[id];
        bounds[id] = bounds[id].including(cell);
    }
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (const Size size = bounds[id].size; counts[id] > 12 && std::min(size.width, size.height) == 1)
            counts[id] = 1;
    }
    return counts;
}

} // namespace

std::vector<Enclosure> enclosuresIn(const TileSymbols& symbols)
{
    constexpr std::size_t kindsTried = 5;
    const std::vector<int> counts = countsOfSpread(symbols);
    std::vector<int> commonest(counts.size());
    std::iota(commonest.begin(), commonest.end(), 0);
    sortStablyBy(commonest, [&](int id) { return -counts[id]; });
    std::vector<Colour> colours;
    std::ranges::transform(symbols.looks, std::back_inserter(colours), usualColourOf);

    std::vector<Enclosure> enclosures;
    std::vector<std::vector<bool>> tried;
    const auto tryWalls = [&](const auto& isWall) {
        std::vector<bool> mayBeWall(counts.size());
        for (int id = 0; id < std::ssize(counts); ++id)
            mayBeWall[id] = isWall(id);
        if (std::ranges::count(tried, mayBeWall) > 0)
            return;
        tried.push_back(mayBeWall);
        std::optional<Enclosure> enclosure = enclosureBy(mayBeWall, symbols.ids);
        if (enclosure)
            addCornerWalls(*enclosure, symbols, colours);
        if (enclosure &&
            std::ranges::find(enclosures, enclosure->isInside, &Enclosure::isInside) == enclosures.end())
            enclosures.push_back(std::move(*enclosure));
    };
    if (std::ranges::count(symbols.knownRoles, Role::Wall) > 0)
        tryWalls([&](int id) { return symbols.knownRoles[id] == Role::Wall; });
    // Walls that join up come in many shapes, but in one colour.
    for (const int wall : commonest | std::views::take(kindsTried)) {
        for (const float tolerance : {-1.0F, 12.0F, 32.0F})
            tryWalls([&](int id) {
                return id == wall || distanceBetween(colours[id], colours[wall]) <= tolerance;
            });
    }
    const std::vector<Enclosure> all = enclosures;
    std::erase_if(enclosures, [&](const Enclosure& outer) {
        return std::ranges::any_of(
            all, [&](const Enclosure& inner) { return isMereGroundRound(inner, outer, symbols.ids); });
    });
    addOpenBoards(std::span(commonest).first(std::min<std::size_t>(commonest.size(), 3)), symbols.ids,
                  enclosures);
    return enclosures;
}

} // namespace gridwright
