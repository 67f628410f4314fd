#pragma once

#include "core/import/transcript.h"

#include <algorithm>
#include <opencv2/core.hpp>

// What the readers of pictures share. Colours are red, green and blue, in that order.
namespace gridwright {

using Colour = cv::Vec3f;

// The picture that another has been cut from, before anything was blurred or rubbed out.
struct WholePicture {
    cv::Mat3b colours;
    cv::Point origin = {}; // Of the part.
};

// The largest difference in red, green or blue.
inline float distanceBetween(const Colour& a, const Colour& b)
{
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

// What is left of a colour when its grey is taken away.
inline Colour tintOf(const Colour& colour)
{
    return colour - Colour::all((colour[0] + colour[1] + colour[2]) / 3);
}

// The value that this share of them lies below. 0 if there are none.
template <typename T>
T quantileOf(std::vector<T> values, double share)
{
    if (values.empty())
        return {};
    const auto chosen = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

template <typename Pixel>
cv::Mat_<Pixel> transposed(const cv::Mat_<Pixel>& picture)
{
    return cv::Mat_<Pixel>(picture.t());
}

// Outside the picture, it is far from every colour.
Colour colourOrNothingAt(cv::Point2d place, const cv::Mat3b& colours);
Colour medianOf(const std::vector<Colour>& colours);
// The median of its outermost pixels.
Colour rimColourOf(const cv::Mat3b& colours);
cv::Mat1b lightnessOf(const cv::Mat3b& colours);
cv::Mat1b brightestChannelOf(const cv::Mat3b& colours);
cv::Mat1b distanceFrom(const Colour& colour, const cv::Mat3b& colours);
// The level that best parts these into low ones, up to it, and high ones, by Otsu's method.
int partingLevelOf(const cv::Mat1b& levels);

// The most pixels of a mask that hang together by their sides.
cv::Mat1b largestPartOf(const cv::Mat& mask);

// From what cv::connectedComponentsWithStats gives.
cv::Rect boundsOfLabel(const cv::Mat1i& stats, int label);
cv::Rect grown(const cv::Rect& rectangle, int margin);

Corners cornersOf(const cv::Rect2d& rectangle);
Corners mapped(const Corners& corners, const cv::Matx33d& transform);
// Clockwise about their middle, in radians.
Corners turnedBy(const Corners& corners, double angle);
// The perspective transform that takes each corner to its like.
cv::Matx33d transformBetween(const Corners& from, const Corners& to);

// The symbols of a maze in a picture.
inline constexpr SymbolId floorSymbol = 0;
inline constexpr SymbolId wallSymbol = 1;
inline constexpr SymbolId outsideSymbol = 2;
inline Legend pictureLegend()
{
    return {Role::Floor, Role::Wall, Role::Outside};
}
// Whether no thin wall stands on this side of the cell.
inline bool isPassable(const SymbolGrid& grid, Point cell, Direction side)
{
    return !grid.hasThinWalls() || (grid.walls[cell] & maskOf(portOf(side))) == 0;
}
double wallShareAmong(const std::vector<Point>& cells, const Grid<SymbolId>& symbols);
Transcript mazeTranscriptOf(SymbolGrid grid, Message form, const Corners& corners);

} // namespace gridwright
