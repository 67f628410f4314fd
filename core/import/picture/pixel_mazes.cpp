#include "core/base/rectangle.h"
#include "core/import/perfect_mazes.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/marks.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/middle_rooms.h"
#include "core/import/picture/picture_file.h"
#include "core/import/reading.h"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr int leastLightGrey = 128;
constexpr std::size_t mostMarks = 9; // More are walls or a route.
constexpr std::size_t mostInDots = 100;
constexpr std::size_t mostOnRoute = 1'000'000;

// Where next to nothing is dark, walls are the one tone that is common and well below the floor's, as red is.
cv::Mat1b greysOf(const QImage& picture)
{
    QImage image = greyPictureOf(picture);
    cv::Mat1b grey = cv::Mat1b(image.height(), image.width(), image.bits(), image.bytesPerLine()).clone();
    const auto pixels = static_cast<double>(grey.total());
    if (cv::countNonZero(grey < leastLightGrey) > 0.02 * pixels)
        return grey;
    std::array<int, 256> counts{};
    for (int y = 0; y < grey.rows; ++y)
        std::for_each_n(grey[y], grey.cols, [&](uchar level) { ++counts[level]; });
    const auto middling = std::span(counts).subspan(leastLightGrey, leastLightGrey / 2);
    const auto wall = std::ranges::max_element(middling);
    const bool isFlat = *wall > 0.9 * std::reduce(middling.begin(), middling.end()); // JPEG makes many.
    if (isFlat && *wall > 0.2 * pixels && counts.back() > 0.2 * pixels)
        grey.setTo(0, grey == static_cast<double>(leastLightGrey + (wall - middling.begin())));
    return grey;
}

// A light margin round a walled maze would be a way round it. Marks there count, unless the wall is sound.
cv::Rect withoutMargin(const cv::Mat1b& isDark, const std::vector<MarkedCell>& marked)
{
    const cv::Rect ink = cv::boundingRect(isDark);
    if (std::min(ink.width, ink.height) < 3)
        return {{0, 0}, isDark.size()};
    const cv::Mat1b part = isDark(ink);
    const int dark = cv::countNonZero(part.row(0)) + cv::countNonZero(part.row(part.rows - 1)) +
                     cv::countNonZero(part.col(0)) + cv::countNonZero(part.col(part.cols - 1));
    const auto isInMargin = [&](const MarkedCell& mark) { return !ink.contains({mark.cell.x, mark.cell.y}); };
    const double leastShare = std::ranges::any_of(marked, isInMargin) ? 0.88 : 0.75;
    return dark >= leastShare * 2 * (ink.width + ink.height) ? ink : cv::Rect({0, 0}, isDark.size());
}

using Rgb = std::array<uchar, 3>;

bool isVivid(const Rgb& rgb)
{
    constexpr int leastSpread = 100;
    return std::ranges::max(rgb) - std::ranges::min(rgb) >= leastSpread;
}

// The one colour of the walls and that of the floor. Empty unless they are the two commonest, and fill most.
std::vector<Rgb> groundColoursOf(const QImage& picture, const cv::Mat1b& grey)
{
    constexpr std::size_t mostColours = 2000;
    std::map<Rgb, std::array<std::size_t, 2>> counts; // As dark, and as light.
    std::size_t seen = 0;
    for (int y = 0; y < grey.rows && counts.size() <= mostColours; y += 1 + grey.rows / 100) {
        const uchar* rgb = picture.constScanLine(y);
        for (int x = 0; x < grey.cols; ++x, rgb += 3, ++seen)
            ++counts[{rgb[0], rgb[1], rgb[2]}][grey(y, x) < leastLightGrey ? 0 : 1];
    }
    std::vector<Rgb> ground;
    std::size_t filled = 0;
    for (const int tone : {0, 1}) {
        const auto most =
            std::ranges::max_element(counts, {}, [&](const auto& each) { return each.second[tone]; });
        if (counts.size() > mostColours || 8 * most->second[tone] < seen)
            return {};
        ground.push_back(most->first);
        filled += most->second[tone];
    }
    return 3 * filled >= 2 * seen ? ground : std::vector<Rgb>();
}

