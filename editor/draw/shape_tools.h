#pragma once

#include "editor/draw/tool.h"

#include <functional>

namespace gridwright {

// Each is shown while it is dragged out, and drawn when the button comes up.
std::shared_ptr<Tool> lineTool(std::shared_ptr<PaintTool> paintTool);
std::shared_ptr<Tool> rectangleTool(std::shared_ptr<PaintTool> paintTool);
std::shared_ptr<Tool> blockTool(std::shared_ptr<PaintTool> paintTool);

// Calls `use` with the place and the button of a click.
std::shared_ptr<Tool> clickTool(std::shared_ptr<PaintTool> paintTool,
                                std::function<void(QPointF, Gesture)> use);

} // namespace gridwright
