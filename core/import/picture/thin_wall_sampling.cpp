#include "core/import/picture/floor_tones.h"
#include "core/import/picture/pointers.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// For the side of each cell along each line of one axis: x is the line, and y the cell.
using Sides = Grid<uchar>;

Palette paletteOf(const Upright& upright, const Lattice& lattice)
{
    const cv::Rect whole({0, 0}, upright.colours.size());
    const Size size = sizeOf(lattice);
    std::vector<Colour> posts;
    std::vector<Colour> floor;
    const int step = 1 + std::max(size.width, size.height) / 60;
    for (const Point sample : pointsOf({size.width / step, size.height / step})) {
        const Point cell{sample.x * step, sample.y * step};
        const cv::Point post(cvFloor(lattice[0].lines[cell.x + 1]), cvFloor(lattice[1].lines[cell.y + 1]));
        if (const cv::Rect nearby = cv::Rect(post - cv::Point(1, 1), cv::Size(3, 3)) & whole;
            !nearby.empty()) {
            cv::Point strongest;
            cv::minMaxLoc(upright.ink.strength(nearby), nullptr, nullptr, nullptr, &strongest);
            if (std::cmp_greater(upright.ink.strength(nearby)(strongest), upright.ink.threshold))
                posts.emplace_back(upright.colours(nearby)(strongest));
        }
        const cv::Rect middle = middleOf(lattice, cell, 0.7, whole.size());
        for (const cv::Point corner : {middle.tl(), middle.br() - cv::Point(1, 1)})
            floor.emplace_back(upright.colours(corner));
    }
    Palette palette(medianOf(floor), medianOf(posts));
    const auto isOffColour = [&](const Colour& post) { return !palette.mayBeWall(post); };
    if (4 * std::ranges::count_if(posts, isOffColour) > std::ssize(posts))
        palette.allowWallsOfAnyColour();
    return palette;
}

// Measures the sides along the lines of one axis. For the other, the picture is transposed.
struct SideGauge {
    cv::Mat1b ink;
    cv::Mat3b colours;
    Ruling across;
    Ruling down;
    int threshold; // Of the ink.

    // Negative on a mark or a route, however dark that is.
    int wallInkAt(int y, int x, const Palette& palette) const
    {
        x = std::clamp(x, 0, ink.cols - 1);
        return palette.mayBeWall(colours(y, x)) ? ink(y, x) : -1;
    }

    // How strong the ink is along most of a side, since a mark or a route may cross a part of it. A large
    // mark may come close to all of one, so beside it only the line itself counts, from end to end.
    uchar strengthOf(Point side, const Palette& palette, bool isBesideMark) const
    {
        const double corridor = across.pitch() - across.wallWidth;
        const int nearest = across.wallWidth < 3 ? 1 : 0;
        const int reach =
            isBesideMark
                ? nearest
                : cvFloor(std::min(0.2 * corridor + across.wallWidth / 2, 0.17 * across.pitch()) + 0.2);
        // A thin line that falls between two pixels is half as strong in each.
        const bool isThin = across.wallWidth < 2.5 && corridor >= 4;
        const int line = std::clamp(cvFloor(across.lines[side.x]), 0, ink.cols - 1);
        const cv::Range rows = down.middleOf(side.y, isBesideMark ? 0.9 : 0.75, ink.rows);
        std::vector<uchar> along;
        for (int y = rows.start; y < rows.end; y += 1 + rows.size() / 16) {
            int strongest = -1;
            for (int x = std::max(0, line - reach); x <= std::min(ink.cols - 1, line + reach); ++x) {
                const int own = wallInkAt(y, x, palette);
                if (own < 0 || !isThin) {
                    strongest = std::max(strongest, own);
                    continue;
                }
                const int beside = std::max({0, wallInkAt(y, x - 1, palette), wallInkAt(y, x + 1, palette)});
                strongest = std::max(strongest, (own + beside) / 2);
            }
            if (strongest >= 0 || !isBesideMark) // The mark may hide a part of the wall.
                along.push_back(static_cast<uchar>(std::max(strongest, 0)));
        }
        return quantileOf(std::move(along), isBesideMark ? 0.15 : 0.25);
    }

    Sides strengths(const Palette& palette) const
    {
        Sides all({across.cells() + 1, down.cells()});
        for (const Point side : pointsOf(all.size()))
            all[side] = strengthOf(side, palette, false);
        for (const int line : {0, across.cells()})
            openUnderBorder(line, all);
        return all;
    }

