#pragma once

#include "core/import/role.h"

#include <QString>

#include <optional>

namespace gridwright {

// The role that some words name, in English, Chinese, Japanese, Korean, Russian, Spanish, Portuguese, French
// or German.
std::optional<Role> roleInWords(QString words);

// The role that a symbol's own name gives it, such as WALL, or else that the `prose` round the grid does,
// such as "2 = box". Empty if the prose disagrees with itself.
std::optional<Role> roleStatedFor(const std::string& name, const QString& prose);
// The end of a maze that a program takes this symbol for, as in "if cell == 2: start = (x, y)".
std::optional<Role> endSoughtAs(const std::string& name, const QString& prose);

// Whether the prose is about pushing boxes.
bool speaksOfSokoban(const QString& prose);

} // namespace gridwright
