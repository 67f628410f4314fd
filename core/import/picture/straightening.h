#pragma once

#include "core/import/picture/ink.h"

namespace gridwright {

// A picture, turned and stretched so that the lines of a figure in it are level and upright.
struct Upright {
    cv::Mat3b colours;
    Ink ink;
    cv::Mat1b figure;      // The mask of the strokes that belong to it.
    cv::Rect bounds;       // Of the figure.
    cv::Matx33d toPicture; // Coordinates are those of pixels' edges: the first pixel spans 0 to 1.
    bool isResampled = false;
    double shareOfPicture = 1; // Resampling keeps only the figure, and a margin.
};

// The whole picture, by the coordinates of an upright part of it.
class WholeView {
public:
    WholeView(const WholePicture& whole, const Upright& upright);

    Colour colourAt(cv::Point2d place) const;

private:
    cv::Mat3b m_colours;
    cv::Matx33d m_toColours;
};

// Undoes a tilt, or the perspective of a photograph.
Upright straightened(const cv::Mat3b& colours, const Ink& ink, const cv::Mat1b& figure);
// The same where the user has placed the corners, which become those of the bounds.
Upright straightened(const cv::Mat3b& colours, const Ink& ink, const Corners& corners);
// Another picture of the same size, straightened the same way.
cv::Mat3b viewedAs(const Upright& upright, const cv::Mat3b& picture);

// By how many radians the edges in a picture are turned clockwise, if most are at right angles.
struct Tilt {
    double angle = 0;
    double agreement = 0; // 1 if all edges keep to it, and 0 if they run every way.
};
Tilt tiltOf(const cv::Mat& picture);
inline constexpr double agreementOfRightAngles = 0.55;

} // namespace gridwright
