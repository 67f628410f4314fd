#include "core/formats/decoding.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gridwright {

namespace {

struct Guess {
    QString text;
    bool isDoubtful = false;
};

Guess decodeWith(QStringDecoder decoder, QByteArrayView bytes)
{
    const QString text = decoder(bytes);
    return {text, text.contains(QChar::ReplacementCharacter)};
}

std::optional<QStringConverter::Encoding> markedEncodingOf(QByteArrayView bytes)
{
    // Text that starts with ASCII shows that it is UTF-16 even without a mark.
    const bool isWide =
        bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) != (bytes[3] == 0);
    const auto first = static_cast<char16_t>(isWide ? static_cast<unsigned char>(bytes[0] + bytes[1]) : 0);
    return QStringConverter::encodingForData(bytes, first);
}

QByteArray declaredEncodingOf(QByteArrayView bytes)
{
    static const QRegularExpression declaration("^\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w-]+)");
    const QString top = QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), 200))).toLower();
    return declaration.match(top).captured(1).toLatin1();
}

// Western text has its accents here and there. Other scripts take whole runs of high bytes.
bool looksWestern(QByteArrayView bytes)
{
    const auto isHigh = [](char c) { return static_cast<uchar>(c) > 127; };
    const auto isRareSign = [](char c) {
        return static_cast<uchar>(c) < 0xc0 &&
               !QByteArrayView("\x85\x91\x92\x93\x94\x96\x97\xa0\xa1\xab\xbb\xbf").contains(c);
    };
    const auto isOddPair = [&](char a, char b) {
        return isHigh(a) && isHigh(b) && (isRareSign(a) || isRareSign(b));
    };
    constexpr int longestRun = 3;
    return std::ranges::search_n(bytes, longestRun + 1, true, {}, isHigh).empty() &&
           std::ranges::adjacent_find(bytes, isOddPair) == bytes.end();
}

bool isDamagedUtf8(const QString& asUtf8)
{
    const qsizetype damaged = asUtf8.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(asUtf8, [](QChar c) { return c.unicode() > 127; }) - damaged >= damaged;
}

Guess decodeByGuess(QByteArrayView bytes)
{
    if (const auto encoding = markedEncodingOf(bytes))
        return decodeWith(QStringDecoder(*encoding), bytes);

    // An editor that saves as UTF-8 leaves the old declaration in place.
    const QByteArray declared = declaredEncodingOf(bytes);
    const bool isUtf8 = bytes.isValidUtf8();
    const bool isStale =
        declared.startsWith("utf") || (isUtf8 && (declared == "iso-8859-1" || declared == "windows-1252"));
    if (!declared.isEmpty() && !isStale) {
        if (QStringDecoder decoder(declared.constData()); decoder.isValid())
            return decodeWith(std::move(decoder), bytes);
    }
    if (const QString text = QString::fromUtf8(bytes); isUtf8 || isDamagedUtf8(text))
        return {text, !isUtf8};

    QStringDecoder western("windows-1252"); // Only a Qt that was built with ICU has it.
    return {western.isValid() ? western(bytes) : QString::fromLatin1(bytes), !looksWestern(bytes)};
}

Guess decodeAs(QByteArrayView bytes, const std::string& encoding)
{
    QStringDecoder decoder(encoding.c_str());
    if (!decoder.isValid())
        throw Error(phrase("Files", "The encoding \"%1\" is not known.").arg(encoding));
    return decodeWith(std::move(decoder), bytes);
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
    auto [text, isDoubtful] = encoding.empty() ? decodeByGuess(bytes) : decodeAs(bytes, encoding);

    // DOS ends a file with ^Z, and old programs pad the last block.
    QStringView body = text;
    while (body.endsWith(QChar(0x1a)) || body.endsWith(QChar::Null))
        body.chop(1);
    if (body.endsWith('\n') || text.sliced(body.size()).startsWith(QChar(0x1a)))
        text.truncate(body.size());
    if (text.contains(QChar::Null))
        return std::nullopt;

    return Decoded{withPlainBlanks(std::move(text)).toStdString(), isDoubtful};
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
