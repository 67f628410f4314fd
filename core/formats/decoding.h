#pragma once

#include "core/base/error.h"

#include <QByteArrayView>
#include <QString>

#include <optional>
#include <string>

namespace gridwright {

struct Decoded {
    std::string text;              // UTF-8, with plain spaces and "\n" line ends.
    std::int64_t firstBadLine = 0; // The first that does not fit the encoding, from 1. 0 if all do.
};

// A file could not be opened, and naming its encoding may help.
class WrongEncoding : public Error {
public:
    using Error::Error;
};

// Without an `encoding`, it is UTF-8 or what a byte-order mark says. Empty if the bytes are no text.
std::optional<Decoded> decode(QByteArrayView bytes, const std::string& encoding = {});

// The same, for a file that must be text.
std::string decodeText(QByteArrayView bytes, const std::string& encoding = {});

// Odd spaces become plain ones, invisible marks go, and every kind of line end becomes "\n".
QString withPlainBlanks(QString text);

} // namespace gridwright
