#pragma once

#include <QIcon>

namespace gridwright {

// One of resources/icons, in `colour` or else in the palette's text colour, so that it follows the theme.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace gridwright
