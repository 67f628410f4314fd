#pragma once

#include "core/base/message.h"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace gridwright {

// A number that tunes an algorithm. Forms, the command line and files all take its range from here.
struct Parameter {
    std::string_view id;
    Message name;
    Message help;
    double minimum = 0;
    double maximum = 1;
    double usual = 0;
};

using ParameterValues = std::map<std::string, double, std::less<>>;

// `given`, with the usual value for whatever it leaves out. Throws for an unknown name or a value
// out of range.
ParameterValues completed(ParameterValues given, std::span<const Parameter> parameters);

} // namespace gridwright
