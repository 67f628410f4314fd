#pragma once

#include "core/content/source.h"

namespace gridwright {

// A drawing that looks like a level, but whose walls are not "#".
struct ForeignBoard {
    std::int64_t line;
    Message remark;
};

std::optional<ForeignBoard> firstForeignBoard(Lines lines);

} // namespace gridwright
