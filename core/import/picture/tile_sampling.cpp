#include "core/import/picture/floor_tones.h"
#include "core/import/picture/tile_margins.h"

namespace gridwright {
namespace {

struct TileTone {
    Colour colour;
    uchar strength = 0;
};

// The median, so that a small mark leaves the tile its own colour.
TileTone toneOf(const Upright& upright, const cv::Rect& part)
{
    constexpr int mostAcross = 5;
    std::array<std::pair<uchar, cv::Point>, std::size_t{mostAcross} * mostAcross> samples;
    auto* end = samples.data();
    for (int y = part.y; y < part.br().y; y += 1 + (part.height - 1) / mostAcross) {
        for (int x = part.x; x < part.br().x; x += 1 + (part.width - 1) / mostAcross)
            *end++ = {upright.ink.strength(y, x), {x, y}};
    }
    auto* median = samples.data() + (end - samples.data()) / 2;
    std::ranges::nth_element(samples.data(), median, end, {}, &std::pair<uchar, cv::Point>::first);
    return {upright.colours(median->second), median->first};
}

// The tiles of each tone, if the walls are of two flat ones. Else it is empty.
std::vector<std::vector<Point>> twoWallTonesOf(const Grid<SymbolId>& symbols, const Grid<TileTone>& tones)
{
    constexpr float sameTone = 6;
    constexpr float otherTone = 24;
    constexpr std::size_t fewestTiles = 6;
    std::vector<Point> rest =
        pointsWhere(symbols.size(), [&](Point cell) { return symbols[cell] == wallSymbol; });
    const std::size_t walls = rest.size();
    std::vector<std::vector<Point>> parts;
    while (parts.size() < 2 && rest.size() >= fewestTiles) {
        const auto middle = rest.begin() + std::ssize(rest) / 2;
        std::ranges::nth_element(rest, middle, {},
                                 [&](Point cell) { return cv::sum(tones[cell].colour)[0]; });
        const Colour usual = tones[*middle].colour;
        const auto isWithin = [&](float distance) {
            return
                [&, distance](Point cell) { return distanceBetween(tones[cell].colour, usual) < distance; };
        };
        std::ranges::copy_if(rest, std::back_inserter(parts.emplace_back()), isWithin(sameTone));
        std::erase_if(rest, isWithin(otherTone));
    }
    if (parts.size() < 2 || parts[1].size() < fewestTiles ||
        10 * (parts[0].size() + parts[1].size()) < 9 * walls)
        parts.clear();
    return parts;
}

// Whether these tiles, taken for floor, would be more corridors. Real walls would leave open squares.
bool continuesCorridors(const std::vector<Point>& tiles, Grid<SymbolId> symbols)
{
    const auto isFloor = [&](Point cell) { return symbols.contains(cell) && symbols[cell] == floorSymbol; };
    for (const Point tile : tiles)
        symbols[tile] = floorSymbol;
    const auto isInSquare = [&](Point tile) {
        return std::ranges::any_of(pointsOf({2, 2}), [&](Point corner) {
            return std::ranges::all_of(pointsOf({2, 2}),
                                       [&](Point step) { return isFloor(tile - corner + step); });
        });
    };
    const auto isAlone = [&](Point tile) {
        return std::ranges::none_of(allDirections, [&](Direction side) { return isFloor(tile + side); });
    };
    return 8 * (std::ranges::count_if(tiles, isInSquare) + std::ranges::count_if(tiles, isAlone)) <
           std::ssize(tiles);
}

// A search may have painted a part of the floor nearly as dark as the walls.
std::vector<Point> paintedFloorAmong(const Grid<SymbolId>& symbols, const Grid<TileTone>& tones)
{
    for (std::vector<Point>& tiles : twoWallTonesOf(symbols, tones)) {
        if (continuesCorridors(tiles, symbols))
            return std::move(tiles);
    }
    return {};
}

// In a picture of two flat tones, one or two tiles of a third are marks.
std::vector<Point> greyMarksAmong(const Grid<TileTone>& tones, const TwoLevels& levels,
                                  const Palette& palette)
{
    const auto offsetOf = [&](Point cell) {
        const double share = levels.shareOf(tones[cell].strength);
        return palette.isForeign(tones[cell].colour) ? 0 : std::min(share, 1 - share);
    };
    std::vector<Point> marks =
        pointsWhere(tones.size(), [&](Point cell) { return std::abs(offsetOf(cell)) > 0.02; });
    if (marks.size() > 2 || std::ranges::any_of(marks, [&](Point cell) { return offsetOf(cell) < 0.15; }))
        marks.clear();
    return marks;
}

// Of the floor and of the walls.
template <typename Predicate>
std::array<Colour, 2> usualColoursOf(const Grid<TileTone>& tones, Predicate isWallTone)
{
    std::array<std::vector<Colour>, 2> colours;
    for (const TileTone& tone : tones)
        colours[isWallTone(tone.strength) ? 1 : 0].push_back(tone.colour);
    return {medianOf(colours[0]), medianOf(colours[1])};
}

// Where a search has painted most of the floor, the rest of it may be in the same ink as the walls.
bool hasFloorAmongWalls(const Grid<SymbolId>& symbols, const Grid<TileTone>& tones, Rectangle part,
                        const Palette& palette)
{
    return std::ranges::any_of(pointsOf(part.size), [&](Point cell) {
        return symbols[part.origin + cell] == wallSymbol &&
               palette.isBeyondFloor(tones[part.origin + cell].colour);
    });
}

// Evening out the light can turn a large block of dark floor into light wall.
int wallsInFloorColourIn(const Grid<SymbolId>& symbols, const Grid<TileTone>& tones, Rectangle part,
                         const std::array<Colour, 2>& usual)
{
    const float nearby = distanceBetween(usual[0], usual[1]) / 16;
    return static_cast<int>(std::ranges::count_if(pointsOf(part.size), [&](Point cell) {
        return symbols[part.origin + cell] == wallSymbol &&
               distanceBetween(tones[part.origin + cell].colour, usual[0]) < nearby;
    }));
}

// Under light walls, a tone darker than the floor is likelier to be the real wall.
int tilesDarkerThanFloorIn(const Grid<TileTone>& tones, Rectangle part, const Palette& palette)
{
    return static_cast<int>(std::ranges::count_if(pointsOf(part.size), [&](Point cell) {
        const Colour& colour = tones[part.origin + cell].colour;
        return !palette.hasDarkWalls() && !palette.isForeign(colour) && palette.isBeyondFloor(colour);
    }));
}

// A chequered flag or a ring in the outer wall is a way out, unless the maze has its two already. No loop and
// no cut shows when such a tile is misread.
void openDoorsAmong(std::vector<Point> unclear, SampledMaze& maze)
{
    Grid<SymbolId>& symbols = maze.grid.symbols;
    const Size size = symbols.size();
    const auto isFloor = [&](Point cell) { return size.contains(cell) && symbols[cell] == floorSymbol; };
    std::erase_if(unclear, [&](Point cell) {
        return !size.isOnBorder(cell) || isFloor(cell) ||
               std::ranges::none_of(allDirections, [&](Direction side) { return isFloor(cell + side); });
    });
    const auto isGap = [&](Point cell) { return size.isOnBorder(cell) && isFloor(cell); };
    if (unclear.empty() || unclear.size() + pointsWhere(size, isGap).size() > 2)
        return;
    for (const Point door : unclear) {
        symbols[door] = floorSymbol;
        if (std::ranges::count(maze.marked, door, &MarkedCell::cell) == 0)
            maze.marked.push_back({door});
    }
}

// The area that looks like wall, over the area of the wall tiles.
template <typename Predicate>
double fullnessOf(const SampledMaze& maze, const Upright& upright, Predicate looksLikeWall)
{
    constexpr int samples = 6000;
    const Corners corners = cornersOf(maze.lattice);
    cv::RNG random;
    int walls = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const int y =
            std::clamp(cvFloor(random.uniform(corners[0].y, corners[2].y)), 0, upright.colours.rows - 1);
        walls += looksLikeWall(y, std::clamp(cvFloor(random.uniform(corners[0].x, corners[2].x)), 0,
                                             upright.colours.cols - 1))
                     ? 1
                     : 0;
    }
    const auto tiles = static_cast<double>(std::ranges::count(maze.grid.symbols, wallSymbol));
    return walls * static_cast<double>(maze.grid.size().area()) / samples / std::max(tiles, 1.0);
}

} // namespace

