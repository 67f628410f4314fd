#pragma once

#include "core/base/message.h"

#include <span>
#include <string_view>

namespace gridwright {

// When a diagonal move is allowed on a square grid, depending on which of the two routes around its corner
// are open.
enum class Diagonals : std::uint8_t { Never, Open, Cut, Always };

struct DiagonalRule {
    std::string_view id;
    Diagonals diagonals;
    Message name;
};

std::span<const DiagonalRule> diagonalRules();

} // namespace gridwright
