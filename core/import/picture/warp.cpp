#include "core/import/picture/warp.h"

#include <boost/math/special_functions/legendre.hpp>

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

using StrokeEdge = std::vector<cv::Point>;

// Where a stroke begins in each row, or with `isEnd`, where it ends.
cv::Mat1b sidesOfStrokes(const cv::Mat1b& figure, bool isEnd)
{
    const cv::Mat1b left = figure.colRange(0, figure.cols - 1);
    const cv::Mat1b right = figure.colRange(1, figure.cols);
    return cv::Mat1b(isEnd ? left > right : left < right);
}

// Without their ends, which turn round the corners.
std::vector<StrokeEdge> edgesDown(const cv::Mat1b& figure)
{
    constexpr std::ptrdiff_t end = 2;
    std::vector<StrokeEdge> edges;
    for (const bool isEnd : {false, true}) {
        const cv::Mat1b isEdge = sidesOfStrokes(figure, isEnd);
        cv::Mat1i labels;
        const std::size_t first = edges.size();
        edges.resize(first + cv::connectedComponents(isEdge, labels));
        std::vector<cv::Point> places;
        cv::findNonZero(isEdge, places);
        for (const cv::Point place : places)
            edges[first + labels(place)].push_back(place);
    }
    std::erase_if(edges, [](const StrokeEdge& edge) {
        return std::ssize(edge) < 3 * end ||
               2 * std::ptrdiff_t{std::abs(edge.back().x - edge.front().x)} > std::ssize(edge);
    });
    for (StrokeEdge& edge : edges)
        edge = StrokeEdge(edge.begin() + end, edge.end() - end);
    return edges;
}

// The places where many rows have the start of a stroke.
std::vector<double> linesDown(const cv::Mat1b& figure)
{
    cv::Mat1f counts;
    cv::reduce(sidesOfStrokes(figure, false), counts, 0, cv::REDUCE_SUM, CV_32F);
    cv::GaussianBlur(counts, counts, {7, 1}, 1);
    const float least = std::ranges::max(counts) / 8;
    std::vector<double> lines;
    for (int x = 1; x + 1 < counts.cols; ++x) {
        const auto [before, own, after] = std::tie(counts(x - 1), counts(x), counts(x + 1));
        if (own > least && own > before && own >= after) // The top of the parabola through the three.
            lines.push_back(x + 1.0 + (after - before) / (4 * own - 2 * (before + after)));
    }
    return lines;
}

} // namespace

Bend::Bend(const cv::Mat1b& figure, const cv::Rect& bounds) : m_bounds(bounds)
{
    // Least squares: with its stray taken off, each edge has the same x from end to end.
    constexpr double stiffness = 1; // It settles what no edge says anything about.
    using Products = cv::Matx<double, termCount, termCount>;
    Products products = Products::eye() * stiffness;
    Terms sums;
    for (const StrokeEdge& edge : edgesDown(figure)) {
        const auto count = static_cast<double>(edge.size());
        std::vector<Terms> all;
        Terms meanTerms;
        double meanX = 0;
        for (const cv::Point place : edge) {
            meanTerms += all.emplace_back(termsAt(place)) / count;
            meanX += place.x / count;
        }
        for (std::size_t at = 0; at < edge.size(); ++at) {
            const Terms terms = all[at] - meanTerms;
            products += terms * terms.t();
            sums += terms * (edge[at].x - meanX);
        }
    }
    m_weights = products.solve(sums, cv::DECOMP_CHOLESKY);
}

// Legendre's polynomials have a mean of 0, so the fit cannot gain by pushing whole lines together. They run
// wild beyond the figure, and are not followed there.
Bend::Terms Bend::termsAt(cv::Point2d place) const
{
    const auto legendreAt = [](double share) {
        const double at = std::clamp(2 * share - 1, -1.0, 1.0);
        std::array<double, degree + 1> values{1, at};
        for (unsigned order = 1; order < degree; ++order)
            values[order + 1] = boost::math::legendre_next(order, at, values[order], values[order - 1]);
        return values;
    };
    const auto across = legendreAt((place.x - m_bounds.x) / m_bounds.width);
    const auto down = legendreAt((place.y - m_bounds.y) / m_bounds.height);
    Terms terms;
    int at = 0;
    for (int ofY = 1; ofY <= degree; ++ofY) {
        for (int ofX = 0; ofX + ofY <= degree; ++ofX)
            terms[at++] = across[ofX] * down[ofY];
    }
    return terms;
}

