#include "core/import/picture/locating.h"

#include "core/graph/statistics.h"
#include "core/import/picture/outlines.h"
#include "core/import/picture/panels.h"
#include "core/import/picture/screenshots.h"
#include "core/import/reading.h"

namespace gridwright {
namespace {

// The frame of an open field is an outline too, but filling in round it makes few corridors.
bool hasCorridors(const SymbolGrid& grid)
{
    constexpr int fewestCells = 12;
    const MazeStatistics statistics = statisticsOf(mazeFrom(grid, pictureLegend()));
    return statistics.cells >= fewestCells && 6 * statistics.loops() < statistics.cells;
}

// Filling in is a bold guess, so only a maze that bears it out is taken.
std::optional<PictureCandidate> outlinedMazeIn(const cv::Mat3b& colours, const Progress& onProgress)
{
    const cv::Mat3b filled = withWallsFilledIn(colours);
    if (filled.empty())
        return std::nullopt;
    std::optional<PictureCandidate> maze = gridMazeIn(filled, {filled}, {}, onProgress);
    if (!maze || !maze->isProved)
        maze = freehandMazeIn(filled, true);
    else if (!hasCorridors(maze->transcript.grids.front()))
        return std::nullopt;
    if (!maze || !maze->isClear)
        return std::nullopt;
    maze->transcript.isExact = false;
    maze->isProved = true;
    return maze;
}

std::optional<PictureCandidate> solidOrOutlinedMazeIn(const cv::Mat3b& colours, const WholePicture& whole,
                                                      const Hints& hints, const Progress& onProgress)
{
    std::optional<PictureCandidate> maze = gridMazeIn(colours, whole, hints, onProgress);
    // Outlines pass for the walls of a finer maze, but never of a perfect one.
    if (hints.fixesGrid() || (maze && maze->penalty <= 1))
        return maze;
    std::optional<PictureCandidate> outlined = outlinedMazeIn(colours, [&](double) { onProgress(1); });
    // Where filling in changes no wall, it has only blacked out the marks.
    const auto sizeOfMaze = [](const PictureCandidate& each) { return each.transcript.grids.front().size(); };
    const bool isSame = outlined && maze && maze->isClear && sizeOfMaze(*maze) == sizeOfMaze(*outlined);
    return outlined && !isSame ? outlined : maze;
}

bool fillsPicture(const Transcript& transcript, const WorkingCopy& copy)
{
    const auto isNear = [](Vector2 one, Vector2 other) { return (one - other).length() < 2; };
    return std::ranges::equal(mapped(transcript.corners, copy.toPicture.inv()),
                              cornersOf(cv::Rect({0, 0}, copy.colours.size())), isNear);
}

} // namespace

std::optional<PictureCandidate> mazeAnywhereIn(const WorkingCopy& whole, const Hints& hints,
                                               const Progress& onProgress)
{
    const auto findIn = [&](const WorkingCopy& copy, cv::Point origin, double from, double to) {
        return foundIn(copy, hints, [&](const cv::Mat3b& part, const Hints& given) {
            return solidOrOutlinedMazeIn(part, {whole.colours, origin}, given,
                                         [&](double share) { onProgress(std::lerp(from, to, share)); });
        });
    };
    std::optional<PictureCandidate> maze = findIn(whole, {}, 0, 0.7);
    const cv::Rect canvas =
        hints.corners || (maze && maze->penalty == 0) ? cv::Rect() : canvasIn(whole.colours);
    // Round a grid that ends just where the picture does, what seems a ground is its outer wall.
    const bool isWhole = maze && maze->isClear && fillsPicture(maze->transcript, whole);
    if (canvas.empty() || (isWhole && canvas.x > 0))
        return maze;
    const cv::Matx33d shift(1, 0, canvas.x, 0, 1, canvas.y, 0, 0, 1);
    std::optional<PictureCandidate> inner =
        findIn({whole.colours(canvas).clone(), whole.toPicture * shift}, canvas.tl(), 0.7, 1);
    constexpr Penalty mostOnCanvas = 8;
    if (!inner || inner->penalty > mostOnCanvas)
        return maze;
    // What was cut off as a ground may be the outermost corridor.
    if (maze && maze->isProved && maze->penalty <= inner->penalty + 1 && hasCorridorsRound(*maze, *inner))
        return maze;
    // A maze with no outer wall has a penalty for that, which bars taken for walls would spare it.
    const bool mayHaveTakenBars = maze && maze->penalty >= 5 && !isWhole;
    const Penalty allowance = mayHaveTakenBars && inner->isClear ? 2 : 0;
    return !maze || inner->penalty <= maze->penalty + allowance ? inner : maze;
}

std::optional<PictureCandidate> levelAnywhereIn(const cv::Mat3b& colours, const Hints& hints, bool hasMaze,
                                                const Progress& onProgress)
{
    constexpr int longestSide = 1300;
    const auto find = [&](const cv::Mat3b& part, const Hints& given) {
        return screenshotIn(part, given, onProgress);
    };
    const WorkingCopy whole = workingCopyOf(colours, longestSide, 1);
    std::optional<PictureCandidate> level = foundIn(whole, hints, find);
    if (hints.fixesGrid() || (level && level->penalty <= mostForScreenshot))
        return level;
    for (const cv::Rect& part :
         {hasMaze ? cv::Rect() : canvasIn(whole.colours), busiestPartOf(whole.colours)}) {
        if (part.empty())
            continue;
        std::optional<PictureCandidate> closer =
            foundIn(closeUpOf(colours, whole, part, longestSide), hints, find);
        // Among so many more tries, only a tidy level is more than chance.
        if (closer && closer->isProved && closer->penalty <= clearLead)
            return closer;
    }
    return level;
}

} // namespace gridwright
