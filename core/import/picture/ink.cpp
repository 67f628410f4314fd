#include "core/import/picture/ink.h"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr int leastContrast = 16;

// Some 40,000 pixels, spread so that no regular pattern is missed.
template <typename Pixel>
std::vector<Pixel> sampleOf(const cv::Mat_<Pixel>& picture)
{
    constexpr std::size_t count = 40'000;
    cv::RNG random;
    std::vector<Pixel> sample(count);
    for (Pixel& pixel : sample) {
        const int y = random.uniform(0, picture.rows);
        pixel = picture(y, random.uniform(0, picture.cols));
    }
    return sample;
}

// The level that parts the picture in two, and then those that part each half, where there are three tones.
std::vector<int> thresholdsOf(const cv::Mat1b& strength)
{
    const std::vector<uchar> all = sampleOf(strength);
    const int middle = partingLevelOf(cv::Mat1b(all));
    std::vector<int> thresholds{middle};
    for (const bool isHigh : {false, true}) {
        std::vector<uchar> half;
        std::ranges::copy_if(all, std::back_inserter(half),
                             [&](int level) { return (level > middle) == isHigh; });
        if (quantileOf(half, 0.99) - quantileOf(half, 0.01) >= 2 * leastContrast)
            thresholds.push_back(partingLevelOf(cv::Mat1b(half)));
    }
    return quantileOf(all, 0.999) - quantileOf(all, 0.001) < leastContrast ? std::vector<int>() : thresholds;
}

std::vector<Colour> commonestColoursOf(const cv::Mat3b& colours)
{
    constexpr std::size_t wanted = 3;
    constexpr float sameColour = 24;
    const std::vector<cv::Vec3b> sample = sampleOf(colours);
    std::vector<Colour> rest(sample.begin(), sample.end());
    std::vector<Colour> commonest;
    while (commonest.size() < wanted && 25 * rest.size() > sample.size()) {
        std::map<int, std::vector<Colour>> bins;
        for (const Colour& colour : rest)
            bins[cvFloor(colour[0] / 16) * 256 + cvFloor(colour[1] / 16) * 16 + cvFloor(colour[2] / 16)]
                .push_back(colour);
        commonest.push_back(medianOf(
            std::ranges::max_element(bins, {}, [](const auto& bin) { return bin.second.size(); })->second));
        std::erase_if(rest, [&](const Colour& colour) {
            return distanceBetween(colour, commonest.back()) < sameColour;
        });
    }
    return commonest;
}

struct Stroke {
    cv::Rect bounds;
    int outline = 0; // Its length in pixels.
};

// By label. Label 0 is the paper.
std::vector<Stroke> strokesOf(const cv::Mat1b& mask, cv::Mat1i& labels)
{
    std::vector<Stroke> strokes(cv::connectedComponents(mask, labels));
    for (int y = 0; y < mask.rows; ++y) {
        const int* row = labels[y];
        const int* above = labels[std::max(y - 1, 0)];
        for (int x = 0, first = 0; x < mask.cols; ++x) {
            if (row[x] != above[x])
                ++strokes[std::max(row[x], above[x])].outline;
            const bool isLast = x + 1 == mask.cols;
            if (!isLast && row[x] == row[x + 1])
                continue;
            if (!isLast)
                ++strokes[std::max(row[x], row[x + 1])].outline;
            strokes[row[x]].bounds |= cv::Rect(first, y, x + 1 - first, 1);
            first = x + 1;
        }
    }
    strokes.front() = {};
    return strokes;
}

bool holds(const cv::Rect& outer, const cv::Rect& inner)
{
    return (outer & inner) == inner;
}

// The gaps in its outer wall part a maze into two or more strokes, and each loop adds one.
cv::Rect boundsOfEntwined(std::vector<Stroke> strokes, bool takesNeighbours)
{
    constexpr std::size_t mostJoined = 2000;
    std::ranges::sort(strokes, std::greater(), &Stroke::outline);
    strokes.resize(std::min(strokes.size(), mostJoined));
    cv::Rect bounds = strokes.front().bounds;
    for (cv::Rect before; before != bounds;) {
        before = bounds;
        for (const Stroke& stroke : strokes) {
            const bool isLong = 5 * stroke.outline >= strokes.front().outline;
            const int reach = isLong ? std::max(bounds.width, bounds.height) / 6 : 0;
            const bool isFrame = holds(stroke.bounds, grown(bounds, 2));
            const bool isBeside =
                takesNeighbours && isLong && !(grown(bounds, reach) & stroke.bounds).empty();
            const int shared = (bounds & stroke.bounds).area();
            const bool isEntwined =
                3 * shared >= stroke.bounds.area() && 30 * stroke.outline >= strokes.front().outline;
            if (!isFrame && (isBeside || isEntwined))
                bounds |= stroke.bounds;
        }
    }
    return bounds;
}

template <typename Predicate>
cv::Mat1b strokesWhere(const cv::Mat1i& labels, const std::vector<Stroke>& strokes, Predicate isKept)
{
    cv::Mat1b kept(labels.size());
    std::ranges::transform(std::span(labels[0], labels.total()), kept[0],
                           [&](int label) { return isKept(strokes[label]) ? 255 : 0; });
    return kept;
}

} // namespace

