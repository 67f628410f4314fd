#pragma once

#include "core/base/symmetry.h"
#include "editor/document/sokoban_document.h"
#include "editor/document/square_locks.h"
#include "editor/draw/tool.h"

namespace gridwright {

// How Sokoban pieces are painted. It is asked at the start of each stroke.
struct PaintOptions {
    Symmetry symmetry;
    bool buildsOuterWalls = false;
};

// Wall, floor, goal, box, player and lock.
std::vector<ToolEntry> sokobanTools(SokobanDocument& document, SquareLocks& locks,
                                    const std::function<PaintOptions()>& paintOptions);

} // namespace gridwright
