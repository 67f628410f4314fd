#include "core/import/picture/lattice.h"
#include "core/import/picture/marks.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/vivid_dots.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// The ground that hangs together with the first dot.
cv::Mat1b floorRound(const std::vector<Dot>& dots, const cv::Mat3b& colours)
{
    constexpr float sameColour = 40;
    constexpr int reached = 1;
    const Colour ground = rimColourOf(colours(dots[0].bounds));
    cv::Mat1b isGround;
    cv::inRange(colours, ground - Colour::all(sameColour), ground + Colour::all(sameColour), isGround);
    for (const Dot& dot : dots) {
        cv::Mat1b withRim; // Not its whole box, which may reach across a wall.
        cv::dilate(vividPartsOf(colours(dot.bounds)), withRim,
                   cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5}));
        isGround(dot.bounds).setTo(255, withRim);
    }
    cv::floodFill(isGround, dots[0].middle(), reached);
    return cv::Mat1b(isGround == reached);
}

bool isInSight(cv::Point from, cv::Point to, const cv::Mat1b& floor)
{
    cv::LineIterator line(floor, from, to, 4);
    for (int step = 0; step < line.count; ++step, ++line) {
        if (**line == 0)
            return false;
    }
    return true;
}

// The walls of a maze grow from its outer wall, and make that far longer than the way round it.
bool hasWindingOutline(const cv::Mat1b& floor)
{
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(floor, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Point> hull;
    cv::convexHull(outlines.front(), hull);
    return cv::arcLength(outlines.front(), true) > 1.25 * cv::arcLength(hull, true);
}

// Its pixels would then be counted, where the user counts its cells.
bool keepsToGrid(const cv::Mat1b& floor, const cv::Rect& bounds, bool mayHaveGrid)
{
    constexpr double agreementOfRuledLines = 0.85;
    const double agreement = tiltOf(floor).agreement;
    if (mayHaveGrid)
        return agreement > agreementOfRightAngles;
    return agreement > agreementOfRuledLines &&
           rhythmsOf({.colours = {}, .ink = {}, .figure = floor, .bounds = bounds, .toPicture = {}});
}

} // namespace

std::optional<PictureCandidate> sketchedMazeIn(const cv::Mat3b& picture, bool mayHaveGrid)
{
    constexpr float otherColour = 100;
    const std::vector<Dot> dots = vividDotsIn(picture);
    if (dots.size() != 2 || distanceBetween(dots[0].colour, dots[1].colour) < otherColour)
        return std::nullopt;
    const cv::Mat1b floor = floorRound(dots, picture);
    const cv::Rect bounds = grown(cv::boundingRect(floor), 1);
    const bool isShutIn = (bounds & cv::Rect({0, 0}, picture.size())) == bounds;
    if (!isShutIn || floor(dots[1].middle()) == 0 || isInSight(dots[0].middle(), dots[1].middle(), floor) ||
        std::cmp_less(30 * bounds.area(), picture.total()) || !hasWindingOutline(floor) ||
        keepsToGrid(floor, bounds, mayHaveGrid))
        return std::nullopt;

    SymbolGrid grid{Grid<SymbolId>({bounds.width, bounds.height})};
    for (const Point cell : pointsOf(grid.size()))
        grid.symbols[cell] = floor(bounds.y + cell.y, bounds.x + cell.x) != 0 ? floorSymbol : wallSymbol;
    PictureCandidate candidate{mazeTranscriptOf(std::move(grid), formWithoutGrid(), cornersOf(bounds)), 0,
                               true};
    candidate.transcript.isExact = false;
    const auto markOf = [&](const Dot& dot) {
        return MarkedCell{{dot.middle().x - bounds.x, dot.middle().y - bounds.y}, dot.colour};
    };
    placeEndpoints(candidate.transcript, {markOf(dots[0]), markOf(dots[1])});
    return candidate;
}

} // namespace gridwright
