#include "core/import/picture/maze_judging.h"

#include "core/import/endpoints.h"
#include "core/import/perfect_mazes.h"
#include "core/import/picture/floor_tones.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// The share of the way round just inside the outer wall that is open. It is nearly all of it where walls and
// floor have been taken for each other, since the outer wall then seems to be a corridor.
double openRingShareOf(const Maze& maze)
{
    const int inset = maze.style() == WallStyle::Tiles ? 1 : 0;
    const Rectangle ring = Rectangle{{}, maze.size()}.grownBy(-inset);
    int open = 0;
    int steps = 0;
    Point cell = ring.origin;
    for (const Direction way : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        for (; ring.contains(cell + way); cell = cell + way, ++steps)
            open += maze.isFloor(maze.topology().cellAt(cell)) &&
                            maze.passage(maze.topology().cellAt(cell), portOf(way))
                        ? 1
                        : 0;
    }
    return steps < 12 ? 0 : static_cast<double>(open) / steps;
}

// An open field may have floor along two whole edges. In a maze of corridors, that is likelier the outer
// wall.
bool hasCorridorForOuterWall(const Maze& maze, const MazeStatistics& statistics)
{
    const auto isFloor = [&](Point cell) { return maze.isFloor(maze.topology().cellAt(cell)); };
    const auto isOpen = [&](Direction side) {
        return std::ranges::all_of(edgeOf({{}, maze.size()}, side), isFloor);
    };
    return maze.style() == WallStyle::Tiles && 10 * statistics.loops() < statistics.cells &&
           std::ranges::count_if(allDirections, isOpen) >= 2;
}

// Shares of the sharp edges in the picture.
struct EdgeShares {
    double inside; // Of all, those in the maze.
    double stray;  // Of those, the ones that neither run along the lattice nor belong to a mark.
};

