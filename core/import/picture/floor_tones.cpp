#include "core/import/picture/floor_tones.h"

namespace gridwright {
namespace {

struct CellTone {
    Colour mean;
    double grain = std::numeric_limits<double>::max(); // The standard deviation.

    bool isFlat() const { return grain < 6; }
};

CellTone toneOfCell(const SampledMaze& maze, Point cell, const cv::Mat3b& colours)
{
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(colours(middleOf(maze.lattice, cell, 0.55, colours.size())), mean, deviation);
    return {Colour(cv::Vec3d(mean[0], mean[1], mean[2])), cv::norm(deviation, cv::NORM_INF)};
}

// A point on the side of a cell, so far along it.
cv::Point placeOnSide(const Lattice& lattice, Point cell, Direction side, double share)
{
    const int axis = axisOf(side);
    const auto [column, row] = axis == 0 ? std::pair(cell.x, cell.y) : std::pair(cell.y, cell.x);
    const int line = cvFloor(lattice[axis].lines[column + (isAtOrigin(side) ? 0 : 1)]);
    const int height =
        cvFloor(std::lerp(lattice[1 - axis].lines[row], lattice[1 - axis].lines[row + 1], share));
    return axis == 0 ? cv::Point(line, height) : cv::Point(height, line);
}

Grid<bool> filledCellsOf(const SampledMaze& maze)
{
    Grid<bool> isFilled(maze.grid.size());
    for (const MarkedCell& mark : maze.marked)
        isFilled[mark.cell] = mark.fillsCell();
    return isFilled;
}

bool isWeaker(float contrast, float other)
{
    return std::abs(contrast) < std::abs(other);
}

// Below 0 for a line that is darker than the cells beside it.
float signedContrastOfSide(const Lattice& lattice, Point cell, int axis, const cv::Mat3b& colours)
{
    const Ruling& across = lattice[axis];
    const Ruling& along = lattice[1 - axis];
    const auto [column, row] = axis == 0 ? std::pair(cell.x, cell.y) : std::pair(cell.y, cell.x);
    const double line = across.lines[column + 1];
    const double clear = across.wallWidth / 2 + 0.25 * (across.pitch() - across.wallWidth);
    float least = 255;
    for (const double share : {0.3, 0.4, 0.6, 0.7}) {
        const int height = cvFloor(std::lerp(along.lines[row], along.lines[row + 1], share));
        const auto pixelAt = [&](double place) {
            const cv::Point at =
                axis == 0 ? cv::Point(cvFloor(place), height) : cv::Point(height, cvFloor(place));
            return Colour(
                colours(std::clamp(at.y, 0, colours.rows - 1), std::clamp(at.x, 0, colours.cols - 1)));
        };
        const Colour before = pixelAt(line - clear);
        const Colour after = pixelAt(line + clear);
        float most = 0;
        for (const int shift : {-1, 0, 1}) {
            // A blend of the two cells' colours is no line.
            const Colour own = pixelAt(line + shift);
            const float detour =
                distanceBetween(own, before) + distanceBetween(own, after) - distanceBetween(before, after);
            const bool isDarker = cv::sum(2 * own - before - after)[0] < 0;
            most = std::max(most, isDarker ? -detour / 2 : detour / 2, isWeaker);
        }
        least = std::min(least, most, isWeaker);
    }
    return least;
}

// Signed, of the open sides in one direction that lie between two of these cells.
std::vector<float> contrastsAmong(const Grid<bool>& cells, Direction side, const SampledMaze& maze,
                                  const cv::Mat3b& colours)
{
    constexpr double leastPitch = 8;
    std::vector<float> contrasts;
    if (maze.lattice[0].pitch() - maze.lattice[0].wallWidth < leastPitch)
        return contrasts;
    for (const Point cell : pointsOf(cells.size())) {
        if (cells[cell] && cells.contains(cell + side) && cells[cell + side] &&
            isPassable(maze.grid, cell, side))
            contrasts.push_back(signedContrastOfSide(maze.lattice, cell, axisOf(side), colours));
    }
    return contrasts;
}

} // namespace

float contrastOfSide(const Lattice& lattice, Point cell, int axis, const cv::Mat3b& colours)
{
    return std::abs(signedContrastOfSide(lattice, cell, axis, colours));
}

bool isFlatCell(const SampledMaze& maze, Point cell, const cv::Mat3b& colours)
{
    return toneOfCell(maze, cell, colours).isFlat();
}

bool hasWallsBetweenTones(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float otherTone = 40;
    constexpr int widestSample = 30;
    const Size size = maze.grid.size();
    std::array<int, 2> sides{}; // Open, and walled.
    std::array<int, 2> changes{};
    for (const Point cell :
         pointsOf({std::min(size.width - 1, widestSample), std::min(size.height - 1, widestSample)})) {
        const Colour own = toneOfCell(maze, cell, colours).mean;
        for (const Direction side : {Direction::Right, Direction::Down}) {
            const int kind = isPassable(maze.grid, cell, side) ? 0 : 1;
            ++sides[kind];
            changes[kind] +=
                distanceBetween(own, toneOfCell(maze, cell + side, colours).mean) > otherTone ? 1 : 0;
        }
    }
    return 5 * changes[1] > 4 * sides[1] && 10 * changes[0] < sides[0];
}

bool hasFewBusyCells(const SampledMaze& maze, const cv::Mat3b& colours)
{
    const double strong = distanceBetween(maze.palette.floor(), maze.palette.wall()) / 4;
    const auto isBusy = [&](Point cell) {
        return maze.grid.symbols[cell] == floorSymbol && toneOfCell(maze, cell, colours).grain > strong;
    };
    const auto busy = std::ranges::count_if(pointsOf(maze.grid.size()), isBusy);
    return busy > 0 && 4 * busy < std::ranges::count(maze.grid.symbols, floorSymbol);
}

bool hasPaleDots(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr double narrowestCorridor = 12;
    constexpr float otherTone = 50;
    if (maze.lattice[0].pitch() - maze.lattice[0].wallWidth < narrowestCorridor)
        return false;
    const auto hasDot = [&](Point cell) {
        const cv::Rect room = middleOf(maze.lattice, cell, 0.8, colours.size());
        const Colour middle = colours((room.tl() + room.br()) / 2);
        return maze.grid.symbols[cell] == floorSymbol && maze.palette.isBeyondFloor(middle) &&
               distanceBetween(middle, colours(room.tl())) > otherTone;
    };
    std::vector<Point> dots = pointsWhere(maze.grid.size(), hasDot);
    if (dots.size() > 4)
        return false;
    std::erase_if(dots,
                  [&](Point cell) { return std::ranges::count(maze.marked, cell, &MarkedCell::cell) > 0; });
    return !dots.empty();
}

std::vector<MarkedCell> twoShadedCellsOf(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr double narrowestCorridor = 8;
    constexpr float sameTone = 12;
    constexpr float otherTone = 30;
    if (maze.lattice[0].pitch() - maze.lattice[0].wallWidth < narrowestCorridor)
        return {};
    std::vector<MarkedCell> shaded;
    for (const Point cell : pointsOf(maze.grid.size())) {
        const CellTone tone = toneOfCell(maze, cell, colours);
        const float difference = distanceBetween(tone.mean, maze.palette.floor());
        if (difference < sameTone)
            continue;
        if (difference < otherTone || !tone.isFlat() || shaded.size() == 2)
            return {};
        shaded.push_back({cell});
    }
    return shaded.size() == 2 ? shaded : std::vector<MarkedCell>();
}

int stepsInFloorOf(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float step = 100;
    constexpr double leastPitch = 8; // In smaller cells, the walls tinge the floor.
    if (maze.lattice[0].pitch() - maze.lattice[0].wallWidth < leastPitch)
        return 0;
    Grid<CellTone> tones(maze.grid.size());
    for (const Point cell :
         pointsWhere(tones.size(), [&](Point at) { return maze.grid.symbols[at] == floorSymbol; }))
        tones[cell] = toneOfCell(maze, cell, colours);
    for (const MarkedCell& mark : maze.marked)
        tones[mark.cell] = {};
    int steps = 0;
    for (const Point cell : pointsOf(tones.size())) {
        steps += static_cast<int>(
            std::ranges::count_if(std::array{Direction::Right, Direction::Down}, [&](Direction side) {
                return tones.contains(cell + side) && isPassable(maze.grid, cell, side) &&
                       tones[cell].isFlat() && tones[cell + side].isFlat() &&
                       distanceBetween(tones[cell].mean, tones[cell + side].mean) > step;
            }));
    }
    return steps;
}

int greyTilesInFloorOf(const SampledMaze& maze, const Grid<Colour>& tones)
{
    constexpr float step = 32;
    constexpr double greyTint = 12;
    const Palette& palette = maze.palette;
    const Grid<bool> isFilled = filledCellsOf(maze);
    const auto isFloor = [&](Point cell) {
        return tones.contains(cell) && maze.grid.symbols[cell] == floorSymbol;
    };
    const auto isGrey = [&](Point cell) {
        const bool isUnpainted = palette.hasDarkWalls() && cv::norm(tintOf(palette.floor())) > greyTint &&
                                 cv::sum(tones[cell] - palette.floor())[0] > 0;
        return cv::norm(tintOf(tones[cell])) < greyTint &&
               distanceBetween(tones[cell], palette.floor()) > step && !isUnpainted;
    };
    return static_cast<int>(std::ranges::count_if(pointsOf(tones.size()), [&](Point cell) {
        return isFloor(cell) && !isFilled[cell] && isGrey(cell) &&
               std::ranges::any_of(allDirections, [&](Direction side) {
                   return isFloor(cell + side) && distanceBetween(tones[cell], tones[cell + side]) > step;
               });
    }));
}

int linesAcrossFloorOf(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float plainLine = 60;
    constexpr float noLine = 10;
    Grid<bool> isBare(maze.grid.size());
    for (const Point cell : pointsOf(isBare.size()))
        isBare[cell] = maze.grid.symbols[cell] == floorSymbol;
    for (const MarkedCell& mark : maze.marked) // Squares that fill their cells leave lines between them.
        isBare[mark.cell] = isBare[mark.cell] && !mark.fillsCell();
    std::vector<float> contrasts = contrastsAmong(isBare, Direction::Right, maze, colours);
    std::ranges::copy(contrastsAmong(isBare, Direction::Down, maze, colours), std::back_inserter(contrasts));
    std::ranges::transform(contrasts, contrasts.begin(), [](float each) { return std::abs(each); });
    if (quantileOf(contrasts, 0.4) > noLine) // They are grid lines.
        return 0;
    return static_cast<int>(std::ranges::count_if(contrasts, [](float each) { return each > plainLine; }));
}

bool hasThinWallsAmongWallTiles(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr int fewestLines = 4;
    constexpr float faintestWall = 30;
    const Size size = maze.grid.size();
    Grid<bool> isInnerWall(size);
    for (const Point cell : pointsOf(size))
        isInnerWall[cell] = maze.grid.symbols[cell] == wallSymbol && !size.isOnBorder(cell);
    // Grid lines are on every side, and those of bricks on every side in one direction.
    const auto linesOn = [&](Direction side) {
        std::vector<float> contrasts = contrastsAmong(isInnerWall, side, maze, colours);
        std::ranges::sort(contrasts, isWeaker);
        const float gridLine = contrasts.empty() ? 0 : contrasts[contrasts.size() / 4];
        // A thin grid line that falls between two pixels is half as strong.
        const float leastStep = std::max(faintestWall, 1.1F * std::abs(gridLine));
        return std::ranges::count_if(contrasts, [&](float each) {
            return isWeaker(gridLine, each) && std::abs(each - gridLine) > leastStep;
        });
    };
    return !maze.grid.hasThinWalls() && linesOn(Direction::Right) + linesOn(Direction::Down) >= fewestLines;
}

int sidesUnderRouteOf(const SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr std::size_t shortestRoute = 9;
    if (maze.marked.size() < shortestRoute)
        return 0;
    const Grid<bool> isFilled = filledCellsOf(maze);
    const auto isCovered = [&](Point cell, Direction side) {
        return std::ranges::all_of(std::array{0.1, 0.3, 0.5, 0.7, 0.9}, [&](double share) {
            const cv::Point place = placeOnSide(maze.lattice, cell, side, share);
            return cv::Rect({0, 0}, colours.size()).contains(place) && maze.palette.isForeign(colours(place));
        });
    };
    std::int64_t sides = 0;
    for (const Point cell : maze.marked | std::views::transform(&MarkedCell::cell)) {
        sides += std::ranges::count_if(allDirections, [&](Direction side) {
            return !isFilled[cell] && !(isFilled.contains(cell + side) && isFilled[cell + side]) &&
                   isPassable(maze.grid, cell, side) && isCovered(cell, side);
        });
    }
    return static_cast<int>(sides);
}

void restoreWallsRoundMarks(SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float plainLine = 30;
    const Grid<bool> isFilled = filledCellsOf(maze);
    for (const Point cell : pointsWhere(isFilled.size(), [&](Point each) { return isFilled[each]; })) {
        std::vector<std::pair<Direction, float>> open;
        for (const Direction side : allDirections) {
            if (isFilled.contains(cell + side) && !isFilled[cell + side] && isPassable(maze.grid, cell, side))
                open.emplace_back(side, contrastOfSide(maze.lattice, isAtOrigin(side) ? cell + side : cell,
                                                       axisOf(side), colours));
        }
        for (const auto& [side, contrast] : open) {
            // With no way out, the lines are the mark's own rim.
            if (contrast <= plainLine || contrast < 2.5F * std::ranges::min(open | std::views::values))
                continue;
            maze.grid.walls[cell] |= maskOf(portOf(side));
            maze.grid.walls[cell + side] |= maskOf(portOf(opposite(side)));
        }
    }
}

void fillInBlocks(SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr PortMask allSides = 0xf;
    constexpr std::size_t fewestBlocks = 6;
    constexpr float otherTone = 60;
    SymbolGrid& grid = maze.grid;
    std::vector<Point> blocks =
        pointsWhere(grid.size(), [&](Point cell) { return grid.walls[cell] == allSides; });
    if (blocks.size() < fewestBlocks || 4 * blocks.size() > grid.size().area())
        return;
    std::vector<Colour> tones;
    for (std::size_t at = 0; at < grid.size().area(); at += 1 + grid.size().area() / 100)
        tones.push_back(toneOfCell(maze, grid.size().pointAt(at), colours).mean);
    const Colour floor = medianOf(tones);
    std::erase_if(blocks, [&](Point cell) {
        return distanceBetween(toneOfCell(maze, cell, colours).mean, floor) < otherTone;
    });
    if (blocks.size() < fewestBlocks)
        return;
    for (const Point cell : blocks)
        grid.symbols[cell] = wallSymbol;
}

void dropShadesOfFloor(SampledMaze& maze, const cv::Mat3b& colours)
{
    constexpr float nextShade = 10;
    const Size size = maze.grid.size();
    Grid<bool> isMarked(size);
    for (const MarkedCell& mark : maze.marked)
        isMarked[mark.cell] = true;
    std::vector<Point> plain = pointsWhere(size, [&](Point cell) { return !isMarked[cell]; });
    while (!plain.empty()) {
        const Point from = plain.back();
        plain.pop_back();
        for (const Direction side : allDirections) {
            if (!size.contains(from + side) || !isMarked[from + side])
                continue;
            const CellTone tone = toneOfCell(maze, from + side, colours);
            if (tone.isFlat() &&
                distanceBetween(tone.mean, toneOfCell(maze, from, colours).mean) < nextShade) {
                isMarked[from + side] = false;
                plain.push_back(from + side);
            }
        }
    }
    std::erase_if(maze.marked, [&](const MarkedCell& mark) { return !isMarked[mark.cell]; });
}

} // namespace gridwright
