#pragma once

#include <QString>

// The encodings that the user has named for files. A choice lapses once its file changes, since whatever
// rewrote it may have used another encoding. Gridwright itself writes UTF-8.
namespace gridwright {

// Empty for none.
QString rememberedEncodingOf(const QString& path);
void rememberEncoding(const QString& path, const QString& encoding);

} // namespace gridwright
