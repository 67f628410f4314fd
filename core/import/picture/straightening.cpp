#include "core/import/picture/straightening.h"

#include <complex>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// Of a figure's outline.
struct EdgePoint {
    cv::Vec3d place;
    cv::Vec2d normal;
};

std::vector<EdgePoint> edgePointsOf(const cv::Mat1b& figure, const cv::Rect& bounds)
{
    constexpr std::size_t mostPoints = 5000;
    cv::Mat1s across;
    cv::Mat1s down;
    cv::spatialGradient(figure(bounds), across, down);
    const cv::Mat1b isEdge((across | down) != 0);
    std::vector<cv::Point> places;
    places.reserve(cv::countNonZero(isEdge));
    for (int y = 0; y < isEdge.rows; ++y) { // Several times as fast as cv::findNonZero.
        const uchar* const end = isEdge[y] + isEdge.cols;
        for (const uchar* at = isEdge[y]; (at = std::find(at, end, uchar{255})) != end; ++at)
            places.emplace_back(static_cast<int>(at - isEdge[y]), y);
    }
    cv::RNG random;
    std::vector<EdgePoint> points(places.empty() ? 0 : mostPoints);
    for (EdgePoint& point : points) {
        const cv::Point at = places[random.uniform(0, static_cast<int>(places.size()))];
        // Anywhere in its pixel, or the pixels' own rows would always seem the straightest.
        const double x = bounds.x + at.x + random.uniform(0.0, 1.0);
        point = {{x, bounds.y + at.y + random.uniform(0.0, 1.0), 1}, cv::Vec2d(across(at), down(at))};
    }
    return points;
}

cv::Size2d sidesOf(const Corners& corners)
{
    const auto length = [&](int from, int to) { return (corners[to] - corners[from]).length(); };
    return {std::max(1.0, (length(0, 1) + length(3, 2)) / 2),
            std::max(1.0, (length(0, 3) + length(1, 2)) / 2)};
}

// How well the edges line up in rows and columns when these corners are made a rectangle's.
double alignmentOf(const std::vector<EdgePoint>& points, const Corners& corners)
{
    constexpr double binWidth = 1.5;
    const cv::Size2d sides = sidesOf(corners);
    const cv::Matx33d transform = transformBetween(corners, cornersOf({{0, 0}, sides}));
    const Vector2 along = corners[1] - corners[0] + corners[2] - corners[3];
    const auto bins = static_cast<std::size_t>(3 * std::max(sides.width, sides.height) / binWidth) + 2;
    std::vector<float> counts(4 * bins);
    for (const auto& [place, normal] : points) {
        const cv::Vec3d mappedPlace = transform * place;
        const double across = normal[0] * along.x + normal[1] * along.y;
        const double down = normal[1] * along.x - normal[0] * along.y;
        const int axis = std::abs(across) > std::abs(down) ? 0 : 1;
        const double bin = mappedPlace[axis] / mappedPlace[2] / binWidth + static_cast<double>(bins) / 3;
        if (std::isnan(bin) || bin < 0 || bin + 1 >= static_cast<double>(bins))
            continue;
        const std::size_t first =
            (2 * axis + ((axis == 0 ? across : down) > 0 ? 1 : 0)) * bins + static_cast<std::size_t>(bin);
        const auto share = static_cast<float>(bin - std::floor(bin));
        counts[first] += 1 - share;
        counts[first + 1] += share;
    }
    return std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0);
}

