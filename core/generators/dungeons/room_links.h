#pragma once

#include "core/base/random.h"
#include "core/base/vector2.h"

#include <span>
#include <vector>

// Which rooms to join, as pairs of their numbers.
namespace gridwright {

using RoomLinks = std::vector<std::pair<std::size_t, std::size_t>>;

RoomLinks linksInOrder(std::size_t count);

// The shortest links that connect all the rooms.
RoomLinks spanningLinks(std::span<const Vector2> centres);

// Links random rooms to the nearest that they are not linked to yet.
void addLoops(RoomLinks& links, std::span<const Vector2> centres, int count, Random& random);

} // namespace gridwright
