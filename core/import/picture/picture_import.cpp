#include "core/import/picture/picture_import.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/outlines.h"
#include "core/import/picture/panels.h"
#include "core/import/picture/screenshots.h"

#include <QImage>

#include <mutex>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// A copy that is no larger than its detail needs.
struct WorkingCopy {
    cv::Mat3b colours;
    cv::Matx33d toPicture = cv::Matx33d::eye();
};

// The share of the pixels that differ much from the next.
double detailOf(const cv::Mat3b& colours)
{
    constexpr float strongStep = 40;
    int steps = 0;
    int seen = 1;
    for (int y = 0; y < colours.rows; y += 1 + colours.rows / 100) {
        for (int x = 1; x < colours.cols; ++x, ++seen)
            steps += distanceBetween(colours(y, x), colours(y, x - 1)) > strongStep ? 1 : 0;
    }
    return static_cast<double>(steps) / seen;
}

WorkingCopy workingCopyOf(const cv::Mat3b& picture, int longestSide, double mostDetail)
{
    for (int times = 1 + (std::max(picture.cols, picture.rows) - 1) / longestSide; times > 1;
         times = times * 2 / 3) {
        WorkingCopy copy{{}, cv::Matx33d(times, 0, 0, 0, times, 0, 0, 0, 1)};
        if (std::min(picture.cols, picture.rows) < 4 * times)
            continue;
        const cv::Size size(picture.cols / times, picture.rows / times);
        cv::resize(picture({{0, 0}, size * times}), copy.colours, size, 0, 0, cv::INTER_AREA);
        if (detailOf(copy.colours) <= mostDetail)
            return copy;
    }
    return {picture};
}

// Of a part of another copy, with the detail that the other has lost.
WorkingCopy closeUpOf(const cv::Mat3b& picture, const WorkingCopy& whole, const cv::Rect& part,
                      int longestSide)
{
    const int times = cvRound(whole.toPicture(0, 0));
    const cv::Rect place(part.tl() * times, part.br() * times);
    WorkingCopy closeUp = workingCopyOf(picture(place).clone(), longestSide, 1);
    closeUp.toPicture = cv::Matx33d(1, 0, place.x, 0, 1, place.y, 0, 0, 1) * closeUp.toPicture;
    return closeUp;
}

template <typename Finder>
std::optional<PictureCandidate> foundIn(const WorkingCopy& copy, Hints hints, Finder find)
{
    if (hints.corners)
        hints.corners = mapped(*hints.corners, copy.toPicture.inv());
    std::optional<PictureCandidate> candidate = find(copy.colours, hints);
    if (candidate)
        candidate->transcript.corners = mapped(candidate->transcript.corners, copy.toPicture);
    return candidate;
}

// So few pixels and tones that nobody would draw in it but pixel by pixel.
bool isTiny(const cv::Mat3b& picture)
{
    constexpr float nearby = 64;
    const auto isOffTone = [](const cv::Vec3b& pixel) {
        return std::min(distanceBetween(pixel, Colour::all(0)), distanceBetween(pixel, Colour::all(255))) >
               nearby;
    };
    return std::max(picture.cols, picture.rows) <= longestSideOfIcon &&
           cv::norm(picture, cv::Mat3b(picture.size(), picture(0, 0)), cv::NORM_INF) > nearby &&
           std::cmp_less(20 * std::count_if(picture.begin(), picture.end(), isOffTone), picture.total());
}

// Each tile may be two or three pixels wide, which is too few for a lattice to be found.
Transcript enlargedPixelMazeIn(const QImage& picture)
{
    for (const int times : {4, 3, 2}) {
        const QImage shrunk = picture.scaled(picture.width() / times, picture.height() / times);
        if (shrunk.isNull() ||
            shrunk.scaled(shrunk.size() * times).convertToFormat(picture.format()) != picture)
            continue;
        Transcript transcript = pixelMazeIn(shrunk.convertToFormat(picture.format()));
        transcript.corners = mapped(transcript.corners, cv::Matx33d(times, 0, 0, 0, times, 0, 0, 0, 1));
        transcript.form = phrase("Import", "a picture of tiles");
        return transcript;
    }
    return pixelMazeIn(picture);
}

