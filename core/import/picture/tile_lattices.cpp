#include "core/base/sorting.h"
#include "core/import/picture/glyph_lattices.h"
#include "core/import/picture/tile_looks.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr double smallestTile = 9;

// For each place between two columns, how much more edge it has than its surroundings. The columns compared
// lie `reach` further out on either side.
std::vector<double> edgeProfileOf(const cv::Mat3b& colours, int reach = 0)
{
    constexpr int strongest = 60; // A bright sprite counts for no more than a dull wall.
    std::vector<double> profile(colours.cols + 1);
    for (int y = 0; y < colours.rows; ++y) {
        const cv::Vec3b* row = colours[y];
        for (int x = 1 + reach; x < colours.cols - reach; ++x) {
            const auto step = [&](int channel) {
                return std::abs(row[x + reach][channel] - row[x - 1 - reach][channel]);
            };
            profile[x] += std::min(strongest, std::max({step(0), step(1), step(2)}));
        }
    }
    // A window's frame is one very long edge.
    const double longest = std::max(1.0, quantileOf(profile, 0.99));
    std::ranges::transform(profile, profile.begin(),
                           [&](double edge) { return std::min(edge / longest, 1.0); });
    cv::Mat1d sharp;
    cv::Mat1d broad;
    cv::GaussianBlur(cv::Mat1d(profile).t(), sharp, {5, 1}, 0.8);
    cv::GaussianBlur(cv::Mat1d(profile).t(), broad, {0, 1}, 5);
    return cv::Mat1d(sharp - broad);
}

// Across and down. Cobbles and bricks have more edge than the border of their tile, until they are blurred.
std::array<std::vector<double>, 2> borderProfilesOf(const cv::Mat3b& colours)
{
    constexpr int reach = 4;
    cv::Mat3b blurred;
    cv::blur(colours, blurred, {2 * reach + 1, 2 * reach + 1});
    return {edgeProfileOf(blurred, reach), edgeProfileOf(transposed(blurred), reach)};
}

struct Comb {
    double pitch = 0;
    double phase = 0;
    double score = 0;
};

// The root makes a comb lose by teeth that find no edge, and gain by those that do.
Comb combOf(const std::vector<double>& profile, double pitch, double phase)
{
    double sum = 0;
    int teeth = 0;
    for (; phase + teeth * pitch + 0.5 < static_cast<double>(profile.size()); ++teeth)
        sum += profile[cvRound(phase + teeth * pitch)];
    return {pitch, phase, sum / std::sqrt(std::max(teeth, 1))};
}

// The best few that are not near each other.
template <typename Predicate>
std::vector<Comb> bestDistinct(std::vector<Comb> combs, std::size_t most, Predicate areNear)
{
    sortStablyBy(combs, [](const Comb& comb) { return -comb.score; });
    std::vector<Comb> best;
    for (const Comb& comb : combs) {
        if (best.size() < most &&
            std::ranges::none_of(best, [&](const Comb& other) { return areNear(comb, other); }))
            best.push_back(comb);
    }
    return best;
}

Comb bestCombOf(const std::vector<double>& profile, double pitch)
{
    Comb best{pitch, 0, -1};
    for (int phase = 0; phase < pitch; ++phase)
        best = std::ranges::max(best, combOf(profile, pitch, phase), {}, &Comb::score);
    return best;
}

// A step that moves the last tooth by less than a pixel.
double nextPitchAfter(double pitch, std::size_t length)
{
    return pitch * (1 + 0.7 / static_cast<double>(length));
}

// The picture may have been stretched a little more one way than the other.
std::vector<Comb> combsNear(const std::vector<double>& profile, double pitch)
{
    Comb best = bestCombOf(profile, pitch);
    double each = 0.985 * pitch;
    while ((each = nextPitchAfter(each, profile.size())) < 1.015 * pitch)
        best = std::ranges::max(best, bestCombOf(profile, each), {}, &Comb::score);
    if (const Comb whole = bestCombOf(profile, std::round(best.pitch)); whole.score >= 0.95 * best.score)
        best = whole;
    std::vector<Comb> combs;
    combs.reserve(cvCeil(best.pitch));
    for (int phase = 0; phase < best.pitch; ++phase)
        combs.push_back(combOf(profile, best.pitch, phase));
    return bestDistinct(combs, 3, [&](const Comb& a, const Comb& b) {
        return std::abs(std::remainder(a.phase - b.phase, best.pitch)) < 0.14 * best.pitch;
    });
}

// A tile that the edge of the picture cuts counts if most of it shows.
Ruling rulingOf(const Comb& comb, int length)
{
    const double slack = 0.45 * comb.pitch;
    const double first = comb.phase + comb.pitch * std::ceil((-slack - comb.phase) / comb.pitch);
    const int cells = std::max(1, cvFloor((length + slack - first) / comb.pitch));
    return evenRuling(first, first + cells * comb.pitch, cells, 0);
}