    // A hairline round the picture runs across the gaps in a thick outer wall, and does not close them.
    void openUnderBorder(int line, Sides& all) const
    {
        constexpr int thinnestWall = 5;
        const cv::Range columns(std::max(0, cvFloor(across.lines[line] - across.wallWidth)),
                                std::min(ink.cols, cvCeil(across.lines[line] + across.wallWidth)));
        if (columns.size() < thinnestWall || (columns.start > 0 && columns.end < ink.cols))
            return;
        std::vector<double> widths;
        for (int cell = 0; cell < down.cells(); ++cell) {
            const cv::Mat1b part = ink(down.middleOf(cell, 0.5, ink.rows), columns);
            widths.push_back(static_cast<double>(cv::countNonZero(part > threshold)) / part.rows);
        }
        const double usual = quantileOf(widths, 0.5);
        const uchar bare = std::ranges::min(all);
        for (int cell = 0; cell < down.cells() && usual >= thinnestWall; ++cell) {
            if (3 * widths[cell] < usual)
                all[{line, cell}] = bare;
        }
    }
};

class ThinWallSampler {
public:
    ThinWallSampler(const Upright& upright, const Lattice& lattice)
        : m_upright(upright),
          m_lattice(lattice),
          m_palette(paletteOf(upright, lattice)),
          m_gauges{{{upright.ink.strength, upright.colours, lattice[0], lattice[1], upright.ink.threshold},
                    {transposed(upright.ink.strength), transposed(upright.colours), lattice[1], lattice[0],
                     upright.ink.threshold}}},
          m_strengths{m_gauges[0].strengths(m_palette), m_gauges[1].strengths(m_palette)},
          m_levels(allStrengths()),
          m_cells{{}, sizeOf(lattice)}
    {
    }

    std::optional<SampledMaze> sample(bool mayCrop)
    {
        if (!m_levels.areDistinct())
            return std::nullopt;
        for (bool isCropping = mayCrop; isCropping;)
            isCropping =
                std::ranges::count_if(allDirections, [&](Direction side) { return cropOnce(side); }) > 0;
        SampledMaze maze{{Grid<SymbolId>(m_cells.size, floorSymbol), Grid<PortMask>(m_cells.size)},
                         partOf(m_lattice, m_cells),
                         m_palette};
        findMarks(maze);
        for (const Point cell : pointsOf(m_cells.size)) {
            for (const Direction side : allDirections) {
                const int strength = strengthOf(m_cells.origin + cell, side);
                maze.grid.walls[cell] |= m_levels.isHigh(strength) ? maskOf(portOf(side)) : PortMask{0};
                maze.unclear += m_levels.isUnclear(strength) ? 1 : 0;
            }
        }
        maze.unclear = (maze.unclear + 1) / 2; // Each was seen from both sides.
        restoreWallsRoundMarks(maze, m_upright.colours);
        for (const Direction side : allDirections)
            closeIfCutOff(maze.grid, side);
        maze.hasFaintGap = !openWallAtPointers(maze, m_upright.colours) && hasFaintGap(maze.grid);
        markOutside(maze.grid);
        // Buttons or drawings beside the maze may have widened the lattice.
        const auto isInside = [&](Point cell) { return maze.grid.symbols[cell] != outsideSymbol; };
        if (const Rectangle inside = boundsOf(pointsWhere(m_cells.size, isInside));
            mayCrop && inside.size != m_cells.size && std::min(inside.size.width, inside.size.height) > 2) {
            m_cells = {m_cells.origin + inside.origin, inside.size};
            return sample(false);
        }
        fillInBlocks(maze, m_upright.colours);
        sortOutMarks(maze);
        if (mayCrop && hasWallsBetweenTones(maze, m_upright.colours))
            return std::nullopt;
        maze.unclear += stepsInFloorOf(maze, m_upright.colours) + sidesUnderRouteOf(maze, m_upright.colours);
        dropShadesOfFloor(maze, m_upright.colours);
        return maze;
    }

private:
    std::vector<uchar> allStrengths() const
    {
        std::vector<uchar> all(m_strengths[0].begin(), m_strengths[0].end());
        all.insert(all.end(), m_strengths[1].begin(), m_strengths[1].end());
        return all;
    }

