#pragma once

#include "core/base/message.h"
#include "editor/render/theme.h"

#include <QImage>

#include <functional>

namespace gridwright {

class Workspace;

// Something that one click on the welcome page sets running.
struct Example {
    const char* id;
    Message title;
    Message subtitle;
    std::function<QImage(QSize pixels, const Theme&)> picture;
    std::function<void(Workspace&)> open = {}; // Empty for one of the Python examples.
    const char* pythonFile = nullptr;
};

std::vector<Example> examples();

// In Play.
void openStarterLevels(Workspace& workspace);

} // namespace gridwright
