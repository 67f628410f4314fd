#include "core/checker/strategies/variant.h"

namespace gridwright::checker::ENGINE {

Variant variantFor(std::uint64_t seed)
{
    if (seed == 0)
        return {};
    Random random(seed);
    const auto oneOf = [&]<typename T>(std::initializer_list<T> choices) {
        return choices.begin()[random.below(choices.size())];
    };
    using enum Weighting;
    return {.exploration = {.weighting = oneOf({WholePath, LastMove, LastMove, None, None}),
                            .seeksNovelty = oneOf({false, true, true, true}),
                            .relevantSteps = oneOf({0, 3, 4, 6})},
            .weights = MobilityWeights{.reach = oneOf({0, 1, 3, 3}),
                                       .twoAxes = oneOf({0, 2, 4}),
                                       .immobile = oneOf({2, 6, 12}),
                                       .deadEnds = oneOf({0, 5, 5, 10}),
                                       .regions = oneOf({0, 12}),
                                       .links = oneOf({0, 6, 12}),
                                       .unmoved = oneOf({0, 3, 8}),
                                       .distance = oneOf({0, 0, 1, 2})},
            .priority = oneOf({Priority::Room, Priority::Room, Priority::Nearness}),
            .seed = seed};
}

} // namespace gridwright::checker::ENGINE
