#include "core/graph/diagonals.h"

#include <array>

namespace gridwright {

std::span<const DiagonalRule> diagonalRules()
{
    static const std::array<DiagonalRule, 4> all{{
        {"never", Diagonals::Never, phrase("Diagonals", "Never")},
        {"open", Diagonals::Open, phrase("Diagonals", "Both sides open")},
        {"cut", Diagonals::Cut, phrase("Diagonals", "One side open")},
        {"always", Diagonals::Always, phrase("Diagonals", "Always")},
    }};
    return all;
}

} // namespace gridwright
