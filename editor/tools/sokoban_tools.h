#pragma once

#include "editor/document/sokoban_document.h"
#include "editor/tools/tool.h"

namespace gridwright {

// Wall, floor, goal, box and player.
std::vector<ToolEntry> sokobanTools(SokobanDocument& document);

} // namespace gridwright
