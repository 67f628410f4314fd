#pragma once

#include "core/content/source.h"

namespace gridwright {

// The text of a program, with rows such as `[1] + [0] * 3` and `"#" * 5` written out. Each stays on its line.
// Empty if it has none.
std::optional<std::string> withRepetitionsWrittenOut(Lines lines);

} // namespace gridwright
