#pragma once

#include "editor/tools/tool.h"

#include <functional>

namespace gridwright {

// Each is shown while it is dragged out, and drawn when the button comes up.
std::shared_ptr<Tool> lineTool(std::shared_ptr<Ink> ink);
std::shared_ptr<Tool> rectangleTool(std::shared_ptr<Ink> ink);
std::shared_ptr<Tool> blockTool(std::shared_ptr<Ink> ink);

// Calls `use` with the place and the button of a click.
std::shared_ptr<Tool> clickTool(std::shared_ptr<Ink> ink, std::function<void(QPointF, Gesture)> use);

} // namespace gridwright
