#pragma once

#include "core/base/message.h"
#include "core/base/point.h"

#include <string_view>
#include <vector>

namespace gridwright {

enum class Verdict : std::uint8_t {
    Solved,
    Unsolvable, // Only with a proof.
    Unknown,
    Invalid,
};

// The name that scripts see. It is never translated.
constexpr std::string_view idOf(Verdict verdict)
{
    constexpr std::array<std::string_view, 4> ids{"solved", "unsolvable", "unknown", "invalid"};
    return ids[static_cast<std::size_t>(verdict)];
}

Message nameOf(Verdict verdict);

// A fault or a reason, with the cells to blame for it.
struct Finding {
    Message text = {};
    std::vector<Point> cells = {};
};

// Merges findings into one, with all their sentences and cells.
Finding merged(const std::vector<Finding>& findings);

} // namespace gridwright
