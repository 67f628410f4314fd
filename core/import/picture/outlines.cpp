#include "core/import/picture/outlines.h"

#include "core/import/picture/ink.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

cv::Mat1f distancesFrom(const cv::Mat& mask)
{
    cv::Mat1f distances;
    cv::distanceTransform(~mask, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

double corridorWidthOf(const cv::Mat1b& walls)
{
    std::vector<int> runs;
    for (int y = 0; y < walls.rows; ++y) {
        for (int x = 0, last = -1; x < walls.cols; ++x) {
            if (walls(y, x) == 0)
                continue;
            if (last >= 0 && x - last > 2)
                runs.push_back(x - last - 1);
            last = x;
        }
    }
    return quantileOf(runs, 0.4);
}

cv::Mat1b outsideOf(const cv::Mat1b& walls, double radius)
{
    const int margin = cvCeil(radius) + 2;
    cv::Mat1b padded;
    cv::copyMakeBorder(walls, padded, margin, margin, margin, margin,
                       int{cv::BORDER_CONSTANT} | cv::BORDER_ISOLATED);
    cv::Mat1b centres(distancesFrom(padded) > radius);
    constexpr int reached = 1;
    cv::floodFill(centres, {0, 0}, reached);
    const cv::Mat1b outside(distancesFrom(centres == reached) <= radius + 1);
    return cv::Mat1b(outside(cv::Rect({margin, margin}, walls.size())) & ~walls);
}

void trimToRoundWall(cv::Mat1b& inside, const cv::Mat1b& walls)
{
    constexpr int slack = 3; // No drawn circle is true.
    cv::Mat1b padded;
    cv::copyMakeBorder(inside, padded, 1, 1, 1, 1, int{cv::BORDER_CONSTANT} | cv::BORDER_ISOLATED);
    double radius = 0;
    cv::Point middle;
    cv::Mat1f depths;
    cv::distanceTransform(padded, depths, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    cv::minMaxLoc(depths, nullptr, &radius, nullptr, &middle);
    // A gap dents the largest circle that fits in, so the wall is sought a little beyond it.
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(inside, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    std::vector<cv::Point> rim;
    std::size_t all = 0;
    for (const std::vector<cv::Point>& outline : outlines) {
        all += outline.size();
        std::ranges::copy_if(outline, std::back_inserter(rim), [&](cv::Point place) {
            return walls(place) != 0 && cv::norm(place - middle) < 1.05 * radius;
        });
    }
    if (rim.size() < 5 || 3 * rim.size() < 2 * all)
        return;
    cv::RotatedRect wall = cv::fitEllipse(rim);
    wall.size += cv::Size2f(2 * slack, 2 * slack);
    cv::Mat1b disc(inside.size(), uchar{0});
    cv::ellipse(disc, wall, 255, cv::FILLED);
    const auto isWithin = [&](cv::Point place) { return disc(place) != 0; };
    if (50 * std::ranges::count_if(rim, isWithin) > 49 * std::ssize(rim))
        inside &= disc;
}

cv::Mat3b withoutSurroundings(const cv::Mat3b& colours)
{
    const cv::Mat1b ink = inkOnPaper(colours).mask();
    const cv::Mat1b walls = longStrokesIn(ink);
    const double corridor = corridorWidthOf(walls);
    if (corridor < 3 || 8 * corridor > std::min(colours.cols, colours.rows))
        return {};
    const cv::Mat1b outside = outsideOf(walls, 1.5 * corridor);
    const cv::Mat1b clutter(outside & ink);
    if (50 * cv::countNonZero(clutter) < cv::countNonZero(walls))
        return {};
    cv::Mat3b bare = colours.clone();
    bare.setTo(cv::mean(colours, outside & ~ink), outside);
    return bare;
}

cv::Mat3b withoutScribbles(const cv::Mat3b& colours)
{
    constexpr int thinnestWall = 6;
    // The corridors of the paper are the walls.
    const int wall = cvRound(corridorWidthOf(cv::Mat1b(~longStrokesIn(inkOnPaper(colours).mask()))));
    cv::Mat3b clean;
    if (const int side = wall / 2 | 1; wall >= thinnestWall)
        cv::morphologyEx(colours, clean, cv::MORPH_CLOSE, cv::Mat::ones(side, side, CV_8U));
    return clean;
}

cv::Mat3b withoutCellNumbers(const cv::Mat3b& colours)
{
    constexpr double narrowestCell = 20;
    const cv::Mat1b ink = inkOnPaper(colours).mask();
    const cv::Mat1b longest = longStrokesIn(ink);
    const double cell = corridorWidthOf(longest);
    if (cell < narrowestCell)
        return {};
    const cv::Rect maze = cv::boundingRect(longest);
    cv::Mat1b numbers(ink & ~strokesWiderThan(0.6 * cell, ink));
    cv::Mat1i labels;
    if (cv::connectedComponents(numbers(maze), labels) < 0.7 * maze.area() / (cell * cell))
        return {};
    cv::dilate(numbers, numbers, cv::Mat::ones(5, 5, CV_8U));
    cv::Mat3b blank = colours.clone();
    blank.setTo(cv::mean(colours, ~ink), numbers);
    return blank;
}

cv::Mat3b withWallsFilledIn(const cv::Mat3b& colours)
{
    const cv::Mat1b ink = inkOnPaper(colours).mask();
    // The gaps join the corridors to the paper round them, and nothing joins the inside of a wall.
    const cv::Mat1b walls = longStrokesIn(cv::Mat1b(~largestPartOf(~ink)));
    const auto rimOf = [](const cv::Mat& mask) {
        cv::Mat1b rim;
        cv::morphologyEx(mask, rim, cv::MORPH_GRADIENT, cv::Mat::ones(2, 2, CV_8U));
        return cv::countNonZero(rim);
    };
    if (3 * rimOf(walls & ~ink) <= 2 * rimOf(walls)) // At most a few cells are shut in.
        return {};
    double deepest = 0;
    cv::minMaxLoc(distancesFrom(~walls), nullptr, &deepest);
    if (deepest > corridorWidthOf(walls)) // That is a part of the maze which is walled off.
        return {};
    cv::Mat3b filled = colours.clone();
    cv::Mat1b nearHollow; // A mark that touches a wall is left as it is.
    cv::dilate(walls & ~ink, nearHollow, cv::Mat::ones(7, 7, CV_8U));
    filled.setTo(0, walls & nearHollow);
    return filled;
}

} // namespace gridwright
