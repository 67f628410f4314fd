#pragma once

#include <cmath>

namespace gridwright {

// g + h = f, rounded so that it still adds up. Equal sums must look equal, so h takes up the difference.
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
