#pragma once

#include "editor/document/maze_document.h"
#include "editor/tools/tool.h"

namespace gridwright {

// Each is defined in a file of its own.
ToolEntry thinWallTool(MazeDocument& document);
ToolEntry carveTool(MazeDocument& document);
ToolEntry tileTool(MazeDocument& document, Tile tile);

enum class Endpoint : std::uint8_t { Start, Goal };
ToolEntry endpointTool(MazeDocument& document, Endpoint endpoint);

} // namespace gridwright
