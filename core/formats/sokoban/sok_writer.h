#pragma once

#include "core/sokoban/collection.h"

namespace gridwright::sok {

// How much of the wording that a level had in its file is repeated. Boards are always drawn anew.
enum class Reuse : std::uint8_t { None, Above, All };

struct ReusePlan {
    bool header = false;
    std::vector<Reuse> levels; // One for each.
};

// With nothing reused, the text reads back as exactly this collection.
std::string textOf(const Collection& collection, const ReusePlan& plan);

} // namespace gridwright::sok
