#pragma once

#include "core/import/endpoints.h"
#include "core/import/picture/sampling.h"

namespace gridwright {

// A cell of the one of two gaps that arrows show to be the way in. Empty if they do not tell.
std::optional<Point> entranceByArrows(std::span<const WallGap> gaps, const SampledMaze& maze,
                                      const cv::Mat3b& colours);

} // namespace gridwright
