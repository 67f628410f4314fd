#pragma once

#include <QByteArrayView>

#include <string>

namespace gridwright {

// A text file's bytes as UTF-8 with plain spaces and "\n" line ends. Without an `encoding`, it obeys a
// byte-order mark, or else takes the first of UTF-8 and Windows-1252 that fits. Throws if it is no text.
std::string decodeText(QByteArrayView bytes, const std::string& encoding = {});

} // namespace gridwright