// Those that are not of the `ground`. Empty if there are more than `most`.
std::vector<MarkedCell> colouredPixelsOf(const QImage& picture, const cv::Rect& part,
                                         std::span<const Rgb> ground, std::size_t most)
{
    std::vector<MarkedCell> marked;
    for (int y = 0; y < part.height; ++y) {
        const uchar* rgb = picture.constScanLine(part.y + y) + std::ptrdiff_t{3} * part.x;
        for (int x = 0; x < part.width; ++x, rgb += 3) {
            if (const Rgb own{rgb[0], rgb[1], rgb[2]}; !isVivid(own) || std::ranges::count(ground, own) > 0)
                continue;
            if (marked.size() == most)
                return {};
            marked.push_back({{x, y}, Colour(rgb[0], rgb[1], rgb[2])});
        }
    }
    return marked;
}

// A route or a search does. Coloured walls, taken for floor, would leave an open field.
bool liesInCorridors(Grid<SymbolId> symbols, const std::vector<MarkedCell>& marked)
{
    for (const MarkedCell& mark : marked)
        symbols[mark.cell] = floorSymbol;
    const auto isInField = [&](const MarkedCell& mark) {
        return std::ranges::all_of(pointsOf({3, 3}), [&](Point step) {
            const Point near = mark.cell + step - Point{1, 1};
            return !symbols.contains(near) || symbols[near] == floorSymbol;
        });
    };
    return 10 * std::ranges::count_if(marked, isInField) < std::ssize(marked);
}

// A start and a goal, each a few pixels across.
bool areTwoDots(const std::vector<MarkedCell>& marked, Size size)
{
    cv::Mat1b mask(size.height, size.width, uchar{0});
    for (const MarkedCell& mark : marked)
        mask(mark.cell.y, mark.cell.x) = 255;
    cv::Mat1i labels;
    return marked.size() <= mostInDots && cv::connectedComponents(mask, labels) == 3; // One is the ground.
}

// In a maze, walls and floor are seldom far from each other. An icon is a solid shape on an empty ground.
bool hasCorridors(const cv::Mat1b& isWall)
{
    const auto shareTouched = [](const cv::Mat1b& part) {
        cv::Mat1b core;
        cv::erode(part, core, {});
        return 1 - (cv::countNonZero(core) + 1.0) / (cv::countNonZero(part) + 1.0);
    };
    return shareTouched(cv::Mat1b(~isWall)) > 0.5 && shareTouched(isWall) > 1.0 / 3;
}

// Letters have strokes and spaces of one pixel too. But they cover little, and are smoothed with many greys.
bool seemsSmallPrint(const cv::Mat1b& grey)
{
    constexpr int mostFlatTones = 24;
    const int dark = cv::countNonZero(grey < leastLightGrey);
    std::array<bool, 256> occurs{};
    for (const uchar level : grey)
        occurs[level] = true;
    const auto middling = std::span(occurs).subspan(leastLightGrey / 2, leastLightGrey);
    const cv::Rect drawn = cv::boundingRect(grey < leastLightGrey);
    return std::ranges::count(middling, true) > mostFlatTones &&
           (4 * dark < drawn.area() || 4 * dark > 3 * drawn.area());
}

bool hasLightEdge(const Grid<SymbolId>& symbols)
{
    const Size size = symbols.size();
    return std::ranges::none_of(
        pointsOf(size), [&](Point cell) { return size.isOnBorder(cell) && symbols[cell] == wallSymbol; });
}

std::ptrdiff_t openEdgesOf(const Grid<SymbolId>& symbols)
{
    return std::ranges::count_if(allDirections, [&](Direction side) {
        const std::vector<Point> edge = edgeOf({{}, symbols.size()}, side);
        const auto isFloor = [&](Point cell) { return symbols[cell] == floorSymbol; };
        return 10 * std::ranges::count_if(edge, isFloor) > 9 * std::ssize(edge);
    });
}

// A plot draws a maze at any scale, and one near a pixel for each tile doubles or drops whole rows.
bool mayBeShrunkInPlot(const SymbolGrid& grid, const cv::Rect& part, cv::Size picture)
{
    constexpr int narrowestMargin = 20;
    return std::min({part.x, part.y, picture.width - part.br().x, picture.height - part.br().y}) >=
               narrowestMargin &&
           !isPerfect(statisticsOf(mazeFrom(grid, pictureLegend())));
}

// Marks in a light margin would be joined round the outside. That margin is then the outer wall.
bool isMarginWall(const Grid<SymbolId>& symbols, const std::vector<MarkedCell>& marked)
{
    const auto isInMargin = [&](const MarkedCell& mark) { return symbols.size().isOnBorder(mark.cell); };
    return std::ranges::all_of(marked, isInMargin) &&
           3 * static_cast<std::size_t>(std::ranges::count(symbols, wallSymbol)) > symbols.size().area();
}

