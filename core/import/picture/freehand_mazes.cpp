#include "core/import/endpoints.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/outlines.h"
#include "core/import/picture/sampling.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

Palette paletteOfStrokes(const cv::Mat3b& colours, const cv::Mat1b& walls)
{
    std::array<std::vector<Colour>, 2> tones;
    for (int y = 0; y < colours.rows; y += 5) {
        for (int x = y % 7; x < colours.cols; x += 7)
            tones[walls(y, x) != 0 ? 1 : 0].emplace_back(colours(y, x));
    }
    return {medianOf(tones[0]), medianOf(tones[1])};
}

// One marked pixel for each coloured blob that is no mere fringe. Empty if one is long, as a route is.
std::vector<MarkedCell> blobsIn(const cv::Mat& isForeign, const cv::Mat3b& colours, double corridor)
{
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    std::vector<MarkedCell> blobs;
    const int count = cv::connectedComponentsWithStats(isForeign, labels, stats, centres);
    for (int label = 1; label < count; ++label) {
        const cv::Point middle(cvRound(centres(label, 0)), cvRound(centres(label, 1)));
        if (std::max(stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT)) > 5 * corridor)
            return {};
        if (stats(label, cv::CC_STAT_AREA) <= std::max(6.0, corridor * corridor / 10))
            continue;
        const cv::Rect box(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                           stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
        if (labels(middle) == label) {
            blobs.push_back({{middle.x, middle.y}, colours(middle)});
        } else if (2 * stats(label, cv::CC_STAT_AREA) > box.area()) { // It has a sign on it.
            const cv::Scalar mean = cv::mean(colours(box), labels(box) == label);
            blobs.push_back({{middle.x, middle.y}, Colour(cv::Vec3d(mean[0], mean[1], mean[2]))});
        }
    }
    return blobs;
}

// Takes out the one or two solid dots that stand free of the walls, in a maze whose lines are far thinner.
std::vector<MarkedCell> takeDotsFrom(cv::Mat1b& walls)
{
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(walls, labels, stats, centres);
    const cv::Mat1f depths = distancesFrom(~walls);
    const double leastDepth = 2.5 * cv::mean(depths, walls)[0];
    std::vector<int> found;
    for (int label = 1; label < count; ++label) {
        const float depth = depths(cvRound(centres(label, 1)), cvRound(centres(label, 0)));
        const int extent = std::max(stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
        if (depth > leastDepth && static_cast<float>(extent) < 3 * depth)
            found.push_back(label);
    }
    std::vector<MarkedCell> dots;
    for (const int label : found | std::views::take(found.size() <= 2 ? 2 : 0)) {
        walls.setTo(0, labels == label);
        dots.push_back({{cvRound(centres(label, 0)), cvRound(centres(label, 1))}});
    }
    return dots;
}

// A maze with one gap leads to its middle, if it is round or has a room there.
void placeGoalInMiddle(Transcript& transcript, const cv::Mat1b& floor, const cv::Mat1b& inside,
                       double corridor)
{
    const cv::Moments moments = cv::moments(inside, true);
    const cv::Point middle(cvRound(moments.m10 / moments.m00), cvRound(moments.m01 / moments.m00));
    const double roundness = moments.m00 / (CV_PI / 4 * std::pow(std::max(inside.cols, inside.rows), 2));
    const bool hasRoom = distancesFrom(~floor)(middle) > corridor;
    if (std::abs(roundness - 1) > 0.08 && !hasRoom)
        return;
    const int reach = cvCeil(corridor);
    const cv::Rect nearby = cv::Rect(middle - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) &
                            cv::Rect({0, 0}, floor.size());
    std::vector<cv::Point> places;
    cv::findNonZero(floor(nearby), places);
    if (places.empty())
        return;
    const cv::Point goal = nearby.tl() + std::ranges::min(places, {}, [&](cv::Point place) {
                               return cv::norm(nearby.tl() + place - middle);
                           });
    transcript.grids.front().goals = {{goal.x, goal.y}};
    transcript.endpointRemark = phrase("Import", "No goal is marked, so the middle was taken.");
}

// Walls are the lesser part of a line drawing.
Ink strokeInkOf(const cv::Mat3b& colours)
{
    cv::Mat1b grey;
    cv::cvtColor(colours, grey, cv::COLOR_RGB2GRAY);
    const bool isLightOnDark =
        5 * static_cast<std::size_t>(cv::countNonZero(grey > partingLevelOf(grey))) < 2 * grey.total();
    return inkOnPaper(isLightOnDark ? cv::Mat3b(~colours) : colours);
}

} // namespace

