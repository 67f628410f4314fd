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
    Converging,
};

// Describes one of the checker's search strategies, for menus, the command line and the scheduler.
struct StrategyInfo {
    std::string_view id; // Scripts depend on it.
    StrategyKind kind;
    int share; // Its relative share of the work when all strategies run.
    Message name;
    Message summary;
};

// Every strategy, in the order in which they first run: cheapest first.
std::span<const StrategyInfo> strategies();

} // namespace gridwright
