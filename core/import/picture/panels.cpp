#include "core/import/picture/panels.h"

#include "core/base/rectangle.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// A title bar or a status line is mostly of colours that are rare in the middle, and it ends sharply.
cv::Rect withoutBars(const cv::Mat3b& colours, const cv::Rect& part)
{
    const cv::Mat3b window = colours(part);
    constexpr int levels = 32;
    const auto binOf = [](const cv::Vec3b& pixel) {
        return (pixel[0] / 8 * levels + pixel[1] / 8) * levels + pixel[2] / 8;
    };
    std::vector<int> counts(std::size_t{levels} * levels * levels);
    int seen = 0;
    for (int y = window.rows / 4; y < 3 * window.rows / 4; y += 1 + window.rows / 400, seen += window.cols)
        std::for_each_n(window[y], window.cols, [&](const cv::Vec3b& pixel) { ++counts[binOf(pixel)]; });
    const auto rareShareOf = [&](int y) {
        const auto isRare = [&](const cv::Vec3b& pixel) { return 100 * counts[binOf(pixel)] < seen; };
        return static_cast<double>(std::count_if(window[y], window[y] + window.cols, isRare)) / window.cols;
    };
    const auto heightOfBar = [&](int edge, int inwards) {
        constexpr int lowestBar = 8;
        int height = 0;
        while (height < window.rows / 4 && rareShareOf(edge + inwards * height) > 0.75)
            ++height;
        return height >= lowestBar && rareShareOf(edge + inwards * (height + 2)) < 0.4 ? height : 0;
    };
    const int top = heightOfBar(0, 1);
    return {part.x, part.y + top, part.width, part.height - top - heightOfBar(window.rows - 1, -1)};
}

cv::Rect sideOf(const cv::Rect& box, Direction side)
{
    if (offset(side).x != 0)
        return {side == Direction::Left ? box.x : box.br().x - 1, box.y, 1, box.height};
    return {box.x, side == Direction::Up ? box.y : box.br().y - 1, box.width, 1};
}

// Of the stroke that spans the largest area.
cv::Rect widestBoundsIn(const cv::Mat1b& mask)
{
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    cv::Rect widest;
    for (int label = cv::connectedComponentsWithStats(mask, labels, stats, centres) - 1; label > 0; --label) {
        const cv::Rect box = boundsOfLabel(stats, label);
        widest = box.area() > widest.area() ? box : widest;
    }
    return widest;
}

// The largest thing on a plain ground, if that is a rectangle. Else it is the whole part.
cv::Rect withoutGround(const cv::Mat3b& colours, const cv::Rect& part)
{
    constexpr int noise = 9;
    const Colour ground = rimColourOf(colours(part));
    cv::Mat1b isGround;
    cv::inRange(colours(part), ground - Colour::all(noise), ground + Colour::all(noise), isGround);
    cv::Rect box = widestBoundsIn(cv::Mat1b(~isGround));
    if (std::cmp_less(30 * box.area(), colours.total()) || std::min(box.width, box.height) < 40)
        return part;
    const auto groundShareOf = [&](Direction side) { return cv::mean(isGround(sideOf(box, side)))[0] / 255; };
    // The ticks of a plot stand out from its sides, and so do the ripples of JPEG.
    constexpr int longestTick = 8;
    for (const Direction side : allDirections) {
        for (int depth = 0; depth < longestTick && groundShareOf(side) > 0.5; ++depth)
            box &= box - cv::Point(offset(side).x, offset(side).y);
    }
    // Where the ground is the colour of the walls, they cross the rim of what is left in many places.
    constexpr int mostGaps = 3;
    int gaps = 0;
    for (const Direction side : allDirections) {
        cv::Mat1i labels;
        gaps += cv::connectedComponents(isGround(sideOf(box, side)), labels) - 1;
    }
    const bool isRectangle = gaps <= mostGaps && std::ranges::all_of(allDirections, [&](Direction side) {
                                 return groundShareOf(side) < 0.25;
                             });
    return isRectangle ? box + part.tl() : part;
}

} // namespace

cv::Rect canvasIn(const cv::Mat3b& colours)
{
    constexpr int smallestWindow = 100;
    const cv::Rect whole({0, 0}, colours.size());
    cv::Rect canvas = whole;
    // First for a window on a desktop, and then for the canvas in that.
    for (int round = 0; round < 2 && std::min(canvas.width, canvas.height) >= smallestWindow; ++round)
        canvas = withoutGround(colours, withoutBars(colours, canvas));
    return canvas.area() < 0.98 * whole.area() ? canvas : cv::Rect();
}

cv::Rect busiestPartOf(const cv::Mat3b& colours)
{
    constexpr int strongStep = 16;
    const int block = std::max(4, std::max(colours.cols, colours.rows) / 100);
    if (std::min(colours.cols, colours.rows) < 10 * block)
        return {};
    cv::Mat1b edges;
    cv::morphologyEx(lightnessOf(colours), edges, cv::MORPH_GRADIENT, cv::Mat::ones(2, 2, CV_8U));
    cv::Mat1b density;
    const cv::Size blocks(colours.cols / block, colours.rows / block);
    cv::resize(edges({{0, 0}, blocks * block}) > strongStep, density, blocks, 0, 0, cv::INTER_AREA);
    // The line round a panel leaves most of a block empty, and a texture does not.
    const cv::Rect busy = cv::boundingRect(largestPartOf(density > 255 * 2.5 / block));
    const int margin = 1 + std::max(busy.width, busy.height) / 8;
    const cv::Rect part = cv::Rect((busy.tl() - cv::Point(margin, margin)) * block,
                                   (busy.br() + cv::Point(margin, margin)) * block) &
                          cv::Rect({0, 0}, colours.size());
    const double share = part.area() / static_cast<double>(colours.total());
    return share > 0.015 && share < 0.5 ? part : cv::Rect();
}

} // namespace gridwright