// Climbs by shears and by keystones, neither of which changes the size.
Corners bestAlignedNear(Corners corners, const std::vector<EdgePoint>& points)
{
    constexpr std::array<Corners, 4> moves{{{{{1, 0}, {1, 0}, {-1, 0}, {-1, 0}}},
                                            {{{0, 1}, {0, -1}, {0, -1}, {0, 1}}},
                                            {{{1, 0}, {-1, 0}, {1, 0}, {-1, 0}}},
                                            {{{0, 1}, {0, -1}, {0, 1}, {0, -1}}}}};
    constexpr int mostRounds = 6;
    double best = alignmentOf(points, corners);
    for (const double step : {4.0, 2.0, 1.0, 0.4}) {
        double before = 0;
        for (int round = 0; round < mostRounds && std::exchange(before, best) < best; ++round) {
            for (int move = 0; move < 8; ++move) {
                Corners moved;
                std::ranges::transform(corners, moves[move / 2], moved.begin(),
                                       [&](Vector2 corner, Vector2 way) {
                                           return corner + way * (move % 2 == 0 ? step : -step);
                                       });
                if (const double alignment = alignmentOf(points, moved); alignment > best) {
                    best = alignment;
                    corners = moved;
                }
            }
        }
    }
    return corners;
}

// Where the four longest sides of the figure's convex hull meet.
std::optional<Corners> quadrilateralRound(const cv::Mat1b& figure)
{
    std::vector<cv::Point> points; // Only the ends of each row can be on the hull.
    for (int y = 0; y < figure.rows; ++y) {
        if (const cv::Rect row = cv::boundingRect(figure.row(y)); !row.empty())
            points.insert(points.end(), {{row.x, y}, {row.br().x - 1, y}});
    }
    std::vector<cv::Point> hull;
    cv::convexHull(points, hull);
    cv::approxPolyDP(std::vector(hull), hull, 0.006 * cv::arcLength(hull, true), true);
    if (hull.size() < 4)
        return std::nullopt;
    const auto endOf = [&](std::size_t side) { return hull[(side + 1) % hull.size()]; };
    const auto lengthOf = [&](std::size_t side) { return cv::norm(endOf(side) - hull[side]); };
    std::array<std::size_t, 4> sides{};
    std::ranges::partial_sort_copy(std::views::iota(std::size_t{0}, hull.size()), sides, std::greater(),
                                   lengthOf, lengthOf);
    std::ranges::sort(sides);
    const auto lineOf = [&](std::size_t side) {
        return cv::Vec3d(hull[side].x, hull[side].y, 1).cross(cv::Vec3d(endOf(side).x, endOf(side).y, 1));
    };
    Corners corners;
    const cv::Rect2d nearby(-figure.cols / 2.0, -figure.rows / 2.0, 2.0 * figure.cols, 2.0 * figure.rows);
    for (std::size_t at = 0; at < 4; ++at) {
        const cv::Vec3d meeting = lineOf(sides[at]).cross(lineOf(sides[(at + 1) % 4]));
        if (meeting[2] == 0 || !nearby.contains({meeting[0] / meeting[2], meeting[1] / meeting[2]}))
            return std::nullopt;
        corners[at] = {meeting[0] / meeting[2] + 0.5, meeting[1] / meeting[2] + 0.5};
    }
    std::ranges::rotate(
        corners, std::ranges::min_element(corners, {}, [](Vector2 corner) { return corner.x + corner.y; }));
    return corners;
}

cv::Mat warped(const cv::Mat& picture, const cv::Matx33d& toPicture, cv::Size size,
               cv::BorderTypes border = cv::BORDER_REPLICATE)
{
    const cv::Matx33d half(1, 0, 0.5, 0, 1, 0.5, 0, 0,
                           1); // OpenCV counts from the middle of the first pixel.
    cv::Mat result;
    cv::warpPerspective(picture, result, half.inv() * toPicture * half, size,
                        int{cv::INTER_LINEAR} | cv::WARP_INVERSE_MAP, border);
    return result;
}

