#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>
#include <string>

namespace gridwright {

struct Decoded {
    std::string text;        // UTF-8, with plain spaces and "\n" line ends.
    bool isDoubtful = false; // Some of it seems to be in another encoding.
};

// Without an `encoding`, it obeys a byte-order mark or an XML declaration, or else takes the first of UTF-8
// and Windows-1252 that fits. Empty if the bytes are no text.
std::optional<Decoded> decode(QByteArrayView bytes, const std::string& encoding = {});

// Odd spaces become plain ones, invisible marks go, and every kind of line end becomes "\n".
QString withPlainBlanks(QString text);

// The same, for a file that must be text.
std::string decodeText(QByteArrayView bytes, const std::string& encoding = {});

} // namespace gridwright
