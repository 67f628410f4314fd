#pragma once

#include "core/sokoban/walk.h"

namespace gridwright {

// Where a shorter solution leaves a longer one, to save the most before their boxes stand alike again.
struct Shortcut {
    Board position;
    std::size_t pushesBefore; // In the longer one.
    Push longerPush;
    Push shorterPush;
    std::int64_t pushesSaved;
    std::int64_t movesSaved;

    Message description() const;
};

// Both must solve the level. Empty if they make the same pushes, and differ only in their walks.
std::optional<Shortcut> shortcutOf(const Board& level, const Solution& longer, const Solution& shorter);

} // namespace gridwright
