#include "core/formats/decoding.h"

#include "core/base/error.h"

#include <QStringDecoder>

namespace gridwright {
namespace {

QString decodeAs(QByteArrayView bytes, const std::string& encoding)
{
    QStringDecoder decoder(encoding.c_str());
    if (!decoder.isValid())
        throw Error(phrase("Files", "The encoding \"%1\" is not known.").arg(encoding));
    return decoder(bytes);
}

QString decodeByGuess(QByteArrayView bytes)
{
    // Text that starts with ASCII shows that it is UTF-16 even without a mark.
    const bool isWide =
        bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) != (bytes[3] == 0);
    const auto first = static_cast<char16_t>(isWide ? static_cast<unsigned char>(bytes[0] + bytes[1]) : 0);
    if (const auto encoding = QStringConverter::encodingForData(bytes, first))
        return QStringDecoder(*encoding)(bytes);
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    QStringDecoder western("windows-1252"); // Only a Qt that was built with ICU has it.
    return western.isValid() ? western(bytes) : QString::fromLatin1(bytes);
}

} // namespace

std::string decodeText(QByteArrayView bytes, const std::string& encoding)
{
    QString text = encoding.empty() ? decodeByGuess(bytes) : decodeAs(bytes, encoding);
    if (text.contains(QChar::Null))
        throw Error(
            phrase("Files", "This is not a text file, so it holds no level that Gridwright can read."));
    text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, ' ').remove(QChar::ByteOrderMark);
    if (constexpr QChar dosEndOfFile(0x1a); text.endsWith(dosEndOfFile))
        text.chop(1);
    return text.toStdString();
}

} // namespace gridwright
