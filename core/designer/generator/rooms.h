#pragma once

#include "core/base/message.h"
#include "core/base/random.h"
#include "core/sokoban/board.h"

namespace gridwright {

// A room is a board with walls and goals but nothing else. Its border is wall, and its floor is all
// connected.

Board randomRoom(Size size, int goals, Random& random);

struct Variant {
    Board room;
    Message change;
};

// The room after one small change.
Variant variantOf(const Board& room, Random& random);

} // namespace gridwright