Transcript nothingFoundIn(const QImage& picture, const Hints& hints)
{
    constexpr Size someCells{10, 10};
    Transcript transcript = mazeTranscriptOf(
        {Grid<SymbolId>(hints.cells.value_or(someCells))}, phrase("Import", "a picture of tiles"),
        hints.corners.value_or(cornersOf(cv::Rect(0, 0, picture.width(), picture.height()))));
    transcript.doubt = nothingFound();
    return transcript;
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

// Whether it has the other, and one more line of cells on some sides.
bool hasThinWallsRound(const PictureCandidate& outer, const PictureCandidate& inner)
{
    const SymbolGrid& whole = outer.transcript.grids.front();
    const SymbolGrid& part = inner.transcript.grids.front();
    const int columns = whole.size().width - part.size().width;
    const int rows = whole.size().height - part.size().height;
    return whole.hasThinWalls() && columns + rows > 0 && std::max(columns, rows) <= 2 &&
           std::ranges::count(whole.symbols, outsideSymbol) == 0;
}

// The window round a maze may pass for more of its cells, or for a wall that closes its gaps.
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
    if (maze && maze->isProved && maze->penalty <= inner->penalty + 1 && hasThinWallsRound(*maze, *inner))
        return maze;
    // A maze with no outer wall has a penalty for that, which bars taken for walls would spare it.
    const bool mayHaveTakenBars = maze && maze->penalty >= 5 && !isWhole;
    const Penalty allowance = mayHaveTakenBars && inner->isClear ? 2 : 0;
    return !maze || inner->penalty <= maze->penalty + allowance ? inner : maze;
}

std::ptrdiff_t kindsOfPieceIn(const Transcript& level)
{
    return std::ranges::count_if(level.symbols,
                                 [](const Symbol& symbol) { return symbol.inSokoban[Role::Box] < ruledOut; });
}

bool isLikelier(const PictureCandidate& level, const std::optional<PictureCandidate>& maze)
{
    if (!level.isProved && level.penalty > mostForScreenshot)
        return false;
    // Tiles that are out of step cut the two marks of a maze into enough pieces for a level of one box.
    if (maze && maze->isClear && maze->penalty <= 2 && maze->penalty < level.penalty)
        return false;
    // Its start and its goal also pass for a box, and a player who hides the goal.
    if (maze && maze->isClear && maze->transcript.grids.front().start &&
        (kindsOfPieceIn(level.transcript) <= 2 || level.penalty > mostForScreenshot))
        return false;
    if (level.isClear || !maze)
        return true;
    const bool hasThinWalls = (maze->transcript.doubt.isEmpty() || maze->penalty <= 2 * clearLead) &&
                              maze->transcript.grids.front().hasThinWalls();
    return !hasThinWalls && (!maze->isClear || maze->penalty >= 5);
}

// The edges of a page or a desktop may drown those of a level that is a small part of it. With `hasMaze`,
// the canvas is known to show something else.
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

std::optional<PictureCandidate> mazeWithoutGridIn(const cv::Mat3b& colours, bool mayHaveGrid)
{
    std::optional<PictureCandidate> drawn = freehandMazeIn(colours, mayHaveGrid);
    if (drawn && drawn->isClear)
        return drawn;
    if (std::optional<PictureCandidate> sketched = sketchedMazeIn(colours, mayHaveGrid))
        return sketched;
    return drawn;
}

// Neither is clear, and the user will correct it.
std::optional<PictureCandidate> betterStartOf(std::optional<PictureCandidate> maze,
                                              std::optional<PictureCandidate> level)
{
    return level && (!maze || level->penalty + 5 < maze->penalty) ? std::move(level) : std::move(maze);
}

bool isRead(const std::optional<PictureCandidate>& candidate)
{
    return candidate && (candidate->isClear || candidate->isProved);
}

std::optional<PictureCandidate> photographedUnlessRead(const WorkingCopy& copy, const Hints& hints,
                                                       const std::optional<PictureCandidate>& maze,
                                                       const std::optional<PictureCandidate>& level,
                                                       const Progress& onProgress)
{
    if (hints.kind == Kind::Sokoban || hints.corners || isRead(maze) || isRead(level))
        return std::nullopt;
    return foundIn(copy, hints, [&](const cv::Mat3b& part, const Hints& given) {
        return photographedMazeIn(part, given, onProgress);
    });
}

