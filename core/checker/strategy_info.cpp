#include "core/checker/strategy_info.h"

#include <array>

namespace gridwright {

std::span<const StrategyInfo> strategies()
{
    using enum StrategyKind;
    static const std::array<StrategyInfo, 9> all{{
        {"complete", Complete, 2, phrase("Checker", "Complete search"),
         phrase("Checker", "Tries single pushes from the start and pulls from the goals. It alone proves.")},
        {"packing", Packing, 2, phrase("Checker", "Packing"),
         phrase("Checker", "Plans an order for the goals, then fills them in that order.")},
        {"repacking", Repacking, 3, phrase("Checker", "Packing afresh"),
         phrase("Checker", "Packs again and again, each time with another plan and other priorities.")},
        {"loosening", Loosening, 4, phrase("Checker", "Loosening the end"),
         phrase("Checker", "Pulls the solved boxes apart, then pushes towards that.")},
        {"untangling", Untangling, 3, phrase("Checker", "Untangling the start"),
         phrase("Checker", "Pushes the starting boxes apart, then pulls towards that.")},
        {"converging", Converging, 3, phrase("Checker", "Converging"),
         phrase("Checker", "Loosens both ends, then moves each towards the other by turns.")},
        {"gathering", Gathering, 1, phrase("Checker", "Gathering"),
         phrase("Checker", "Works from both ends, and cares most for boxes in place.")},
        {"clearing", Clearing, 2, phrase("Checker", "Clearing the way"),
         phrase("Checker", "Works from both ends, and cares most for room to walk.")},
        {"emptying", Emptying, 2, phrase("Checker", "Emptying the goals"),
         phrase("Checker", "Pulls every box off the goals, then pushes towards that.")},
    }};
    return all;
}

} // namespace gridwright