// Across and down.
std::vector<cv::Size2d> likelyTileSizes(const std::array<std::vector<double>, 2>& profiles)
{
    std::array<std::vector<Comb>, 3> combs; // Across, down, and both.
    const double largest = static_cast<double>(std::min(profiles[0].size(), profiles[1].size())) / 3;
    double pitch = smallestTile;
    while ((pitch = nextPitchAfter(pitch, std::max(profiles[0].size(), profiles[1].size()))) <= largest) {
        for (const int axis : {0, 1})
            combs[axis].push_back(bestCombOf(profiles[axis], pitch));
        combs[2].push_back({pitch, 0, combs[0].back().score + combs[1].back().score});
    }
    const auto areNear = [](const Comb& a, const Comb& b) { return std::abs(a.pitch / b.pitch - 1) < 0.025; };
    std::vector<cv::Size2d> sizes;
    const auto add = [&](cv::Size2d size) {
        const auto isNear = [&](cv::Size2d other) {
            return areNear({size.width}, {other.width}) && areNear({size.height}, {other.height});
        };
        if (std::max(size.width, size.height) <= largest && std::ranges::none_of(sizes, isNear))
            sizes.push_back(size);
    };
    const std::vector<Comb> square = bestDistinct(combs[2], 6, areNear);
    for (const int times : {1, 2, 3, 4}) {
        for (const Comb& comb : square | std::views::take(times == 1 ? 6 : 2))
            add({times * comb.pitch, times * comb.pitch});
    }
    for (const Comb& across : bestDistinct(combs[0], 3, areNear)) {
        for (const Comb& down : bestDistinct(combs[1], 3, areNear)) {
            if (const double aspect = across.pitch / down.pitch; aspect > 0.68 && aspect < 1.47)
                add({across.pitch, down.pitch});
        }
    }
    return sizes;
}

// A game's window is often just as wide as its tiles, and as high but for a bar at the top or the bottom.
void addFittingLattices(cv::Size picture, std::vector<Lattice>& lattices)
{
    constexpr int mostAcross = 30;
    constexpr double slack = 2.5; // For the window's frame.
    for (int across = 4; across <= std::min(mostAcross, picture.width); ++across) {
        const double pitch = static_cast<double>(picture.width) / across;
        const double rows = picture.height / pitch;
        const Ruling columns = evenRuling(0, picture.width, across, 0);
        const bool isWhole = picture.width % across == 0 && picture.height % (picture.width / across) == 0;
        if (pitch < (isWhole ? 1 : 2) * smallestTile || rows < 3 || rows > 2 * mostAcross)
            continue;
        if (std::abs(rows - std::round(rows)) < 0.12) {
            lattices.push_back({columns, evenRuling(0, picture.height, cvRound(rows), 0)});
        } else if (std::abs(std::remainder(pitch, 2)) * across < slack) {
            lattices.push_back({columns, evenRuling(0, pitch * cvFloor(rows), cvFloor(rows), 0)});
            lattices.push_back({columns, evenRuling(picture.height - pitch * cvFloor(rows), picture.height,
                                                    cvFloor(rows), 0)});
        }
    }
}

} // namespace

std::vector<Lattice> tileLatticesIn(const cv::Mat3b& colours)
{
    constexpr std::size_t mostTiles = 6000;
    const std::array profiles{edgeProfileOf(colours), edgeProfileOf(transposed(colours))};
    const std::array borders = borderProfilesOf(colours);
    std::vector<Lattice> lattices;
    if (const auto glyphs = glyphLatticeIn(glyphInkOf(colours));
        glyphs && sizeOf(*glyphs).area() <= mostTiles)
        lattices.push_back(*glyphs);
    const auto add = [&](const Comb& across, const Comb& down) {
        Lattice lattice{rulingOf(across, colours.cols), rulingOf(down, colours.rows)};
        if (sizeOf(lattice).area() <= mostTiles)
            lattices.push_back(std::move(lattice));
    };
    for (const cv::Size2d tile : likelyTileSizes(profiles)) {
        const std::vector<Comb> acrosses = combsNear(profiles[0], tile.width);
        const std::vector<Comb> downs = combsNear(profiles[1], tile.height);
        for (const Comb& across : acrosses) {
            for (const Comb& down : downs)
                add(across, down);
        }
        add(bestCombOf(borders[0], acrosses.front().pitch), bestCombOf(borders[1], downs.front().pitch));
    }
    addFittingLattices(colours.size(), lattices);
    return lattices;
}

} // namespace gridwright
