#pragma once

#include "core/sokoban/board.h"
#include "editor/canvas/overlay.h"

namespace gridwright {

// What a panel wants shown on a Sokoban board.
struct Annotation {
    std::vector<Point> blamed = {};
    Markers markers = {};
    std::optional<Board> preview = {}; // In place of the real one.
    bool hasRulers = false;

    friend bool operator==(const Annotation&, const Annotation&) = default;
};

} // namespace gridwright
