#include "core/import/picture/sampling.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// A thin route covers too little of a large cell to count, but it must cross the diagonals near the middle.
std::optional<MarkedCell> hairlineIn(const cv::Mat3b& colours, const cv::Rect& part, const Palette& palette)
{
    constexpr int smallestPart = 14;
    const int side = std::min(part.width, part.height);
    if (side < smallestPart)
        return std::nullopt;
    const cv::Point middle = (part.tl() + part.br()) / 2;
    std::vector<Colour> coloured;
    for (int step = -side / 5; step <= side / 5; ++step) {
        for (const cv::Point place : {middle + cv::Point(step, step), middle + cv::Point(step, -step)}) {
            if (palette.isForeign(colours(place)))
                coloured.emplace_back(colours(place));
        }
    }
    return coloured.empty() ? std::nullopt : std::optional(MarkedCell{{}, medianOf(coloured), 1.0 / side});
}

// A white rim or sign is foreign to a tinted floor too, and would wash out the colour of its mark.
Colour purestOf(std::vector<Colour> colours)
{
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    std::ranges::nth_element(colours, middle, {},
                             [](const Colour& colour) { return tintOf(colour).dot(tintOf(colour)); });
    return medianOf({middle, colours.end()});
}

} // namespace

Palette::Palette(const Colour& floor, const Colour& wall)
    : m_floor(floor),
      m_wall(wall),
      m_floorTint(tintOf(floor)),
      m_towardsWall(tintOf(wall) - tintOf(floor)),
      m_squaredWay(m_towardsWall.dot(m_towardsWall)),
      m_hasDarkWalls(cv::sum(wall)[0] < cv::sum(floor)[0])
{
}

bool Palette::isForeign(const Colour& colour) const
{
    return !isBlend(colour, 1.6F); // The core of a thin line is purer than the line as a whole.
}

bool Palette::mayBeWall(const Colour& colour) const
{
    return m_hasManyWallColours || isBlend(colour, 3.5F);
}

bool Palette::isVivid(const Colour& colour) const
{
    constexpr float farTint = 100;
    const Colour own = tintOf(colour) - m_floorTint;
    return own.dot(own) > farTint * farTint && distanceBetween(colour, m_wall) > farTint / 2;
}

bool Palette::isBeyondFloor(const Colour& colour) const
{
    constexpr double margin = 90; // Over all three channels.
    const double lighter = cv::sum(colour - m_floor)[0];
    return (m_hasDarkWalls ? lighter : -lighter) > margin;
}

bool Palette::isBlend(const Colour& colour, float purest) const
{
    constexpr float leastTint = 42;
    // It runs for each pixel, and is several times as slow with OpenCV's vectors.
    const float grey = (colour[0] + colour[1] + colour[2]) * (1.0F / 3);
    float tint = 0;  // Squared.
    float along = 0; // Its dot product with the way to the wall's.
    for (int channel = 0; channel < 3; ++channel) {
        const float own = colour[channel] - grey - m_floorTint[channel];
        tint += own * own;
        along += own * m_towardsWall[channel];
    }
    const float blend = std::clamp(along / (m_squaredWay + 1), -0.1F, purest);
    return tint - blend * (2 * along - blend * m_squaredWay) <= leastTint * leastTint;
}

TwoLevels::TwoLevels(const std::vector<uchar>& values)
{
    if (values.empty())
        return;
    const int parting = partingLevelOf(cv::Mat1b(values));
    std::array<std::vector<uchar>, 2> halves;
    std::array<int, 256> counts{};
    for (const uchar value : values) {
        halves[std::cmp_greater(value, parting) ? 1 : 0].push_back(value);
        ++counts[value];
    }
    m_low = quantileOf(halves[0], 0.5);
    m_high = std::max<int>(m_low, quantileOf(halves[1], 0.5));
    // Thin lines fade when a picture is shrunk, so the emptiest place between the two is sought.
    int fewest = std::numeric_limits<int>::max();
    for (const double share : {0.45, 0.4, 0.5, 0.35, 0.55, 0.3, 0.6, 0.25}) {
        int nearby = 0;
        for (int value = 0; value < 256; ++value)
            nearby += std::abs(shareOf(value) - share) < 0.13 ? counts[value] : 0;
        if (nearby < fewest) {
            fewest = nearby;
            m_parting = share;
        }
    }
}

bool runsIntoWall(const Upright& upright, const Lattice& lattice, Point cell)
{
    const cv::Rect room = middleOf(lattice, cell, 1, upright.colours.size());
    const cv::Rect middle = middleOf(lattice, cell, 0.55, upright.colours.size()) & room;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    cv::connectedComponentsWithStats(upright.ink.strength(room) > upright.ink.threshold, labels, stats,
                                     centres);
    const cv::Rect clearOfSides = grown({{0, 0}, room.size()}, -1);
    return std::ranges::none_of(labels(middle - room.tl()), [&](int label) {
        return label != 0 && (boundsOfLabel(stats, label) & clearOfSides) == boundsOfLabel(stats, label);
    });
}

std::optional<MarkedCell> markIn(const Upright& upright, const cv::Rect& part, const Palette& palette,
                                 const std::function<bool(int)>& isInk)
{
    constexpr double leastShare = 0.06;
    std::vector<Colour> coloured;
    int inked = 0;
    int seen = 0;
    const int step = 1 + std::max(part.width, part.height) / 24;
    for (int y = part.y; y < part.br().y; y += step) {
        for (int x = part.x; x < part.br().x; x += step, ++seen) {
            const Colour colour = upright.colours(y, x);
            const bool isInked = isInk(upright.ink.strength(y, x));
            if (palette.isForeign(colour) || (!isInked && palette.isVivid(colour)))
                coloured.push_back(colour);
            else if (isInked)
                ++inked;
        }
    }
    const double colouredShare = static_cast<double>(coloured.size()) / seen;
    const double share = colouredShare + static_cast<double>(inked) / seen;
    if (share < leastShare)
        return hairlineIn(upright.colours, part, palette);
    const bool isColoured = colouredShare >= leastShare / 2 && 4 * colouredShare >= share;
    return MarkedCell{{}, isColoured ? std::optional(purestOf(std::move(coloured))) : std::nullopt, share};
}

} // namespace gridwright
