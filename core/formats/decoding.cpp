#include "core/formats/decoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace gridwright {

namespace {

// It must not be moved: in Qt 6.4, one that uses ICU then stops counting its errors.
QStringDecoder decoderFor(QByteArrayView bytes, const std::string& encoding)
{
    constexpr auto whole = QStringDecoder::Flag::Stateless; // A character that is cut off is an error too.
    return encoding.empty()
               ? QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8), whole)
               : QStringDecoder(encoding.c_str(), whole);
}

std::int64_t lineOfFirstSubstitute(const QString& text)
{
    const auto isSubstitute = [](QChar c) { return c == QChar::ReplacementCharacter || c == u'\x1a'; };
    return 1 + std::count(text.begin(), std::ranges::find_if(text, isSubstitute), u'\n');
}

bool isInvisible(QChar character)
{
    constexpr QStringView invisibles = u"\u00ad\u200b\u200e\u200f\u2060\ufeff";
    return character.unicode() > 127 && invisibles.contains(character);
}

QChar plain(QChar character)
{
    if (character == '\r' || character == '\f' || character == QChar::LineSeparator ||
        character == QChar::ParagraphSeparator)
        return '\n';
    constexpr QChar ideographicSpace(0x3000); // It belongs to the titles that have it.
    const bool isOddSpace = character.unicode() > 127 && character.category() == QChar::Separator_Space;
    return isOddSpace && character != ideographicSpace ? ' ' : character;
}

} // namespace

std::optional<Decoded> decode(QByteArrayView bytes, const std::string& encoding)
{
    QStringDecoder decoder = decoderFor(bytes, encoding);
    if (!decoder.isValid())
        throw Error(phrase("Files", "The encoding \"%1\" is not known.").arg(encoding));
    QString text = decoder(bytes);

    // DOS ends a file with ^Z, and old programs pad the last block.
    QStringView body = text;
    while (body.endsWith(QChar(0x1a)) || body.endsWith(QChar::Null))
        body.chop(1);
    if (body.endsWith('\n') || text.sliced(body.size()).startsWith(QChar(0x1a)))
        text.truncate(body.size());
    if (text.contains(QChar::Null))
        return std::nullopt;

    text = withPlainBlanks(std::move(text));
    return Decoded{text.toStdString(), decoder.hasError() ? lineOfFirstSubstitute(text) : 0};
}

QString withPlainBlanks(QString text)
{
    if (std::ranges::all_of(std::as_const(text),
                            [](QChar c) { return (c >= u' ' && c <= u'~') || c == u'\n'; }))
        return text;

    // Two carriage returns are left by converting to Windows line ends twice.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").removeIf(isInvisible);
    std::ranges::transform(text, text.begin(), plain);
    return text;
}

std::string decodeText(QByteArrayView bytes, const std::string& encoding)
{
    auto decoded = decode(bytes, encoding);
    if (!decoded)
        throw Error(phrase("Files", "This is not a text file."));
    return std::move(decoded->text);
}

} // namespace gridwright
