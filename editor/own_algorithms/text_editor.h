#pragma once

#include <QString>

namespace gridwright {

// Opens the file in the user's text editor, and does not wait for that.
void openInEditor(const QString& path);

} // namespace gridwright