std::optional<PictureCandidate> freehandMazeIn(const cv::Mat3b& picture)
{
    const std::vector<cv::Mat1b> figures = figuresIn(strokeInkOf(picture).mask());
    if (figures.empty())
        return std::nullopt;
    const cv::Rect bounds = cv::boundingRect(figures.front());
    const cv::Mat3b colours = picture(bounds);
    const Palette palette = paletteOfStrokes(colours, figures.front()(bounds));
    cv::Mat1b isForeign(colours.size());
    isForeign.forEach([&](uchar& pixel, const int* place) {
        pixel = palette.isForeign(colours(place[0], place[1])) ? 255 : 0;
    });
    cv::Mat1b walls(figures.front()(bounds) & ~isForeign);
    const std::vector<MarkedCell> dots = takeDotsFrom(walls);
    const double corridor = corridorWidthOf(walls);
    constexpr int shortestSide = 48;
    const bool isDetail = std::cmp_less(30 * bounds.area(), picture.total()) ||
                          std::min(bounds.width, bounds.height) < shortestSide;
    if (corridor < 3 || 4.5 * corridor > std::min(bounds.width, bounds.height) || isDetail)
        return std::nullopt;

    const cv::Mat1b inside(~outsideOf(walls, 1.5 * corridor));
    const cv::Mat1b floor(largestPartOf(inside & ~walls));
    SymbolGrid grid{Grid<SymbolId>({bounds.width, bounds.height})};
    for (const Point cell : pointsOf(grid.size())) {
        if (floor(cell.y, cell.x) == 0)
            grid.symbols[cell] = inside(cell.y, cell.x) != 0 ? wallSymbol : outsideSymbol;
    }
    const Maze maze = mazeFrom(grid, pictureLegend());
    const std::size_t gaps = gapsAmong(maze, openingsOf(maze)).size();

    PictureCandidate candidate{mazeTranscriptOf(
        std::move(grid),
        phrase("Import", "a picture with no square grid, with a tile for each pixel inside its outer wall"),
        cornersOf(bounds))};
    Transcript& transcript = candidate.transcript;
    transcript.isExact = false;
    std::vector<MarkedCell> blobs = blobsIn(isForeign & floor, colours, corridor);
    if (blobs.empty())
        blobs = dots;
    placeEndpoints(transcript, blobs);
    if (blobs.empty() && gaps == 1)
        placeGoalInMiddle(transcript, floor, inside, corridor);
    if (blobs.empty() && gaps == 0)
        transcript.endpointDoubt = phrase("Import", "It does not show where the start and the goal are.");
    // A few wide corridors may be any drawing, unless there is a way in and a way out.
    const bool isTooSimple =
        6 * corridor > std::min(bounds.width, bounds.height) && (gaps != 2 || !blobs.empty());
    const bool isPainting = 4 * cv::countNonZero(isForeign & floor) > cv::countNonZero(floor);
    // In a maze, nearly all floor hangs together, and it fills much of the whole.
    const double area = cv::countNonZero(floor);
    if (area < 0.8 * cv::countNonZero(inside & ~walls) || area < 0.3 * cv::countNonZero(inside) ||
        area < 0.15 * bounds.area() || isTooSimple || isPainting)
        transcript.doubt = phrase("Import", "No maze or level was found in the picture.");
    else if (tiltOf(walls).agreement > 0.55)
        transcript.doubt =
            phrase("Import", "Its walls are at right angles, but no grid was found that they keep to.");
    candidate.isClear =
        transcript.doubt.isEmpty() && interpret(transcript, {.kind = Kind::Maze}, [](double) {}).isClear();
    candidate.penalty = transcript.doubt.isEmpty() ? 0 : ruledOut;
    return candidate;
}

} // namespace gridwright
