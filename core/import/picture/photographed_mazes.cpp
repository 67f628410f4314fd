#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/warp.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr int smallestPhotograph = 100;

// With the paper white, in light and in shade.
cv::Mat3b evenlyLit(const cv::Mat3b& colours)
{
    constexpr int darkestPaper = 40;
    const int widestStroke = 2 * (std::max(colours.cols, colours.rows) / 28) + 1;
    cv::Mat3b paper;
    cv::blur(colours, paper, {3, 3});
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat::ones(widestStroke, widestStroke, CV_8U));
    cv::Mat3b even;
    cv::divide(colours, cv::max(paper, cv::Scalar::all(darkestPaper)), even, 255);
    return even;
}

// With the lines as dark where they are out of focus as where they are sharp.
cv::Mat3b evenlyInked(const cv::Mat3b& colours)
{
    constexpr int faintestLine = 70;
    const int reach = 2 * (std::max(colours.cols, colours.rows) / 16) + 1;
    const cv::Mat3b ink(~colours);
    cv::Mat1b darkest(~brightestChannelOf(colours));
    cv::dilate(darkest, darkest, cv::Mat::ones(reach, reach, CV_8U));
    cv::blur(darkest, darkest, {reach, reach});
    cv::Mat3b divisor;
    cv::cvtColor(cv::max(darkest, faintestLine), divisor, cv::COLOR_GRAY2RGB);
    cv::Mat3b even;
    cv::divide(ink, divisor, even, 220);
    return cv::Mat3b(~even);
}

// The table, and whatever else lies round the sheet, runs over the edge of the picture.
void rubOutSurroundings(cv::Mat3b& colours)
{
    const cv::Mat1b ink = inkOnPaper(colours).mask();
    cv::Mat1b rim(ink.size(), uchar{0});
    cv::rectangle(rim, cv::Rect({0, 0}, rim.size()), 255);
    cv::Mat1b surroundings;
    cv::dilate(strokesTouching(cv::Mat1b(rim & ink), ink), surroundings, cv::Mat::ones(5, 5, CV_8U));
    colours.setTo(cv::mean(colours, ~ink), surroundings);
}

std::optional<PictureCandidate> flattenedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                                const Progress& onProgress)
{
    constexpr double leastAgreement = 0.3;
    const Ink ink = inkOnPaper(colours);
    const std::vector<cv::Mat1b> figures = figuresIn(withFaintLines(ink));
    if (figures.empty())
        return std::nullopt;
    const Upright upright = straightened(colours, ink, figures.front());
    if (std::min(upright.bounds.width, upright.bounds.height) < smallestPhotograph ||
        tiltOf(upright.figure).agreement < leastAgreement)
        return std::nullopt;
    onProgress(0);
    const cv::Mat3b flat = evenlyInked(Warp(upright).flattened(upright.colours));
    std::optional<PictureCandidate> maze = darkMazeOnPaperIn(flat, hints, onProgress);
    // So much has been altered that only a maze with no fault is taken.
    if (!maze || !maze->isClear || maze->penalty >= clearLead)
        return std::nullopt;
    maze->flattened = flat;
    maze->transcript.isExact = false;
    return maze;
}

} // namespace

std::optional<PictureCandidate> photographedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                                   const Progress& onProgress)
{
    if (std::min(colours.cols, colours.rows) < smallestPhotograph)
        return std::nullopt;
    cv::Mat3b even = evenlyLit(colours);
    rubOutSurroundings(even);
    return flattenedMazeIn(even, hints, onProgress);
}

} // namespace gridwright