    static Point placeOf(Point cell, Direction side)
    {
        const Point line{std::max(cell.x, (cell + side).x), std::max(cell.y, (cell + side).y)};
        return axisOf(side) == 0 ? line : Point{line.y, line.x};
    }

    int strengthOf(Point cell, Direction side) const
    {
        return m_strengths[axisOf(side)][placeOf(cell, side)];
    }

    void measureAgainRound(Point cell)
    {
        for (const Direction side : allDirections) {
            const int axis = axisOf(side);
            if (!m_levels.isUnclear(strengthOf(cell, side)) && !m_levels.isHigh(strengthOf(cell, side)))
                continue;
            m_strengths[axis][placeOf(cell, side)] =
                m_gauges[axis].strengthOf(placeOf(cell, side), m_palette, true);
        }
    }

    template <typename Predicate>
    static double shareOf(const std::vector<Point>& cells, Predicate qualifies)
    {
        return static_cast<double>(std::ranges::count_if(cells, qualifies)) /
               static_cast<double>(cells.size());
    }

    double wallShareOf(Direction side, int depth) const
    {
        return shareOf(edgeOf(m_cells, side, depth),
                       [&](Point cell) { return m_levels.isHigh(strengthOf(cell, side)); });
    }

    bool hasFaintGap(const SymbolGrid& grid) const
    {
        return std::ranges::any_of(allDirections, [&](Direction side) {
            return std::ranges::any_of(edgeOf(m_cells, side), [&](Point cell) {
                return isPassable(grid, cell - m_cells.origin, side) &&
                       m_levels.isUnclear(strengthOf(cell, side));
            });
        });
    }

    bool isInk(int strength) const
    {
        return strength > m_upright.ink.threshold && m_levels.shareOf(strength) > 0.45;
    }

    bool isFilled(Point cell) const
    {
        const cv::Rect middle = middleOf(m_lattice, cell, 0.6, m_upright.colours.size());
        return isInk(cvRound(cv::mean(m_upright.ink.strength(middle))[0]));
    }

    // An arrow that touches the outer wall widens the figure, and so does a ground as dark as the walls.
    bool cropOnce(Direction side)
    {
        const int extent = axisOf(side) == 0 ? m_cells.size.width : m_cells.size.height;
        if (extent <= 2)
            return false;
        const auto isOuterWall = [&](int depth) { return wallShareOf(side, depth) > 0.7; };
        const auto isCrossed = [&](Point cell) {
            return m_levels.isHigh(strengthOf(cell, axisOf(side) == 0 ? Direction::Down : Direction::Right));
        };
        const double crossed = shareOf(edgeOf(m_cells, side), isCrossed);
        const bool isBlank = crossed == 0 && wallShareOf(side, 0) == 0;
        const int widestMargin = 1 + extent / (isBlank ? 3 : 4);
        const bool isMargin = wallShareOf(side, 0) < 0.3 && crossed < 0.3 &&
                              std::ranges::any_of(std::views::iota(1, 1 + widestMargin), isOuterWall);
        if (!isMargin && shareOf(edgeOf(m_cells, side), [&](Point cell) { return isFilled(cell); }) < 0.8)
            return false;
        m_cells = withoutEdge(m_cells, side);
        return true;
    }

    // Many programs draw the outer wall just beyond the edge of their window, or of a canvas in it.
    void closeIfCutOff(SymbolGrid& grid, Direction side) const
    {
        const int axis = axisOf(side);
        const Ruling ruling = partOf(m_lattice, m_cells)[axis];
        const int limit = axis == 0 ? m_upright.colours.cols : m_upright.colours.rows;
        const double room = isAtOrigin(side) ? ruling.lines.front() : limit - ruling.lines.back();
        const double share = wallShareOf(side, 0);
        const auto isWalled = [&](Direction other) { return other == side || wallShareOf(other, 0) > 0.8; };
        const bool isOnlyOpenSide = share == 0 && std::ranges::all_of(allDirections, isWalled);
        if (!isOnlyOpenSide && (room > 0.2 * ruling.pitch() || share > 0.45))
            return;
        for (const Point cell : edgeOf(m_cells, side))
            grid.walls[cell - m_cells.origin] |= maskOf(portOf(side));
    }