std::optional<SampledMaze> sampleTiles(const Upright& upright, const Lattice& lattice, bool mayCrop,
                                       bool isInkWall)
{
    const cv::Size picture = upright.colours.size();
    Grid<TileTone> tones(sizeOf(lattice));
    std::vector<uchar> strengths;
    for (const Point cell : pointsOf(tones.size())) {
        tones[cell] = toneOf(upright, middleOf(lattice, cell, 0.6, picture));
        strengths.push_back(tones[cell].strength);
    }
    const TwoLevels levels(strengths);
    if (!levels.areDistinct())
        return std::nullopt;
    const auto isWallTone = [&](int strength) { return levels.isHigh(strength) == isInkWall; };
    const std::array usual = usualColoursOf(tones, isWallTone);
    const Palette palette(usual[0], usual[1]);

    Grid<SymbolId> symbols(tones.size());
    Grid<bool> isColoured(tones.size());
    Grid<bool> isPainted(tones.size());
    const std::vector<Point> greyMarks = greyMarksAmong(tones, levels, palette);
    for (const Point cell : pointsOf(tones.size())) {
        isColoured[cell] = palette.isForeign(tones[cell].colour) || std::ranges::count(greyMarks, cell) > 0;
        symbols[cell] = isWallTone(tones[cell].strength) && !isColoured[cell] ? wallSymbol : floorSymbol;
    }
    for (const Point cell : paintedFloorAmong(symbols, tones)) {
        symbols[cell] = floorSymbol;
        isColoured[cell] = isPainted[cell] = true;
    }
    const auto markAt = [&](Point cell) -> std::optional<MarkedCell> {
        if (isPainted[cell])
            return std::nullopt;
        if (std::ranges::count(greyMarks, cell) > 0)
            return MarkedCell();
        return markIn(upright, middleOf(lattice, cell, 0.5, picture), palette, [&](int strength) {
            return isWallTone(strength) != (symbols[cell] == wallSymbol) && !levels.isUnclear(strength);
        });
    };
    const auto isMarked = [&](Point cell) { return markAt(cell).has_value(); };
    const Rectangle part = mayCrop ? withoutGround({upright.colours, lattice, symbols, isColoured, isMarked})
                                   : Rectangle{{}, symbols.size()};
    if (hasFloorAmongWalls(symbols, tones, part, palette))
        return std::nullopt;
    SampledMaze maze{{Grid<SymbolId>(part.size)}, partOf(lattice, part), palette};
    std::vector<Point> unclear;
    Grid<Colour> colours(part.size);
    for (const Point cell : pointsOf(part.size)) {
        const bool isWall = (maze.grid.symbols[cell] = symbols[part.origin + cell]) == wallSymbol;
        const TileTone& tone = tones[part.origin + cell];
        colours[cell] = isPainted[part.origin + cell] ? palette.floor() : tone.colour;
        std::optional<MarkedCell> mark = markAt(part.origin + cell);
        const bool isMidTone =
            !isColoured[part.origin + cell] && std::abs(levels.shareOf(tone.strength) - 0.5) < 0.22;
        const bool isMuchMarked = mark && mark->share > 0.25;
        if (isMidTone || (isWall && isMuchMarked))
            unclear.push_back(cell);
        if (mark && (!isWall || (mark->colour && isMuchMarked))) {
            mark->cell = cell;
            maze.marked.push_back(*mark);
        }
    }
    maze.unclear = static_cast<int>(unclear.size()) + greyTilesInFloorOf(maze, colours);
    maze.unclear +=
        tilesDarkerThanFloorIn(tones, part, palette) + wallsInFloorColourIn(symbols, tones, part, usual);
    openDoorsAmong(std::move(unclear), maze);
    maze.fullness = fullnessOf(maze, upright, [&](int y, int x) {
        return (levels.shareOf(upright.ink.strength(y, x)) > 0.5) == isInkWall &&
               !palette.isForeign(upright.colours(y, x));
    });
    return maze;
}

} // namespace gridwright
