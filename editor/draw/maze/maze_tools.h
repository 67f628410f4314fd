#pragma once

#include "editor/draw/maze/maze_pen.h"
#include "editor/draw/tool.h"

namespace gridwright {

// Walls, which are drawn along the edges of square cells or of any others.
ToolEntry thinWallTool(MazePen& pen);
std::shared_ptr<PaintTool> sideWallTool(MazePen& pen);

// Passages.
ToolEntry carveTool(MazePen& pen);
ToolEntry stairsTool(MazePen& pen);
ToolEntry tunnelTool(MazePen& pen);

// Brushes.
ToolEntry tileTool(MazePen& pen, Tile tile);
ToolEntry terrainTool(MazePen& pen, const std::function<TerrainCost()>& cost);

enum class Endpoint : std::uint8_t { Start, Goal };
ToolEntry endpointTool(MazePen& pen, Endpoint endpoint);

} // namespace gridwright
