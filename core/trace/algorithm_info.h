#pragma once

#include "core/base/message.h"
#include "core/trace/planes.h"

#include <string_view>

namespace gridwright {

struct PseudocodeLine {
    int depth = 0;
    Message text;
};

struct MarkMeaning {
    Mark mark;
    Message text;
};

// What menus, panels and the command line say about an algorithm that can be watched.
struct AlgorithmInfo {
    std::string_view id; // Scripts and saved files depend on it.
    Message name;
    Message summary;
    std::vector<PseudocodeLine> pseudocode = {};
    std::vector<MarkMeaning> legend = {};
};

} // namespace gridwright