EdgeShares edgeSharesOf(const SampledMaze& sampled, const cv::Mat3b& colours)
{
    constexpr float sharpStep = 36;
    constexpr int onLine = -1;
    const auto cellsAlong = [&](const Ruling& ruling, int limit) {
        std::vector<int> cells(limit, onLine);
        const double reach = ruling.wallWidth / 2 + std::max(2.0, 0.1 * ruling.pitch());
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
           static_cast<double>(upright.colours.total());
}

bool hasMassiveWalls(const SymbolGrid& grid)
{
    const auto isWall = [&](Point cell) {
        return grid.size().contains(cell) && grid.symbols[cell] == wallSymbol;
    };
    const auto isBuried = [&](Point cell) {
        return isWall(cell) &&
               std::ranges::all_of(allDirections, [&](Direction side) { return isWall(cell + side); });
    };
    return 4 * std::ranges::count_if(pointsOf(grid.size()), isBuried) >
           std::ranges::count(grid.symbols, wallSymbol);
}

// Once a search has coloured the corridors, the walls may be taken for the rest of an open floor. They are
// too narrow for that.
bool hasFloorLikeWalls(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    if (sampled.grid.hasThinWalls() || 4 * statistics.loops() <= statistics.cells ||
        5 * std::ssize(sampled.marked) <= statistics.cells)
        return false;
    const Size size = sampled.grid.size();
    cv::Mat1b isBare(size.height, size.width);
    std::ranges::transform(sampled.grid.symbols, isBare[0], [](SymbolId id) { return id == floorSymbol; });
    for (const MarkedCell& mark : sampled.marked)
        isBare(mark.cell.y, mark.cell.x) = 0;
    cv::Mat1b isBroad;
    cv::erode(isBare, isBroad, cv::Mat::ones(2, 2, CV_8U), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return cv::countNonZero(isBare) >= fewestCellsOfProof &&
           10 * cv::countNonZero(isBroad) < cv::countNonZero(isBare);
}

// A large maze is perfect, or has loops by design. Just one or two are likelier walls hidden by colour.
bool mayHaveLostWall(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    constexpr int manyCells = 200;
    return sampled.grid.hasThinWalls() && statistics.cells >= manyCells && statistics.loops() > 0 &&
           statistics.loops() <= 2 && std::ranges::any_of(sampled.marked, [](const MarkedCell& mark) {
               return mark.colour.has_value();
           });
}

struct Fit {
    Penalty penalty = 0;
    Message doubt = {};
};

// The frames of buttons and the borders of coloured patches pass for thin walls too.
bool areMereOutlines(const SampledMaze& sampled, const MazeStatistics& statistics)
{
    const bool hasHardlyAWall = 3 * statistics.loops() > 2 * statistics.cells;
    const bool isOpen = 5 * statistics.loops() > statistics.cells;
    const bool isPainted = 5 * std::ssize(sampled.marked) > 4 * statistics.cells;
    const bool hasNoFloor = 5 * sampled.lattice[0].wallWidth > 3 * sampled.lattice[0].pitch();
    const bool isVeryOpen = 3 * statistics.loops() > statistics.cells;
    const bool isSmall = statistics.cells / (isVeryOpen ? 2 : 1) < fewestCellsOfProof;
    return hasHardlyAWall || (isOpen && (isPainted || hasNoFloor || (isSmall && sampled.marked.size() > 2)));
}

// Any picture has a few lines that cross. One that is not its own proof must be clean, and fill the picture.
bool looksLikeMaze(const SampledMaze& sampled, const Upright& upright, const MarkReading& marks,
                   const MazeStatistics& statistics)
{
    const double share = shareOfPicture(sampled, upright);
    const bool isSlender =
        !sampled.grid.hasThinWalls() ||
        (statistics.cells >= 9 && 3 * sampled.lattice[0].wallWidth < sampled.lattice[0].pitch());
    // A maze with no route is a perfect one cut in two.
    const bool hangsTogether =
        statistics.components == 1 ||
        (statistics.components == 2 && statistics.loops() == 0 && sampled.marked.empty());
    const bool isClean =
        sampled.unclear == 0 && share > 0.15 && isSlender && hangsTogether && statistics.loops() <= 2 &&
        (sampled.marked.empty() || marks.areGreenAndRed || (isPerfect(statistics) && statistics.cells >= 12));
    const bool hasRoundCorners = sampled.lattice[0].pitch() < 10; // They are so small that blur rounds them.
    if (sampled.marked.size() > 4 && hasMassiveWalls(sampled.grid)) // The cells are parts of larger tiles.
        return false;
    if (sampled.grid.hasThinWalls() && areMereOutlines(sampled, statistics))
        return false;
    if (std::max(upright.colours.cols, upright.colours.rows) <= longestSideOfIcon &&
        4 * statistics.loops() > statistics.cells && !marks.areGreenAndRed) // A sprite keeps to a grid too.
        return false;
    const EdgeShares edges = edgeSharesOf(sampled, upright.colours);
    if (std::min(sampled.grid.size().width, sampled.grid.size().height) < 3 &&
        edges.inside < 0.9) // It is a part.
        return false;
    return statistics.cells >= (isClean ? 6 : 24) && share > 0.05 && edges.stray < 0.1 &&
           edges.inside > 0.35 && (hasRoundCorners || tiltOf(upright.figure(upright.bounds)).agreement > 0.4);
}

Fit fitOf(const SampledMaze& sampled, const Upright& upright, const MarkReading& marks,
          const MazeStatistics& statistics)
{
    const std::int64_t faults = sampled.unclear + marks.unexplained;
    const auto cells = static_cast<std::int64_t>(sampled.grid.size().area());
    const Message unclear = phrase("Import", "Some walls are faint, or do not keep to the grid.");
    const bool isShattered = 20 * statistics.components > statistics.cells + 60;
    // A drawn route, taken for all the floor there is, has no loop either.
    const auto solid = std::ranges::count(sampled.grid.symbols, wallSymbol);
    const bool isMostlySolid =
        solid > (sampled.grid.hasThinWalls() ? statistics.cells / 10 : 3 * statistics.cells);
    // A title bar or a ruler is a comb, which has no loop either.
    const bool isStrip = std::min(sampled.grid.size().width, sampled.grid.size().height) < 3;
    const double leastShare = isStrip ? 0.2 : 0.025;
    // What is drawn in the cells of a perfect maze hides no wall, or it would have a loop.
    const std::int64_t telling =
        isOwnProof(statistics) && sampled.grid.hasThinWalls() ? sampled.unclear : faults;
    if (8 * telling > cells || isShattered || isMostlySolid || shareOfPicture(sampled, upright) < leastShare)
        return {misfit + static_cast<Penalty>(10 * faults / cells), unclear};
    if (isOwnProof(statistics))
        return {faults > 0 ? 1 : 0};
    if (!looksLikeMaze(sampled, upright, marks, statistics))
        return {misfit, unclear};
    if (faults > 0 || hasFloorLikeWalls(sampled, statistics) || mayHaveLostWall(sampled, statistics))
        return {2 * clearLead + static_cast<Penalty>(40 * faults / cells), unclear};
    // A small level of Sokoban has a player, a box and a goal, which may be hidden.
    const bool isSmallRoom =
        !sampled.grid.hasThinWalls() && statistics.cells < fewestCellsOfProof && statistics.loops() > 0;
    // No box can be pushed about in corridors, so further marks there show a route or a search.
    const bool isMarkedLane =
        statistics.loops() <= 1 + statistics.cells / 50 && (marks.areGreenAndRed || statistics.cells > 200);
    if ((marks.spots > 2 && !isMarkedLane) || (isSmallRoom && marks.spots > 0 && !marks.areGreenAndRed))
        return {2 * clearLead,
                phrase("Import", "It is not clear whether this is a maze or a Sokoban level.")};
    if (isPerfect(statistics))
        return {1};
    return {4 * statistics.loops() > statistics.cells ? 5 : 2};
}

// Against a reading that has taken floor for wall, or a mere pattern for a maze.
Penalty penaltyForShape(const SampledMaze& sampled, const Transcript& transcript, const Maze& maze,
                        const MazeStatistics& statistics, const MarkReading& marks)
{
    const bool hasThinCorridors =
        !sampled.grid.hasThinWalls() || 2 * sampled.lattice[0].wallWidth > sampled.lattice[0].pitch();
    const std::vector<Point> openings = openingsOf(maze, sampled.grid);
    const std::size_t gaps = gapsAmong(maze, openings).size();
    const SymbolGrid& marked = transcript.grids.front();
    // Without marks or gaps, only its shape says that this is a maze, and which colour its walls have.
    const bool isBare = !marked.start && marked.goals.empty() && gaps == 0;
    // One line with no turning off it, or an open room, may be any drawing unless both its ends are shown.
    const bool lacksEnd = !marked.start || marked.goals.empty();
    if (isPerfect(statistics) && statistics.deadEnds <= 2 && lacksEnd && gaps < 2)
        return misfit;
    const bool isShapeless = (lacksEnd && gaps == 0 && 4 * statistics.loops() > statistics.cells) ||
                             (isBare && !openings.empty() && statistics.cells < fewestCellsOfProof);
    // A mark makes floor of its tile either way, but inverting turns each loop into floor that is cut off.
    const bool seemsInverted = hasThinCorridors && (!marks.areGreenAndRed || statistics.components > 1) &&
                               (openRingShareOf(maze) > 0.88 || (isBare && !sampled.hasDarkWalls));
    // Light walls are the rarer kind, and must at least enclose the maze.
    const bool isUnlikely =
        !sampled.hasDarkWalls && 3 * std::ssize(openings) > maze.size().width + maze.size().height;
    const bool isImplausible = isShapeless || isUnlikely || hasCorridorForOuterWall(maze, statistics);
    return (seemsInverted ? 6 : 0) + (isImplausible ? 10 : 0) + (sampled.hasDarkWalls ? 0 : 1);
}

// With no outer wall, nothing says that the maze ends where its longest walls do.
bool mayGoOn(const SampledMaze& sampled, const Upright& upright)
{
    const auto isOpen = [&](Direction side) {
        const std::vector<Point> edge = edgeOf({{}, sampled.grid.size()}, side);
        return 2 * std::ranges::count_if(
                       edge, [&](Point cell) { return sampled.grid.symbols[cell] == wallSymbol; }) <
               std::ssize(edge);
    };
    return !sampled.grid.hasThinWalls() && std::ranges::any_of(allDirections, isOpen) &&
           edgeSharesOf(sampled, upright.colours).inside < 0.95;
}

// A level has three things in it, or else a player on a goal, which is no flat square.
bool areMarksOnlyEnds(const SampledMaze& sampled, const MarkReading& marks, const Upright& upright)
{
    const auto isFlat = [&](const MarkedCell& mark) {
        return isFlatCell(sampled, mark.cell, upright.colours);
    };
    return sampled.marked.size() == 2 &&
           (marks.areGreenAndRed || std::ranges::all_of(sampled.marked, isFlat));
}

} // namespace

PictureCandidate candidateFrom(SampledMaze sampled, const Upright& upright, const Progress& onProgress)
{
    const Message form = sampled.grid.hasThinWalls() ? phrase("Import", "a picture with thin walls")
                                                     : phrase("Import", "a picture of tiles");
    PictureCandidate candidate{
        mazeTranscriptOf(sampled.grid, form, mapped(cornersOf(sampled.lattice), upright.toPicture))};
    Transcript& transcript = candidate.transcript;
    const Maze maze = mazeFrom(sampled.grid, pictureLegend());
    const MazeStatistics statistics = statisticsOf(maze);
    if (isOwnProof(statistics) && 5 * std::ssize(sampled.marked) > 3 * statistics.cells)
        sampled.marked = loneGreenAndRedAmong(sampled.marked); // The floor itself is coloured.
    if (!isOwnProof(statistics))
        sampled.unclear += linesAcrossFloorOf(sampled, upright.colours);
    const MarkReading marks = placeEndpoints(transcript, sampled.marked);
    const Fit fit = fitOf(sampled, upright, marks, statistics);
    transcript.doubt = fit.doubt;
    const auto mayPassForWall = [&](const MarkedCell& mark) {
        return !mark.colour || (sampled.grid.hasThinWalls() && mark.share > 0.95); // Its rim may.
    };
    const bool isSpotless =
        sampled.unclear == 0 && !upright.isResampled && statistics.components <= 3 &&
        std::ranges::none_of(sampled.marked, mayPassForWall) &&
        (statistics.components == 1 || edgeSharesOf(sampled, upright.colours).inside > 0.8);
    transcript.isExact = isSpotless && sampled.hasDarkWalls;
    const Interpretation interpretation = interpret(transcript, {.kind = Kind::Maze}, onProgress);
    candidate.penalty = fit.penalty + std::min(interpretation.reading.penalty, misfit) +
                        penaltyForShape(sampled, transcript, maze, statistics, marks) +
                        (sampled.fullness < 0.78 ? 2 : 0) + (transcript.endpointDoubt.isEmpty() ? 0 : 2);
    if (fit.penalty < misfit && mayGoOn(sampled, upright))
        candidate.penalty += clearLead + 1;
    if (candidate.penalty > (transcript.isExact ? 12 : 8) && transcript.doubt.isEmpty() &&
        interpretation.isClear())
        transcript.doubt = phrase("Import", "It is not clear what is wall and what is floor.");
    candidate.isClear = interpretation.isClear() && transcript.doubt.isEmpty();
    const bool hasOnlyEnds = areMarksOnlyEnds(sampled, marks, upright);
    // Light walls may leave a doubt about which colour is the floor, but none that it is a maze.
    const bool isSureOfKind = sampled.hasDarkWalls
                                  ? candidate.isClear
                                  : statistics.components == 1 && (candidate.isClear || hasOnlyEnds);
    const bool hasNoSprites = isSureOfKind && isSpotless && (sampled.marked.empty() || hasOnlyEnds) &&
                              edgeSharesOf(sampled, upright.colours).stray < 0.01;
    const bool isPlainlyThin =
        candidate.isClear && sampled.grid.hasThinWalls() && candidate.penalty <= clearLead;
    candidate.isProved = hasNoSprites || isPlainlyThin ||
                         (isOwnProof(statistics) && transcript.doubt.isEmpty() && candidate.penalty <= 4);
    return candidate;
}

} // namespace gridwright
