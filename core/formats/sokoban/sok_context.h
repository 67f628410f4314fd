#pragma once

#include "core/formats/sokoban/sok_lines.h"

namespace gridwright::sok {

// Corrects what each line looks like by its neighbours. Afterwards every run of rows is one drawing, damaged
// rows included, and no LooseRow is left.
void settleInContext(std::vector<Line>& lines, Source& source);

bool opensComment(std::string_view text);
bool closesComment(std::string_view text);

} // namespace gridwright::sok