    // A maze of another outline leaves posts without walls, which reach to a corner of the grid.
    static void markOutside(SymbolGrid& grid)
    {
        const Size size = grid.size();
        const Size posts{size.width + 1, size.height + 1};
        const auto isBare = [&](Point post) {
            const auto has = [&](Point cell, Direction a, Direction b) {
                return size.contains(cell) &&
                       (grid.walls[cell] & (maskOf(portOf(a)) | maskOf(portOf(b)))) != 0;
            };
            using enum Direction;
            return !has(post, Up, Left) && !has(post + Left, Up, Right) && !has(post + Up, Down, Left) &&
                   !has(post + Left + Up, Down, Right);
        };
        std::vector<Point> corners{{0, 0}, {size.width, 0}, {0, size.height}, {size.width, size.height}};
        // One bare post alone is only a corner cell that is open on both sides.
        std::erase_if(corners, [&](Point corner) {
            const auto goesOn = [&](Direction way) {
                return posts.contains(corner + way) && isBare(corner + way);
            };
            return !isBare(corner) || std::ranges::none_of(allDirections, goesOn);
        });
        const Grid<bool> bare = flood(posts, corners, isBare);
        for (const Point cell : pointsOf(size)) {
            if (std::ranges::any_of(pointsOf({2, 2}), [&](Point step) { return bare[cell + step]; }))
                grid.symbols[cell] = outsideSymbol;
        }
    }

    void findMarks(SampledMaze& maze)
    {
        for (const Point cell : pointsOf(m_cells.size)) {
            const cv::Rect middle = middleOf(maze.lattice, cell, 0.55, m_upright.colours.size());
            if (auto mark =
                    markIn(m_upright, middle, m_palette, [&](int strength) { return isInk(strength); })) {
                mark->cell = cell;
                maze.marked.push_back(*mark);
                if (mark->share > 0.3)
                    measureAgainRound(m_cells.origin + cell);
            }
        }
        if (maze.marked.empty())
            maze.marked = smallDotsIn(maze.lattice);
        if (maze.marked.empty())
            maze.marked = twoShadedCellsOf(maze, m_upright.colours);
    }

    // They cover too little of a large cell to count as marks. More than two are specks, or a pattern.
    std::vector<MarkedCell> smallDotsIn(const Lattice& lattice) const
    {
        constexpr int smallestCore = 3;
        std::vector<MarkedCell> dots;
        for (const Point cell : pointsOf(m_cells.size)) {
            const cv::Rect core = middleOf(lattice, cell, 0.12, m_upright.colours.size());
            if (std::min(core.width, core.height) < smallestCore || dots.size() > 2)
                return {};
            const auto dot =
                markIn(m_upright, core, m_palette, [&](int strength) { return isInk(strength); });
            if (dot && dot->share > 0.4)
                dots.push_back({cell, dot->colour, dot->share / 20});
        }
        return dots.size() <= 2 ? dots : std::vector<MarkedCell>();
    }

    // A cell that is filled in is no mark, and nor is what lies outside.
    void sortOutMarks(SampledMaze& maze) const
    {
        constexpr PortMask allSides = 0xf;
        // Where a search has painted most of the floor, the rest may be in the ink too.
        const auto isUnpainted = [&](Point cell) {
            const cv::Rect middle = middleOf(maze.lattice, cell, 0.5, m_upright.colours.size());
            return m_palette.hasDarkWalls() && m_palette.isBeyondFloor(m_upright.colours(middle.tl()));
        };
        for (const MarkedCell& mark : maze.marked) {
            if (maze.grid.symbols[mark.cell] == outsideSymbol)
                maze.unclear += mark.colour ? 1 : 0;
            else if (!mark.colour && mark.fillsCell() && maze.grid.walls[mark.cell] == allSides &&
                     !isUnpainted(mark.cell))
                maze.grid.symbols[mark.cell] = wallSymbol;
        }
        std::erase_if(maze.marked,
                      [&](const MarkedCell& mark) { return maze.grid.symbols[mark.cell] != floorSymbol; });
    }

    const Upright& m_upright;
    const Lattice& m_lattice;
    Palette m_palette;
    std::array<SideGauge, 2> m_gauges;
    std::array<Sides, 2> m_strengths;
    TwoLevels m_levels;
    Rectangle m_cells; // Those of the lattice that belong to the maze.
};

} // namespace

std::optional<SampledMaze> sampleThinWalls(const Upright& upright, const Lattice& lattice, bool mayCrop)
{
    return ThinWallSampler(upright, lattice).sample(mayCrop);
}

} // namespace gridwright
