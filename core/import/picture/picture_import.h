#pragma once

#include "core/import/inference.h"

class QImage;

namespace gridwright {

// Finds the maze or the level in a picture from opaquePictureOf(), without the user's labels. If there is
// none, the transcript has a doubt, and a grid for the user to start from.
Transcript transcribePicture(const QImage& picture, const Hints& hints, const Progress& onProgress);

} // namespace gridwright
