#pragma once

#include "core/import/transcript.h"

#include <QString>

namespace gridwright {

// An empty field, or what JSON and numerical programs write for one.
bool standsForNoValue(const std::string& name);

// Gives each symbol of a text its penalties: from what it usually stands for, from how rare it is, and from
// what the `prose` round the grids says of it, such as "2 = box".
void applyConventions(Transcript& transcript, const QString& prose);

} // namespace gridwright
