#pragma once

#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/sampling.h"

namespace gridwright {

// Reads the marks, and weighs how well the maze explains the picture. A wrong guess at the ink or the lattice
// still gives some maze, so this is what keeps it from a verdict.
PictureCandidate candidateFrom(SampledMaze sampled, const Upright& upright, const WholePicture& whole,
                               const Progress& onProgress);

} // namespace gridwright