// Some draw the paths, and not the walls. The marks then stand on dark lines, which need not join.
bool touchesDark(const Grid<SymbolId>& symbols, Point cell)
{
    return std::ranges::any_of(allDirections, [&](Direction side) {
        return symbols.contains(cell + side) && symbols[cell + side] == wallSymbol;
    });
}

void takeDarkForFloorIfMarksSaySo(Transcript& transcript, const std::vector<MarkedCell>& marked)
{
    Grid<SymbolId>& symbols = transcript.grids.front().symbols;
    if (!hasLightEdge(symbols))
        return;
    if (!isMarginWall(symbols, marked)) {
        if (!touchesDark(symbols, marked.front().cell) || !touchesDark(symbols, marked.back().cell))
            return;
        transcript.doubt = unclearTones();
    }
    transcript.isExact = false;
    for (const Point cell : pointsOf(symbols.size()))
        symbols[cell] = symbols[cell] == wallSymbol ? floorSymbol : wallSymbol;
    for (const MarkedCell& mark : marked)
        symbols[mark.cell] = floorSymbol;
}

SymbolGrid tilesOfMask(const cv::Mat1b& isWall)
{
    SymbolGrid grid{Grid<SymbolId>({isWall.cols, isWall.rows})};
    for (const Point cell : pointsOf(grid.size()))
        grid.symbols[cell] = isWall(cell.y, cell.x) != 0 ? wallSymbol : floorSymbol;
    return grid;
}

MazeStatistics statisticsOfMask(const cv::Mat1b& isWall)
{
    return statisticsOf(mazeFrom(tilesOfMask(isWall), pictureLegend()));
}

// An array with 1 for a wall is saved so. Its outer wall is then light, and the dark pixels are a perfect
// maze.
bool hasLightWalls(const cv::Mat1b& isDark, const cv::Rect& part)
{
    if (std::min(part.width, part.height) < 3)
        return false;
    const cv::Mat1b isWall(~isDark(part));
    const cv::Rect inner = grown({{0, 0}, part.size()}, -1);
    const int gaps =
        part.area() - cv::countNonZero(isWall) - (inner.area() - cv::countNonZero(isWall(inner)));
    return gaps <= 2 && isOwnProof(statisticsOfMask(isWall));
}

// Dark walls with one gap are a tree too, and their margin passes for a light outer wall.
bool hasSoundDarkWalls(const cv::Mat1b& isDark, const cv::Rect& part)
{
    const MazeStatistics statistics = statisticsOfMask(isDark(part));
    return part.size() == isDark.size() ? isPerfect(statistics) : statistics.components == 1;
}

void noteDoubtsAboutShape(Transcript& transcript, const cv::Mat1b& isDark, const cv::Rect& part)
{
    const bool mayBeIcon = std::max(isDark.cols, isDark.rows) <= longestSideOfIcon;
    if (mayBeIcon && !hasCorridors(isDark(part).clone())) {
        transcript.isExact = false;
        if (!transcript.grids.front().start)
            transcript.doubt = nothingFound();
    }
    if (const SymbolGrid& grid = transcript.grids.front(); !mayBeIcon && !grid.start) {
        if (hasLightEdge(grid.symbols)) // With a way round them all, its walls may be letters.
            transcript.doubt = nothingFound();
        // So little floor may be the lines of a drawing.
        if (4 * cv::countNonZero(isDark(part)) > 3 * part.area() &&
            !isPerfect(statisticsOfMask(isDark(part))))
            transcript.endpointDoubt = noEndpointsShown();
    }
    // Walls and floor may have changed places, if corridors run along two whole edges.
    if (!transcript.grids.front().start && openEdgesOf(transcript.grids.front().symbols) >= 2)
        transcript.isExact = false;
    if (mayBeShrunkInPlot(transcript.grids.front(), part, isDark.size()))
        transcript.doubt = unclearWalls();
}

} // namespace

