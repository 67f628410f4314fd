#pragma once

#include "core/base/parameter.h"
#include "core/generators/carver.h"

namespace gridwright {

Parameter braidParameter();

// Opens a second way out of each dead end, with the chance that the parameter gives.
void braid(const Carver& carver, const ParameterValues& parameters, std::size_t pseudocodeLine);

} // namespace gridwright
