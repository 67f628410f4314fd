#pragma once

#include "core/import/picture/maze_pictures.h"

namespace gridwright {

// A copy of a picture that is no larger than its detail needs.
struct WorkingCopy {
    cv::Mat3b colours;
    cv::Matx33d toPicture = cv::Matx33d::eye();
};

// `mostDetail` is the share of its pixels that may differ much from the next.
WorkingCopy workingCopyOf(const cv::Mat3b& picture, int longestSide, double mostDetail);
// Of a part of another copy, with the detail that the other has lost.
WorkingCopy closeUpOf(const cv::Mat3b& picture, const WorkingCopy& whole, const cv::Rect& part,
                      int longestSide);

// The corners in the hints and in the result are those in the picture. `find` sees those in the copy.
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

} // namespace gridwright
