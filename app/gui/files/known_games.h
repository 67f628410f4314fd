#pragma once

#include "core/import/hints.h"

// The screenshots that the user has labelled, kept in the settings.
namespace gridwright {

KnownGames knownGames();
void rememberGame(const KnownGame& game);

} // namespace gridwright
