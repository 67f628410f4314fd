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

// A dot in the colour of the walls leaves the corners of its tile bare, where nearly all walls fill theirs.
std::vector<Point> dotsAmongWalls(const Grid<SymbolId>& symbols, const Lattice& lattice,
                                  const cv::Mat3b& colours)
{
    constexpr double leastPitch = 10;
    constexpr float otherColour = 80;
    constexpr std::size_t mostDots = 2;
    if (lattice[0].pitch() < leastPitch)
        return {};
    std::vector<Point> dots = pointsWhere(symbols.size(), [&](Point cell) {
        if (symbols[cell] != wallSymbol)
            return false;
        const cv::Rect tile = middleOf(lattice, cell, 0.74, colours.size());
        const Colour middle = colours((tile.tl() + tile.br()) / 2);
        return std::ranges::all_of(pointsOf({2, 2}), [&](Point corner) {
            return distanceBetween(middle, colours(tile.y + corner.y * (tile.height - 1),
                                                   tile.x + corner.x * (tile.width - 1))) > otherColour;
        });
    });
    if (dots.size() > mostDots || std::cmp_less(std::ranges::count(symbols, wallSymbol), 10 * dots.size()))
        dots.clear();
    return dots;
}

template <typename Predicate>
Palette paletteOfTiles(const Grid<TileTone>& tones, Predicate isWallTone)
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
                         const Palette& palette)
{
    const float nearby = distanceBetween(palette.floor(), palette.wall()) / 16;
    return static_cast<int>(std::ranges::count_if(pointsOf(part.size), [&](Point cell) {
        return symbols[part.origin + cell] == wallSymbol &&
               distanceBetween(tones[part.origin + cell].colour, palette.floor()) < nearby;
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

class TileSampler {
public:
    TileSampler(const Upright& upright, const Lattice& lattice, const Grid<TileTone>& tones,
                const TwoLevels& levels, bool isInkWall)
        : m_upright(upright),
          m_lattice(lattice),
          m_tones(tones),
          m_levels(levels),
          m_isInkWall(isInkWall),
          m_palette(
              paletteOfTiles(tones, [&](int strength) { return levels.isHigh(strength) == isInkWall; })),
          m_greyMarks(greyMarksAmong(tones, levels, m_palette)),
          m_symbols(tones.size()),
          m_isColoured(tones.size()),
          m_isPainted(tones.size())
    {
        for (const Point cell : pointsOf(tones.size())) {
            m_isColoured[cell] = m_palette.isForeign(tones[cell].colour) || isGreyMark(cell);
            m_symbols[cell] =
                isWallTone(tones[cell].strength) && !m_isColoured[cell] ? wallSymbol : floorSymbol;
        }
        for (const Point cell : paintedFloorAmong(m_symbols, tones)) {
            m_symbols[cell] = floorSymbol;
            m_isColoured[cell] = m_isPainted[cell] = true;
        }
        for (const Point cell : dotsAmongWalls(m_symbols, lattice, upright.colours)) {
            m_symbols[cell] = floorSymbol;
            m_isColoured[cell] = true;
            m_greyMarks.push_back(cell);
        }
    }

    std::optional<SampledMaze> sample(bool mayCrop) const
    {
        const auto isMarked = [&](Point cell) { return markAt(cell).has_value(); };
        const Rectangle part =
            mayCrop ? tilesWithoutGround({m_upright.colours, m_lattice, m_symbols, m_isColoured, isMarked})
                    : Rectangle{{}, m_symbols.size()};
        if (hasFloorAmongWalls(m_symbols, m_tones, part, m_palette) || (mayCrop && hasPageForFloor(part)))
            return std::nullopt;
        SampledMaze maze{{Grid<SymbolId>(part.size)}, partOf(m_lattice, part), m_palette};
        Grid<Colour> colours(part.size);
        for (const Point cell : pointsOf(part.size)) {
            const Point tile = part.origin + cell;
            maze.grid.symbols[cell] = m_symbols[tile];
            colours[cell] = m_isPainted[tile] ? m_palette.floor() : m_tones[tile].colour;
        }
        std::vector<Point> unclear = findMarks(maze, part);
        maze.unclear = static_cast<int>(unclear.size()) + greyTilesInFloorOf(maze, colours) +
                       tilesDarkerThanFloorIn(m_tones, part, m_palette) +
                       wallsInFloorColourIn(m_symbols, m_tones, part, m_palette);
        openDoorsAmong(std::move(unclear), maze);
        maze.fullness = fullnessOf(maze, m_upright, [&](int y, int x) {
            return (m_levels.shareOf(m_upright.ink.strength(y, x)) > 0.5) == m_isInkWall &&
                   !m_palette.isForeign(m_upright.colours(y, x));
        });
        return maze;
    }

private:
    bool isWallTone(int strength) const { return m_levels.isHigh(strength) == m_isInkWall; }
    bool isGreyMark(Point tile) const { return std::ranges::count(m_greyMarks, tile) > 0; }

    std::optional<MarkedCell> markAt(Point tile) const
    {
        if (m_isPainted[tile])
            return std::nullopt;
        const auto isOtherTone = [&](int strength) {
            return isWallTone(strength) != (m_symbols[tile] == wallSymbol) && !m_levels.isUnclear(strength);
        };
        const std::optional<MarkedCell> mark = markIn(
            m_upright, middleOf(m_lattice, tile, 0.5, m_upright.colours.size()), m_palette, isOtherTone);
        return isGreyMark(tile) && !(mark && mark->colour) ? MarkedCell() : mark;
    }

    // Whether its only bare floor lies round one solid block, as the page does round a heat map.
    bool hasPageForFloor(Rectangle part) const
    {
        const auto isDrawn = [&](Point cell) {
            const Point tile = part.origin + cell;
            return m_symbols[tile] == wallSymbol || m_isColoured[tile] || markAt(tile).has_value();
        };
        if (std::ranges::any_of(pointsOf(part.size),
                                [&](Point cell) { return part.size.isOnBorder(cell) && isDrawn(cell); }))
            return false;
        const std::vector<Point> drawn = pointsWhere(part.size, isDrawn);
        return drawn.size() == boundsOf(drawn).size.area();
    }

    // Returns the cells that are neither plainly wall nor plainly floor.
    std::vector<Point> findMarks(SampledMaze& maze, Rectangle part) const
    {
        std::vector<Point> unclear;
        for (const Point cell : pointsOf(part.size)) {
            const Point tile = part.origin + cell;
            const bool isWall = m_symbols[tile] == wallSymbol;
            std::optional<MarkedCell> mark = markAt(tile);
            const bool isMidTone =
                !m_isColoured[tile] && std::abs(m_levels.shareOf(m_tones[tile].strength) - 0.5) < 0.22;
            const bool isMuchMarked = mark && mark->share > 0.25;
            if (isMidTone || (isWall && isMuchMarked))
                unclear.push_back(cell);
            if (mark && (!isWall || (mark->colour && isMuchMarked))) {
                mark->cell = cell;
                maze.marked.push_back(*mark);
            }
        }
        return unclear;
    }

    const Upright& m_upright;
    const Lattice& m_lattice;
    const Grid<TileTone>& m_tones;
    const TwoLevels& m_levels;
    bool m_isInkWall;
    Palette m_palette;
    std::vector<Point> m_greyMarks;
    Grid<SymbolId> m_symbols;
    Grid<bool> m_isColoured;
    Grid<bool> m_isPainted; // Floor, in nearly the tone of the walls.
};

} // namespace

std::optional<SampledMaze> sampleTiles(const Upright& upright, const Lattice& lattice, bool mayCrop,
                                       bool isInkWall)
{
    Grid<TileTone> tones(sizeOf(lattice));
    std::vector<uchar> strengths;
    for (const Point cell : pointsOf(tones.size())) {
        tones[cell] = toneOf(upright, middleOf(lattice, cell, 0.6, upright.colours.size()));
        strengths.push_back(tones[cell].strength);
    }
    const TwoLevels levels(strengths);
    if (!levels.areDistinct())
        return std::nullopt;
    return TileSampler(upright, lattice, tones, levels, isInkWall).sample(mayCrop);
}

} // namespace gridwright
