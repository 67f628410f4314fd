#pragma once

#include "core/import/picture/straightening.h"

namespace gridwright {

// How far the lines that run down a figure stray to the side, as a polynomial in the place.
class Bend {
public:
    Bend(const cv::Mat1b& figure, const cv::Rect& bounds);

    double strayAt(cv::Point2d place) const { return termsAt(place).dot(m_weights); }

private:
    static constexpr int degree = 7;
    static constexpr int termCount = degree * (degree + 1) / 2;
    using Terms = cv::Vec<double, termCount>;

    Terms termsAt(cv::Point2d place) const;

    cv::Rect2d m_bounds;
    Terms m_weights;
};

// Where the straight lines that run down a figure lie, and where they would if they were evenly spaced.
class Spacing {
public:
    Spacing() = default;
    explicit Spacing(const cv::Mat1b& figure);

    double unevenOf(double even) const;

private:
    std::vector<double> m_even; // Both are empty if the lines keep to no pitch.
    std::vector<double> m_uneven;
};

// What a bent sheet and a lens do to a square grid, once its perspective has been undone.
class Warp {
public:
    explicit Warp(const Upright& upright);

    cv::Mat flattened(const cv::Mat& picture) const;

private:
    cv::Point2d bent(cv::Point2d flat) const;

    std::array<Bend, 2> m_bends; // Of the columns, and of the rows.
    std::array<Spacing, 2> m_spacings;
};

} // namespace gridwright