Ink inkOnPaper(const cv::Mat3b& colours)
{
    constexpr int coarseSide = 160;
    constexpr int widestStroke = 15; // At that size.
    const cv::Mat1b grey = lightnessOf(colours);
    const int step = 1 + std::max(grey.rows, grey.cols) / coarseSide;
    cv::Mat1b paper;
    cv::dilate(grey, paper, cv::Mat::ones(step, step, CV_8U));
    cv::resize(paper, paper, {1 + grey.cols / step, 1 + grey.rows / step}, 0, 0, cv::INTER_AREA);
    cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat::ones(widestStroke, widestStroke, CV_8U));
    cv::resize(paper, paper, grey.size(), 0, 0, cv::INTER_LINEAR);
    cv::Mat1b strength;
    cv::divide(paper - grey, cv::max(paper, 60), strength, 255);
    return {strength, std::max(leastContrast, partingLevelOf(cv::Mat1b(sampleOf(strength))) * 4 / 5)};
}

Ink anyInkOnPaper(const cv::Mat3b& colours)
{
    constexpr int gain = 10;
    return {cv::Mat1b(inkOnPaper(colours).strength * gain), gain * leastContrast * 3 / 4};
}

cv::Mat1b withFaintLines(const Ink& ink)
{
    const cv::Mat1b strong = ink.mask();
    cv::Mat1b lines = strong.clone();
    // Only the crest of a line is added, so that no corridor grows narrower.
    for (const cv::Size across : {cv::Size(1, 0), cv::Size(0, 1)}) {
        const auto reachOf = [&](int pixels) {
            return cv::Mat::ones(across * 2 * pixels + cv::Size(1, 1), CV_8U);
        };
        cv::Mat1b height;
        cv::Mat1b highest;
        cv::morphologyEx(ink.strength, height, cv::MORPH_TOPHAT, reachOf(2));
        cv::dilate(ink.strength, highest, reachOf(1));
        lines.setTo(255, (height > ink.threshold / 2.0) & (ink.strength == highest));
    }
    return strokesTouching(strong, lines);
}

void forEachInk(const cv::Mat3b& colours, const std::function<bool(const Ink&)>& tryInk)
{
    const auto tryLevels = [&](const cv::Mat& strength, std::size_t most) {
        const std::vector<int> thresholds = thresholdsOf(strength);
        return std::ranges::any_of(thresholds | std::views::take(most),
                                   [&](int threshold) { return tryInk({strength, threshold}); });
    };
    const cv::Mat1b light = lightnessOf(colours);
    if (tryLevels(~light, 1) || tryLevels(light, 1) || tryInk(inkOnPaper(colours)))
        return;
    // Bright colours count as paper here, which takes a drawn route off black walls.
    if (tryLevels(~brightestChannelOf(colours), 3))
        return;
    for (const Colour& colour : commonestColoursOf(colours)) {
        const cv::Mat1b distance = distanceFrom(colour, colours);
        if (tryLevels(distance, 2) || tryLevels(~distance, 3))
            return;
    }
}

std::vector<cv::Mat1b> figuresIn(const cv::Mat1b& mask)
{
    cv::Mat1i labels;
    const std::vector<Stroke> strokes = strokesOf(mask, labels);
    if (strokes.size() < 2)
        return {};
    const cv::Rect entwined = boundsOfEntwined(strokes, true);
    cv::Rect framed;
    cv::Rect all;
    for (const Stroke& stroke : strokes) {
        all |= stroke.bounds;
        if (holds(stroke.bounds, grown(entwined, 2)) &&
            (framed.empty() || stroke.bounds.area() < framed.area()))
            framed = stroke.bounds;
    }
    std::vector<cv::Mat1b> figures;
    std::vector<cv::Rect> taken;
    for (const cv::Rect& bounds : {entwined, boundsOfEntwined(strokes, false), framed, all}) {
        if (bounds.empty() || std::ranges::count(taken, bounds) > 0)
            continue;
        taken.push_back(bounds);
        std::vector<uchar> isPart(strokes.size());
        for (std::size_t label = 1; label < strokes.size(); ++label)
            isPart[label] = holds(bounds, strokes[label].bounds) ? 255 : 0;
        cv::Mat1b& figure = figures.emplace_back(mask.size(), uchar{0});
        for (int y = bounds.y; y < bounds.br().y; ++y)
            std::transform(labels[y] + bounds.x, labels[y] + bounds.br().x, figure[y] + bounds.x,
                           [&](int label) { return isPart[label]; });
    }
    return figures;
}

cv::Mat1b strokesTouching(const cv::Mat1b& seeds, const cv::Mat1b& mask)
{
    cv::Mat1i labels;
    std::vector<uchar> isSeeded(cv::connectedComponents(mask, labels));
    const std::span all(labels[0], labels.total());
    for (std::size_t at = 0; at < all.size(); ++at)
        isSeeded[all[at]] |= seeds.data[at];
    cv::Mat1b kept(mask.size());
    std::ranges::transform(all, kept[0], [&](int label) { return isSeeded[label]; });
    return kept;
}

cv::Mat1b longStrokesIn(const cv::Mat1b& mask)
{
    cv::Mat1i labels;
    const std::vector<Stroke> strokes = strokesOf(mask, labels);
    const int longest = std::ranges::max(strokes, {}, &Stroke::outline).outline;
    return strokesWhere(labels, strokes, [&](const Stroke& stroke) { return 8 * stroke.outline > longest; });
}

cv::Mat1b strokesWiderThan(double width, const cv::Mat1b& mask)
{
    cv::Mat1i labels;
    const std::vector<Stroke> strokes = strokesOf(mask, labels);
    return strokesWhere(labels, strokes, [&](const Stroke& stroke) {
        return std::max(stroke.bounds.width, stroke.bounds.height) > width;
    });
}

} // namespace gridwright
