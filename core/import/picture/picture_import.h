#pragma once

#include "core/import/inference.h"

#include <QImage>

namespace gridwright {

struct PictureTranscript {
    Transcript transcript;
    // Null unless the sheet in a photograph was bent. The transcript's corners then lie in this copy.
    QImage flattened = {};
};

// Finds the maze or the level in a picture from opaquePictureOf(), without the user's labels. If there is
// none, the transcript has a doubt, and a grid for the user to start from.
PictureTranscript transcribePicture(const QImage& picture, const Hints& hints, const Progress& onProgress);

} // namespace gridwright
