#pragma once

#include "core/i18n/translation.h"

namespace gridwright {

// Null while the language follows the system.
const Language* chosenLanguage();

// Remembers it and installs it. The window has then to be built again.
void chooseLanguage(const Language* language);

} // namespace gridwright