std::optional<PictureCandidate> likeliestIn(const QImage& picture, const Hints& hints,
                                            const Progress& onProgress)
{
    // OpenCV takes no constant pixels, but nothing writes to them.
    const cv::Mat3b colours = cv::Mat(picture.height(), picture.width(), CV_8UC3,
                                      const_cast<uchar*>(picture.constBits()), picture.bytesPerLine());
    const auto during = [&](double from, double to) -> Progress {
        return [=](double share) { onProgress(std::lerp(from, to, share)); };
    };
    const bool mayBeMaze = hints.kind != Kind::Sokoban;
    const WorkingCopy copy = workingCopyOf(colours, 1400, 0.12);
    std::optional<PictureCandidate> maze =
        mayBeMaze ? mazeAnywhereIn(copy, hints, during(0, 0.6)) : std::nullopt;
    if (maze && maze->isProved)
        return maze;

    std::optional<PictureCandidate> level;
    if (hints.kind != Kind::Maze && hints.walls != WallStyle::Thin)
        level = levelAnywhereIn(colours, hints, maze && maze->isClear, during(0.6, 0.9));
    if (auto photographed = photographedUnlessRead(copy, hints, maze, level, during(0.9, 0.9)))
        return photographed;
    if (level && (!mayBeMaze || isLikelier(*level, maze)))
        return level;
    if (maze && (maze->transcript.doubt.isEmpty() || maze->penalty < 10))
        return maze;
    if (mayBeMaze && !hints.fixesGrid()) {
        if (isTiny(colours))
            return PictureCandidate{enlargedPixelMazeIn(picture)};
        onProgress(0.9);
        const bool mayHaveGrid = maze && maze->penalty < misfit;
        auto freehand = foundIn(copy, hints, [&](const auto& part, const Hints&) {
            return mazeWithoutGridIn(part, mayHaveGrid);
        });
        if (freehand && (freehand->penalty == 0 || (!maze && !level)))
            return freehand;
    }
    return betterStartOf(std::move(maze), std::move(level));
}

} // namespace

Transcript transcribePicture(const QImage& picture, const Hints& hints, const Progress& onProgress)
{
    const Size pixels{picture.width(), picture.height()};
    if (hints.cells && (hints.cells->width > pixels.width || hints.cells->height > pixels.height))
        throw Error(phrase("Import", "A picture of %1 pixels cannot have %2 cells.")
                        .arg(sizeText(pixels))
                        .arg(sizeText(*hints.cells)));
    if (hints.kind != Kind::Sokoban && !hints.corners && (hints.cells == pixels || isPixelMaze(picture))) {
        Transcript transcript = pixelMazeIn(picture);
        if (hints.cells)
            transcript.doubt = {};
        if (!hints.cells || hints.cells == pixels || hints.cells == transcript.grids.front().size())
            return transcript;
    }
    try {
        static std::once_flag isSetUp; // The work is on a worker already, and must leave the window a core.
        std::call_once(isSetUp, cv::setNumThreads, 0);
        std::optional<PictureCandidate> found = likeliestIn(picture, hints, onProgress);
        if (!found)
            return nothingFoundIn(picture, hints);
        if (hints.cells && !hints.corners && !found->isProved) {
            const std::optional<PictureCandidate> own =
                likeliestIn(picture, {.kind = hints.kind}, onProgress);
            if (const Size size = own ? own->transcript.grids.front().size() : Size();
                own && own->isProved && own->isClear && size != hints.cells)
                throw Error(phrase("Import", "The picture plainly has %1 cells, and not %2.")
                                .arg(sizeText(size))
                                .arg(sizeText(*hints.cells)));
        }
        if (hints.cells)
            found->transcript.doubt = {}; // The user has seen the grid, and accepts it.
        return std::move(found->transcript);
    } catch (const cv::Exception& error) {
        throw Error(error.code == cv::Error::StsNoMem
                        ? outOfMemory()
                        : phrase("Import", "The picture could not be analysed: %1").arg(error.err));
    }
}

} // namespace gridwright
