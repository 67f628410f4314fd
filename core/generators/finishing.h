#pragma once

#include "core/generators/carver.h"
#include "core/trace/algorithm_info.h"

// The finishing touches, which any maze can have after it is carved.
namespace gridwright {

std::span<const Parameter> finishingParameters();

// A line for each touch that these values ask for.
std::vector<PseudocodeLine> finishingPseudocode(const ParameterValues& values);

// Its pseudocode starts at `firstLine`. The endpoints are never pruned away.
void finish(Carver& carver, const Endpoints& endpoints, std::size_t firstLine);

// That touch moves no wall, so it is left to the caller.
bool wantsEndpointsApart(const ParameterValues& values);

} // namespace gridwright
