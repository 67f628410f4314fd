#pragma once

#include "core/maze/scene.h"

#include <functional>

class QWidget;

namespace gridwright {

// Asks for a scene's name and caption, and calls back unless the user cancels.
void askAboutScene(QWidget* parent, const Scene& scene, const std::function<void(const Scene&)>& onAccepted);

} // namespace gridwright
