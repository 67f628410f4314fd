#pragma once

#include "editor/document/maze_document.h"
#include "editor/tools/tool.h"

namespace gridwright {

// Walls, which are drawn along the edges of square cells or of any others.
ToolEntry thinWallTool(MazeDocument& document);
std::shared_ptr<Tool> sideWallTool(MazeDocument& document);

// Passages.
ToolEntry carveTool(MazeDocument& document);
ToolEntry stairsTool(MazeDocument& document);
ToolEntry tunnelTool(MazeDocument& document);

// Brushes.
ToolEntry tileTool(MazeDocument& document, Tile tile);
ToolEntry terrainTool(MazeDocument& document, std::function<TerrainCost()> cost);

enum class Endpoint : std::uint8_t { Start, Goal };
ToolEntry endpointTool(MazeDocument& document, Endpoint endpoint);

} // namespace gridwright
