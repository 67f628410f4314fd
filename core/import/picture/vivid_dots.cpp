#include "core/import/picture/vivid_dots.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

cv::Mat1b vividPartsOf(const cv::Mat3b& colours)
{
    constexpr int leastSpread = 90;
    const cv::Mat1b darkest(~brightestChannelOf(cv::Mat3b(~colours)));
    return cv::Mat1b(brightestChannelOf(colours) - darkest >= leastSpread);
}

std::vector<Dot> vividDotsIn(const cv::Mat3b& colours)
{
    constexpr int mostPatches = 200;
    constexpr int rim = 2;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(vividPartsOf(colours), labels, stats, centres);
    std::vector<Dot> dots;
    for (int label = 1; label < count && count <= mostPatches; ++label) {
        const cv::Rect box = boundsOfLabel(stats, label);
        const auto [shorter, longer] = std::minmax(box.width, box.height);
        if (shorter < 3 || longer > 2 * shorter || 8 * longer > std::min(colours.cols, colours.rows) ||
            3 * stats(label, cv::CC_STAT_AREA) < box.area())
            continue;
        dots.push_back(
            {grown(box, rim) & cv::Rect({0, 0}, colours.size()), colours((box.tl() + box.br()) / 2)});
    }
    return dots;
}

} // namespace gridwright
