#pragma once

#include "core/base/message.h"

#include <span>
#include <string_view>

namespace gridwright {

// When a square grid allows a diagonal move, by the two ways round its corner.
enum class Diagonals : std::uint8_t { Never, Open, Cut, Always };

struct DiagonalRule {
    std::string_view id;
    Diagonals diagonals;
    Message name;
};

std::span<const DiagonalRule> diagonalRules();

} // namespace gridwright
