#include "core/import/picture/extent.h"

namespace gridwright {
namespace {

constexpr std::array samplesInCell{0.25, 0.5, 0.75};

} // namespace

EdgeShares edgeSharesOf(const SampledMaze& sampled, const cv::Mat3b& colours)
{
    constexpr float sharpStep = 36;
    constexpr int onLine = -1;
    const auto cellsAlong = [&](const Ruling& ruling, int limit) {
        std::vector<int> cells(limit, onLine);
        const double reach =
            ruling.wallWidth / 2 + std::max(ruling.pitch() < 12 ? 2.0 : 2.8, 0.1 * ruling.pitch());
        for (int cell = 0; cell < ruling.cells(); ++cell) {
            for (int at = std::max(0, cvCeil(ruling.lines[cell] + reach));
                 at < std::min<double>(limit, ruling.lines[cell + 1] - reach); ++at)
                cells[at] = cell;
        }
        return cells;
    };
    const std::vector<int> columns = cellsAlong(sampled.lattice[0], colours.cols);
    const std::vector<int> rows = cellsAlong(sampled.lattice[1], colours.rows);
    Grid<bool> isMarked(sampled.grid.size());
    for (const MarkedCell& mark : sampled.marked)
        isMarked[mark.cell] = true;
    const Corners corners = cornersOf(sampled.lattice);
    const cv::Rect2d maze(cv::Point2d(corners[0].x - 2, corners[0].y - 2),
                          cv::Point2d(corners[2].x + 2, corners[2].y + 2));
    double all = 1;
    double inside = 1;
    double strays = 0;
    for (int y = 1; y < colours.rows - 1; ++y) {
        for (int x = 1 + y % 2; x < colours.cols - 1; x += 2) {
            if (std::max(distanceBetween(colours(y, x - 1), colours(y, x + 1)),
                         distanceBetween(colours(y - 1, x), colours(y + 1, x))) < sharpStep)
                continue;
            ++all;
            inside += maze.contains(cv::Point(x, y)) ? 1 : 0;
            strays += columns[x] != onLine && rows[y] != onLine && !isMarked[{columns[x], rows[y]}] ? 1 : 0;
        }
    }
    return {inside / all, strays / inside};
}

double shareOfPicture(const SampledMaze& sampled, const Upright& upright)
{
    const Corners corners = cornersOf(sampled.lattice);
    return (corners[2].x - corners[0].x) * (corners[2].y - corners[0].y) /
           static_cast<double>(upright.colours.total()) * upright.shareOfPicture;
}

Outskirts::Outskirts(const SampledMaze& sampled, const WholeView& whole) : m_sampled(sampled), m_whole(whole)
{
}

int Outskirts::mostWalls() const
{
    int most = 0;
    for (const Direction side : allDirections)
        most = std::max(most, m_sampled.grid.hasThinWalls() ? thinWallsOn(side) : tileWallsOn(side));
    return most;
}

bool Outskirts::hasMoreTiles(Direction side) const
{
    constexpr int linesSeen = 4;
    const Ruling& along = rulingAlong(side);
    const auto isWall = [&](Point at) { return isTileOf(wallSymbol, side, at.y, at.x); };
    const auto isGridLine = [&](double line) {
        return std::ranges::any_of(std::array{-1, 0, 1}, [&](int shift) {
            return std::ranges::all_of(samplesInCell, [&](double depth) {
                return distanceBetween(colourAt(side, depth, line + shift),
                                       colourAt(side, depth, line + along.pitch() / 3)) > 10;
            });
        });
    };
    const auto isFloor = [&](Point at) { return isTileOf(floorSymbol, side, 0, at.x); };
    // With no floor in the next line, it is a title bar or the ground.
    return (std::ranges::any_of(pointsOf({along.cells(), linesSeen}), isWall) &&
            std::ranges::any_of(pointsOf({along.cells(), 1}), isFloor)) ||
           2 * std::ranges::count_if(along.lines, isGridLine) > along.cells();
}

bool Outskirts::hasLineOfFloor(Direction side) const
{
    const int cells = rulingAlong(side).cells();
    const auto isFloor = [&](int cell) { return isTileOf(floorSymbol, side, 0, cell); };
    return 2 * std::ranges::count_if(std::views::iota(0, cells), isFloor) > cells;
}

Colour Outskirts::colourAt(Direction side, double depth, double place) const
{
    return m_whole.colourAt(placeBeyond(m_sampled.lattice, side, depth, place));
}

bool Outskirts::shows(SymbolId symbol, const Colour& colour) const
{
    const Palette& palette = m_sampled.palette;
    return 3 * distanceBetween(colour, symbol == wallSymbol ? palette.wall() : palette.floor()) <
           distanceBetween(palette.floor(), palette.wall());
}

bool Outskirts::isAll(SymbolId symbol, Direction side, int line, double place) const
{
    return std::ranges::all_of(
        samplesInCell, [&](double depth) { return shows(symbol, colourAt(side, line + depth, place)); });
}

bool Outskirts::isTileOf(SymbolId symbol, Direction side, int line, int cell) const
{
    const Ruling& along = rulingAlong(side);
    return std::ranges::all_of(samplesInCell, [&](double share) {
        return isAll(symbol, side, line, std::lerp(along.lines[cell], along.lines[cell + 1], share));
    });
}

// A search may have painted the floor on one side of the line only.
bool Outskirts::isPaintedTile(Direction side, int cell) const
{
    const Ruling& along = rulingAlong(side);
    return std::ranges::none_of(samplesInCell, [&](double share) {
        const double place = std::lerp(along.lines[cell], along.lines[cell + 1], share);
        return shows(wallSymbol, colourAt(side, share, place));
    });
}

// Those that cross the next line of cells, with floor on one hand at least.
int Outskirts::thinWallsOn(Direction side) const
{
    const Ruling& along = rulingAlong(side);
    const double clear = along.wallWidth / 2 + 0.2 * (along.pitch() - along.wallWidth);
    return static_cast<int>(std::ranges::count_if(along.lines, [&](double line) {
        const auto isWall = [&](int shift) { return isAll(wallSymbol, side, 0, line + shift); };
        return std::ranges::any_of(std::array{-1, 0, 1}, isWall) &&
               (isAll(floorSymbol, side, 0, line - clear) || isAll(floorSymbol, side, 0, line + clear));
    }));
}

// The runs of wall tiles in the next line that have floor before them.
int Outskirts::tileWallsOn(Direction side) const
{
    const int cells = rulingAlong(side).cells();
    int walls = 0;
    int plain = 0;
    bool wasFloor = false;
    for (int cell = 0; cell < cells; ++cell) {
        const bool isWall = isTileOf(wallSymbol, side, 0, cell);
        walls += isWall && wasFloor ? 1 : 0;
        wasFloor = isTileOf(floorSymbol, side, 0, cell) || isPaintedTile(side, cell);
        plain += isWall || wasFloor ? 1 : 0;
    }
    return 2 * plain > cells ? walls : 0;
}

} // namespace gridwright
