#include "core/import/picture/working_copies.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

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

} // namespace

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

WorkingCopy closeUpOf(const cv::Mat3b& picture, const WorkingCopy& whole, const cv::Rect& part,
                      int longestSide)
{
    const int times = cvRound(whole.toPicture(0, 0));
    const cv::Rect place(part.tl() * times, part.br() * times);
    WorkingCopy closeUp = workingCopyOf(picture(place).clone(), longestSide, 1);
    closeUp.toPicture = cv::Matx33d(1, 0, place.x, 0, 1, place.y, 0, 0, 1) * closeUp.toPicture;
    return closeUp;
}

} // namespace gridwright
