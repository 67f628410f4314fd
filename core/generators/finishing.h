#pragma once

#include "core/generators/carver.h"
#include "core/trace/algorithm_info.h"

// The parameters of the finishing passes, such as braiding and pruning, which can follow any maze generator.
namespace gridwright {

std::span<const Parameter> finishingParameters();

// One line of pseudocode for each pass that these values enable.
std::vector<PseudocodeLine> finishingPseudocode(const ParameterValues& values);

// Runs the enabled passes, whose pseudocode starts at `firstLine`. Pruning never removes an endpoint.
void finish(Carver& carver, const Endpoints& endpoints, std::size_t firstLine);

// Whether to move the start and goal far apart. That changes no wall, so the caller does it.
bool wantsEndpointsApart(const ParameterValues& values);

} // namespace gridwright
