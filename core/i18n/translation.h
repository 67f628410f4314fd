#pragma once

#include "core/base/message.h"

#include <QLocale>
#include <QString>

namespace gridwright {

// Loads our translations and Qt's for the running application. Call once, before any text is shown.
void installTranslations(const QLocale& locale = QLocale());

QString translated(const Message& message);

} // namespace gridwright
