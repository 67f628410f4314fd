#pragma once

#include "core/base/message.h"

#include <span>

namespace gridwright {

enum class StrategyKind : std::uint8_t {
    Complete,
    Packing,
    Repacking,
    Loosening,
    Untangling,
    Gathering,
    Clearing,
    Emptying,
};

// One of the checker's ways of attacking a level.
struct StrategyInfo {
    std::string_view id; // Scripts depend on it.
    StrategyKind kind;
    int share; // Of the effort, when they all take turns.
    Message name;
    Message summary;
};

// In the order of their first turns, which is cheapest first.
std::span<const StrategyInfo> strategies();

} // namespace gridwright