bool isPixelMaze(const QImage& picture)
{
    if (std::min(picture.width(), picture.height()) < 3)
        return true;
    // A few rows from the middle tell, and spare a photograph the conversion.
    constexpr int mostRows = 200;
    const int rows = std::min(picture.height(), mostRows);
    const QImage band = picture.copy(0, (picture.height() - rows) / 2, picture.width(), rows);
    const cv::Mat1b grey = greysOf(band);
    int runs = 0;
    int narrowFloors = 0;
    int narrowWalls = 0;
    int softSteps = 0;
    // A frame round a large drawing may be a dark line beside a light one.
    const int frame = grey.cols > longestSideOfIcon ? grey.cols / 8 : 0;
    for (int y = 0; y < grey.rows; ++y) {
        for (int x = frame + 1; x + frame + 1 < grey.cols; ++x) {
            const auto isDark = [&](int column) { return grey(y, column) < leastLightGrey; };
            if (isDark(x) == isDark(x - 1))
                continue;
            ++runs;
            (isDark(x) ? narrowWalls : narrowFloors) += isDark(x + 1) != isDark(x) ? 1 : 0;
            softSteps += std::abs(grey(y, x) - grey(y, x - 1)) < leastLightGrey / 2 ? 1 : 0;
        }
    }
    if (10 * std::min(narrowFloors, narrowWalls) <= runs || 20 * softSteps >= runs || seemsSmallPrint(grey))
        return false;
    // Walls of several colours would hide any marks.
    const std::size_t coloured = colouredPixelsOf(band, {{0, 0}, grey.size()}, {}, grey.total()).size();
    if (std::cmp_greater(5 * coloured, runs) && groundColoursOf(band, grey).empty())
        return false;
    // Dithering and textures have such runs too, but then the light pixels do not join up.
    cv::Mat1i labels;
    cv::Mat1b isLight(greysOf(picture) >= leastLightGrey);
    if (const std::vector<Rgb> ground = groundColoursOf(band, grey); coloured > 0 && !ground.empty()) {
        for (const MarkedCell& mark :
             colouredPixelsOf(picture, {{0, 0}, isLight.size()}, ground, mostOnRoute))
            isLight(mark.cell.y, mark.cell.x) = 255;
    }
    return 25 * (cv::connectedComponents(isLight, labels, 4) - 4) < cv::countNonZero(isLight);
}

Transcript pixelMazeIn(const QImage& picture)
{
    const cv::Mat1b grey = greysOf(picture);
    cv::Mat1b isDark(grey < leastLightGrey);
    const std::vector<MarkedCell> few = colouredPixelsOf(picture, {{0, 0}, grey.size()}, {}, mostMarks);
    cv::Rect part = withoutMargin(isDark, few);
    squareTopology({part.width, part.height}); // Throws past the limit.
    cv::Mat1b inverse = isDark.clone();
    for (const MarkedCell& mark : few)
        inverse(mark.cell.y, mark.cell.x) = 255;
    if (const cv::Rect light = cv::boundingRect(~inverse);
        hasLightWalls(inverse, light) && !hasSoundDarkWalls(isDark, part)) {
        isDark = ~inverse;
        part = light;
    }
    Transcript transcript =
        mazeTranscriptOf(tilesOfMask(isDark(part)),
                         phrase("Import", "a picture with one pixel for each tile"), cornersOf(part));
    Grid<SymbolId>& symbols = transcript.grids.front().symbols;
    const auto isMidTone = [&](Point cell) {
        return std::abs(grey(part.y + cell.y, part.x + cell.x) - leastLightGrey) < leastLightGrey / 2;
    };
    auto midTones = static_cast<std::int64_t>(std::ranges::count_if(pointsOf(symbols.size()), isMidTone));
    const std::vector<Rgb> ground = groundColoursOf(picture, grey);
    const std::vector<MarkedCell> marked =
        colouredPixelsOf(picture, part, ground, ground.empty() ? mostInDots : mostOnRoute);
    if (marked.size() >= 2 && (marked.size() <= mostMarks || areTwoDots(marked, symbols.size()) ||
                               (!ground.empty() && liesInCorridors(symbols, marked)))) {
        for (const MarkedCell& mark : marked) {
            symbols[mark.cell] = floorSymbol;
            midTones -= isMidTone(mark.cell) ? 1 : 0;
        }
        takeDarkForFloorIfMarksSaySo(transcript, marked);
        if (placeEndpoints(transcript, marked).spots > 2) // With no route, the others may be the ends.
            transcript.isExact = false;
    }
    if (std::max(part.width, part.height) <= longestSideOfIcon)
        placeGoalInMiddleRoom(transcript, mazeFrom(transcript.grids.front(), pictureLegend()));
    noteDoubtsAboutShape(transcript, isDark, part);
    if (midTones > 0)
        transcript.remarks.push_back(
            plural("Import", "The picture has %Ln pixel(s) that are neither dark nor light. Those "
                             "darker than middle grey became walls.")
                .counting(midTones));
    return transcript;
}

} // namespace gridwright