Upright resampled(const cv::Mat3b& colours, const Ink& ink, const cv::Mat1b& figure, const Corners& corners,
                  double marginShare)
{
    const cv::Size sides = sidesOf(corners);
    const int margin = 2 + cvRound(marginShare * std::max(sides.width, sides.height));
    const cv::Rect bounds({margin, margin}, sides);
    const cv::Matx33d toPicture = transformBetween(cornersOf(bounds), corners);
    const cv::Size size = sides + cv::Size(2 * margin, 2 * margin);
    return {.colours = warped(colours, toPicture, size),
            .ink = {warped(ink.strength, toPicture, size), ink.threshold},
            .figure = cv::Mat1b(warped(figure, toPicture, size, cv::BORDER_CONSTANT) > 110),
            .bounds = bounds,
            .toPicture = toPicture,
            .isResampled = true,
            .shareOfPicture = std::min(1.0, size.area() / static_cast<double>(colours.total()))};
}

} // namespace

Tilt tiltOf(const cv::Mat& picture)
{
    cv::Mat smooth;
    cv::GaussianBlur(picture, smooth, {5, 5}, 1.2);
    cv::Mat across;
    cv::Mat down;
    cv::Scharr(smooth, across, CV_16S, 1, 0);
    cv::Scharr(smooth, down, CV_16S, 0, 1);
    // Four times the angle is the same for all four sides of a square.
    std::complex<double> sum;
    double weight = 1;
    constexpr double faintest = 100;
    for (int y = 0; y < picture.rows; y += 1 + picture.rows / 500) {
        for (int x = 0; x < picture.cols * picture.channels(); ++x) {
            const double dx = across.ptr<short>(y)[x];
            const double dy = down.ptr<short>(y)[x];
            if (const double energy = dx * dx + dy * dy; energy > faintest * faintest) {
                const double cosine = dx * dx - dy * dy;
                const double sine = 2 * dx * dy;
                sum += std::complex(cosine * cosine - sine * sine, 2 * cosine * sine) / energy;
                weight += energy;
            }
        }
    }
    return {std::arg(sum) / 4, std::abs(sum) / weight};
}

Upright straightened(const cv::Mat3b& colours, const Ink& ink, const cv::Mat1b& figure)
{
    const cv::Rect bounds = cv::boundingRect(figure);
    const Tilt tilt = tiltOf(figure(bounds));
    if (constexpr double leastAgreement = 0.15; tilt.agreement < leastAgreement) // It has no lines to level.
        return {colours, ink, figure, bounds, cv::Matx33d::eye()};
    const std::vector<EdgePoint> points = edgePointsOf(figure, bounds);
    const auto alignment = [&](const Corners& corners) { return alignmentOf(points, corners); };
    std::vector<Corners> starts{cornersOf(bounds), turnedBy(cornersOf(bounds), tilt.angle)};
    if (const auto quadrilateral = quadrilateralRound(figure))
        starts.push_back(*quadrilateral);
    const Corners best = bestAlignedNear(std::ranges::max(starts, {}, alignment), points);
    constexpr double leastGain = 1.08; // Resampling blurs, so it must be worth it.
    if (alignment(best) <= leastGain * alignment(starts.front()))
        return {colours, ink, figure, bounds, cv::Matx33d::eye()};
    Upright upright = resampled(colours, ink, figure, best, 0.05);
    upright.bounds = cv::boundingRect(upright.figure);
    return upright;
}

Upright straightened(const cv::Mat3b& colours, const Ink& ink, const Corners& corners)
{
    return resampled(colours, ink, ink.mask(), corners, 0.05);
}

cv::Mat3b viewedAs(const Upright& upright, const cv::Mat3b& picture)
{
    return upright.isResampled ? cv::Mat3b(warped(picture, upright.toPicture, upright.colours.size()))
                               : picture;
}

WholeView::WholeView(const WholePicture& whole, const Upright& upright)
    : m_colours(whole.colours),
      m_toColours(cv::Matx33d(1, 0, whole.origin.x, 0, 1, whole.origin.y, 0, 0, 1) * upright.toPicture)
{
}

Colour WholeView::colourAt(cv::Point2d place) const
{
    const cv::Vec3d at = m_toColours * cv::Vec3d(place.x, place.y, 1);
    return colourOrNothingAt({at[0] / at[2], at[1] / at[2]}, m_colours);
}

} // namespace gridwright
