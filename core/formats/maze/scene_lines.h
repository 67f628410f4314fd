#pragma once

#include "core/formats/key_value.h"
#include "core/maze/scene.h"

// The lines of a .maze file that hold its scenes.
namespace gridwright {

// False if the key has nothing to do with scenes. Throws for a bad value.
bool readSceneEntry(std::vector<Scene>& scenes, const KeyValue& entry);

std::string linesOf(const Scene& scene);

} // namespace gridwright
