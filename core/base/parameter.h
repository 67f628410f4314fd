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
    struct Choice {
        std::string_view id;
        Message name;
    };

    std::string_view id;
    Message name;
    Message help;
    double minimum = 0;
    double maximum = 1;
    double usual = 0;
    bool isWhole = false;
    std::vector<Choice> choices = {}; // Names for the values from 0. Files hold the value, so only append.

    static Parameter share(std::string_view id, Message name, Message help, double usual);
    static Parameter whole(std::string_view id, Message name, Message help, int minimum, int maximum,
                           int usual);
    static Parameter choice(std::string_view id, Message name, Message help, std::vector<Choice> choices);

    // Takes a number, or the id of a choice. Throws for anything else.
    double valueOf(std::string_view text) const;
};

using ParameterValues = std::map<std::string, double, std::less<>>;

// `given`, with the usual value for whatever it leaves out. Throws for an unknown name or a value
// out of range.
ParameterValues completed(ParameterValues given, std::span<const Parameter> parameters);

} // namespace gridwright
