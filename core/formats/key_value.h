#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace gridwright {

// A "Key: value" line. Keys are matched without regard to case.
struct KeyValue {
    std::string key; // In lower case, and empty where the line has no colon.
    std::string_view value;
};

inline KeyValue keyValueOf(std::string_view line)
{
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return {};
    return {lowerCased(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1))};
}

// A line break inside the value would start a line of its own, so it becomes a space.
inline std::string keyValueLine(std::string_view key, std::string value)
{
    std::ranges::replace_if(value, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    return std::string(trimmedRight(std::string(key) + ": " + value)) + '\n';
}

} // namespace gridwright
