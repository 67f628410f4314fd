#pragma once

#include "core/base/message.h"
#include "editor/render/theme.h"

#include <QImage>

#include <functional>

namespace gridwright {

class AlgorithmCommands;
class Workspace;

// Something that one click on the welcome page sets running.
struct Example {
    const char* id;
    Message title;
    Message subtitle;
    std::function<QImage(QSize pixels, const Theme&)> picture;
    std::function<void(Workspace&)> open;
};

std::vector<Example> examples(AlgorithmCommands& algorithms);

// In Play.
void openStarterLevels(Workspace& workspace);

} // namespace gridwright
