#pragma once

#include "core/base/text.h"

#include <span>

namespace gridwright {

// "[1,0,2.5]". There may be a million of these, which is too many for Qt's JSON classes.
inline std::string jsonArrayOf(std::span<const double> numbers)
{
    std::string text = "[";
    for (const double number : numbers)
        text.append(text.size() > 1 ? "," : "").append(numberText(number + 0.0)); // The sum turns -0 into 0.
    return text + ']';
}

} // namespace gridwright
