#pragma once

#include <cmath>

namespace gridwright {

// The values g, h and f = g + h, rounded for display so that they still add up. Equal sums must look equal,
// so h absorbs the rounding error.
struct ShownSum {
    ShownSum(double cost, double estimate, int decimals)
    {
        const double factor = std::pow(10, decimals);
        const double wholeCost = std::round(cost * factor);
        const double wholeSum = std::round((cost + estimate) * factor);
        g = wholeCost / factor;
        h = (wholeSum - wholeCost) / factor;
        f = wholeSum / factor;
    }

    double g;
    double h;
    double f;
};

} // namespace gridwright
