#pragma once

#include "core/checker/evaluators/evaluators.h"
#include "core/checker/search/feature_search.h"

namespace gridwright::checker::ENGINE {

// The settings of one attempt by a restarting strategy.
struct Variant {
    Exploration exploration = {.weighting = Weighting::None, .seeksNovelty = true, .relevantSteps = 4};
    std::optional<MobilityWeights> weights = MobilityWeights();
    Priority priority = Priority::Room;
    std::uint64_t seed = 0;
};

// Seed 0 gives the best general settings. Other seeds draw them at random, since most hard levels are easy
// for some settings and no settings suit them all.
Variant variantFor(std::uint64_t seed);

} // namespace gridwright::checker::ENGINE
