#pragma once

#include "core/base/parameter.h"
#include "core/trace/worklist.h"

#include <string_view>

namespace gridwright {

struct PseudocodeLine {
    int depth = 0;
    Message text;
    Message sentence = {};       // What a step that ends here did. %1 is the cell that it is about.
    bool isBacktracking = false; // Such a step achieves nothing new, and can be skipped.
};

struct MarkMeaning {
    Mark mark;
    Message text;
};

// What menus, panels and the command line say about an algorithm that can be watched.
struct AlgorithmInfo {
    std::string id; // Scripts and saved files depend on it.
    Message name;
    Message summary;
    std::vector<PseudocodeLine> pseudocode = {};
    std::vector<MarkMeaning> legend = {};
    WorklistKind worklist = WorklistKind::None;
    std::vector<Parameter> parameters = {};
    // An outside program need not do the same twice, so its run is never repeated to get steps back.
    bool isProgram = false;
    bool isMouse = false; // A program that sees only the walls next to it.
};

} // namespace gridwright
