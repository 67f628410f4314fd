#pragma once

#include "core/checker/floor.h"

namespace gridwright::checker {

// One flag for each spot: whether a box stands there.
using BoxFlags = std::vector<std::uint8_t>;

// Finds boxes that block one another for good.
class FreezeDetector {
public:
    explicit FreezeDetector(const Floor& floor) : m_floor(floor), m_isSuspect(floor.spotCount()) {}

    // The boxes that can never usefully move again, among those that touch `box` directly or through others.
    // The list lasts until the next call.
    const std::vector<Spot>& frozenAround(Spot box, const BoxFlags& boxes);

    // Whether one of those is off its goal.
    bool isDeadlock(Spot box, const BoxFlags& boxes);

private:
    bool canMove(Spot box, const BoxFlags& blockers) const;

    const Floor& m_floor;
    BoxFlags m_isSuspect;
    std::vector<Spot> m_suspects;
    std::vector<Spot> m_toRecheck;
};

} // namespace gridwright::checker
