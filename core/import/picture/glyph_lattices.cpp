#include "core/import/picture/glyph_lattices.h"

#include <map>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr std::size_t fewestGlyphs = 12;

// The middles of the strokes of the commonest size.
std::vector<cv::Point2d> commonestGlyphsIn(const cv::Mat1b& ink)
{
    constexpr int smallestGlyph = 5;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(ink > partingLevelOf(ink), labels, stats, centres);
    // Each counts for the sizes next to its own too, since smoothing may add a pixel.
    std::map<std::pair<int, int>, std::vector<cv::Point2d>> bySize;
    for (int label = 1; label < count; ++label) {
        const cv::Size size = boundsOfLabel(stats, label).size();
        if (std::min(size.width, size.height) < smallestGlyph)
            continue;
        for (const Point more : pointsOf({2, 2}))
            bySize[{size.width + more.x, size.height + more.y}].emplace_back(centres(label, 0) + 0.5,
                                                                             centres(label, 1) + 0.5);
    }
    const auto most =
        std::ranges::max_element(bySize, {}, [](const auto& each) { return each.second.size(); });
    return most == bySize.end() ? std::vector<cv::Point2d>() : most->second;
}

// With one of `places` in the middle of nearly each cell that has any.
std::optional<Ruling> rulingThrough(std::vector<double> places, int length)
{
    constexpr double leastPitch = 5;
    std::ranges::sort(places);
    std::vector<double> gaps;
    for (std::size_t at = 1; at < places.size(); ++at) {
        if (const double gap = places[at] - places[at - 1]; gap >= leastPitch)
            gaps.push_back(gap);
    }
    if (gaps.size() < 3)
        return std::nullopt;
    const double rough = quantileOf(gaps, 0.4);
    const double middle = places[places.size() / 2];
    const auto fitOf = [&](double pitch) {
        return std::ranges::count_if(
            places, [&](double place) { return std::abs(std::remainder(place - middle, pitch)) < 0.8; });
    };
    // Of the pitches that fit best, the one in the middle.
    std::vector<double> best;
    std::ptrdiff_t most = 0;
    for (int step = -100; step <= 100; ++step) {
        const double pitch = rough + step / 80.0;
        if (const std::ptrdiff_t fit = fitOf(pitch); fit > most)
            std::tie(most, best) = std::pair(fit, std::vector{pitch});
        else if (fit == most)
            best.push_back(pitch);
    }
    if (3 * most < 2 * std::ssize(places))
        return std::nullopt;
    const double pitch = quantileOf(best, 0.5);
    const double first = middle - pitch * (std::floor(middle / pitch) + 0.5);
    const int cells = cvRound((length - first) / pitch);
    return evenRuling(first, first + cells * pitch, cells, 0);
}

} // namespace

cv::Mat1b glyphInkOf(const cv::Mat3b& colours)
{
    const cv::Mat1b grey = lightnessOf(colours);
    const int stroke = 2 * (std::max(colours.cols, colours.rows) / 200) + 5;
    cv::Mat1b ink;
    cv::morphologyEx(grey, ink, cv::mean(grey)[0] < 128 ? cv::MORPH_TOPHAT : cv::MORPH_BLACKHAT,
                     cv::Mat::ones(stroke, stroke, CV_8U));
    return ink;
}

std::optional<Lattice> glyphLatticeIn(const cv::Mat1b& ink)
{
    const std::vector<cv::Point2d> glyphs = commonestGlyphsIn(ink);
    if (glyphs.size() < fewestGlyphs)
        return std::nullopt;
    std::array<std::vector<double>, 2> places;
    for (const cv::Point2d glyph : glyphs) {
        places[0].push_back(glyph.x);
        places[1].push_back(glyph.y);
    }
    const std::optional<Ruling> across = rulingThrough(places[0], ink.cols);
    const std::optional<Ruling> down = rulingThrough(places[1], ink.rows);
    return across && down ? std::optional(Lattice{*across, *down}) : std::nullopt;
}

} // namespace gridwright