Spacing::Spacing(const cv::Mat1b& figure)
{
    constexpr std::ptrdiff_t nearby = 3; // Lines to either side, which give the pitch there.
    const std::vector<double> lines = linesDown(figure);
    if (std::ssize(lines) < 2 * nearby)
        return;
    std::vector<double> gaps;
    std::ranges::transform(lines | std::views::drop(1), lines, std::back_inserter(gaps), std::minus());
    const double usual = quantileOf(gaps, 0.5);
    std::vector<double> steps{0};
    std::vector<double> kept{lines.front()};
    for (std::ptrdiff_t at = 0; at < std::ssize(gaps); ++at) {
        const std::vector<double> around(gaps.begin() + std::max(at - nearby, std::ptrdiff_t{0}),
                                         gaps.begin() + std::min(at + nearby + 1, std::ssize(gaps)));
        const double pitch = std::clamp(quantileOf(around, 0.5), usual / 1.3, usual * 1.3);
        const double pitches = (lines[at + 1] - kept.back()) / pitch;
        if (pitches > 0.5 && std::abs(pitches - std::round(pitches)) < 0.3) {
            steps.push_back(steps.back() + std::round(pitches));
            kept.push_back(lines[at + 1]);
        }
    }
    if (5 * kept.size() < 4 * lines.size())
        return;
    for (const double step : steps)
        m_even.push_back(std::lerp(kept.front(), kept.back(), step / steps.back()));
    m_uneven = std::move(kept);
}

double Spacing::unevenOf(double even) const
{
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(m_even, even) - m_even.begin());
    if (next == 0 || next == m_even.size())
        return even;
    return std::lerp(m_uneven[next - 1], m_uneven[next],
                     (even - m_even[next - 1]) / (m_even[next] - m_even[next - 1]));
}

Warp::Warp(const Upright& upright)
    : m_bends{Bend(upright.figure, upright.bounds),
              Bend(transposed(upright.figure),
                   {upright.bounds.y, upright.bounds.x, upright.bounds.height, upright.bounds.width})}
{
    const cv::Mat1b straight(flattened(upright.figure) > 127);
    m_spacings = {Spacing(straight), Spacing(transposed(straight))};
}

cv::Point2d Warp::bent(cv::Point2d flat) const
{
    const cv::Point2d straight(m_spacings[0].unevenOf(flat.x), m_spacings[1].unevenOf(flat.y));
    cv::Point2d place = straight;
    for (int round = 0; round < 4; ++round) // A stray changes little over its own length.
        place = straight + cv::Point2d(m_bends[0].strayAt(place), m_bends[1].strayAt({place.y, place.x}));
    return place;
}

cv::Mat Warp::flattened(const cv::Mat& picture) const
{
    constexpr int step = 8; // Between such places, the shift is interpolated.
    cv::Mat2f shifts(picture.rows / step + 1, picture.cols / step + 1);
    for (const Point at : pointsOf({shifts.cols, shifts.rows})) {
        const cv::Point2d flat((at.x + 0.5) * step, (at.y + 0.5) * step);
        shifts(at.y, at.x) = cv::Point2f(bent(flat) - flat);
    }
    cv::Mat2f sources;
    cv::resize(shifts, sources, {}, step, step);
    for (int y = 0; y < sources.rows; ++y) {
        for (int x = 0; x < sources.cols; ++x)
            sources(y, x) += cv::Vec2f(static_cast<float>(x), static_cast<float>(y));
    }
    cv::Mat flat;
    cv::remap(picture, flat, sources({{0, 0}, picture.size()}), {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return flat;
}

} // namespace gridwright
