#include "core/import/picture/pixels.h"

#include <complex>
#include <opencv2/imgproc.hpp>

namespace gridwright {

Colour colourOrNothingAt(cv::Point2d place, const cv::Mat3b& colours)
{
    constexpr float likeNothing = 1000;
    const cv::Point pixel(cvFloor(place.x), cvFloor(place.y));
    return cv::Rect({0, 0}, colours.size()).contains(pixel) ? Colour(colours(pixel))
                                                            : Colour::all(likeNothing);
}

Colour medianOf(const std::vector<Colour>& colours)
{
    Colour median;
    std::vector<float> levels(colours.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(colours, levels.begin(),
                               [&](const Colour& colour) { return colour[channel]; });
        median[channel] = quantileOf(levels, 0.5);
    }
    return median;
}

Colour rimColourOf(const cv::Mat3b& colours)
{
    std::vector<Colour> rim;
    for (const cv::Mat3b& line :
         {colours.row(0), colours.row(colours.rows - 1), colours.col(0), colours.col(colours.cols - 1)})
        rim.insert(rim.end(), line.begin(), line.end());
    return medianOf(rim);
}

cv::Mat1b lightnessOf(const cv::Mat3b& colours)
{
    cv::Mat1b grey;
    cv::cvtColor(colours, grey, cv::COLOR_RGB2GRAY);
    return grey;
}

cv::Mat1b brightestChannelOf(const cv::Mat3b& colours)
{
    std::array<cv::Mat, 3> channels;
    cv::split(colours, channels.data());
    return cv::Mat1b(cv::max(cv::Mat(cv::max(channels[0], channels[1])), channels[2]));
}

cv::Mat1b distanceFrom(const Colour& colour, const cv::Mat3b& colours)
{
    cv::Mat3b difference;
    cv::absdiff(colours, cv::Scalar(colour[0], colour[1], colour[2]), difference);
    return brightestChannelOf(difference);
}

// Otsu's level may lie anywhere in an empty stretch between the two, so the middle of their means is taken.
int partingLevelOf(const cv::Mat1b& levels)
{
    cv::Mat1b isHigh;
    const double level = cv::threshold(levels, isHigh, 0, 255, cv::THRESH_OTSU);
    const int high = cv::countNonZero(isHigh);
    if (high == 0 || std::cmp_equal(high, levels.total()))
        return static_cast<int>(high == 0 ? level : cv::mean(levels)[0]);
    return static_cast<int>((cv::mean(levels, isHigh)[0] + cv::mean(levels, ~isHigh)[0]) / 2);
}

cv::Mat1b largestPartOf(const cv::Mat& mask)
{
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(mask, labels, stats, centres, 4);
    if (count < 2)
        return mask;
    const auto areaOf = [&](int label) { return stats(label, cv::CC_STAT_AREA); };
    return cv::Mat1b(labels == std::ranges::max(std::views::iota(1, count), {}, areaOf));
}

cv::Rect boundsOfLabel(const cv::Mat1i& stats, int label)
{
    return {stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP), stats(label, cv::CC_STAT_WIDTH),
            stats(label, cv::CC_STAT_HEIGHT)};
}

cv::Rect grown(const cv::Rect& rectangle, int margin)
{
    return rectangle + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin);
}

Corners cornersOf(const cv::Rect2d& rectangle)
{
    const cv::Point2d far = rectangle.br();
    return {{{rectangle.x, rectangle.y}, {far.x, rectangle.y}, {far.x, far.y}, {rectangle.x, far.y}}};
}

Corners mapped(const Corners& corners, const cv::Matx33d& transform)
{
    Corners result;
    std::ranges::transform(corners, result.begin(), [&](Vector2 corner) {
        const cv::Vec3d place = transform * cv::Vec3d(corner.x, corner.y, 1);
        return Vector2{place[0] / place[2], place[1] / place[2]};
    });
    return result;
}

Corners turnedBy(const Corners& corners, double angle)
{
    const Vector2 middle = (corners[0] + corners[2]) * 0.5;
    Corners turned;
    std::ranges::transform(corners, turned.begin(), [&](Vector2 corner) {
        const auto arm = std::complex(corner.x - middle.x, corner.y - middle.y) * std::polar(1.0, angle);
        return middle + Vector2{arm.real(), arm.imag()};
    });
    return turned;
}

cv::Matx33d transformBetween(const Corners& from, const Corners& to)
{
    const auto pointsAt = [](const Corners& corners) {
        std::vector<cv::Point2f> points;
        for (const Vector2 corner : corners)
            points.emplace_back(cv::Point2d(corner.x, corner.y));
        return points;
    };
    return cv::getPerspectiveTransform(pointsAt(from), pointsAt(to));
}

double wallShareAmong(const std::vector<Point>& cells, const Grid<SymbolId>& symbols)
{
    const auto isWall = [&](Point cell) { return symbols[cell] == wallSymbol; };
    return static_cast<double>(std::ranges::count_if(cells, isWall)) / static_cast<double>(cells.size());
}

Transcript mazeTranscriptOf(SymbolGrid grid, Message form, const Corners& corners)
{
    Transcript transcript{.symbols = {Symbol::certain(Role::Floor), Symbol::certain(Role::Wall),
                                      Symbol::certain(Role::Outside)},
                          .form = std::move(form),
                          .corners = corners};
    transcript.grids.push_back(std::move(grid));
    return transcript;
}

} // namespace gridwright
