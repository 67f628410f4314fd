#include "core/import/text/repetitions.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

// A list or a string, and how often it is repeated.
const QString repeatedTerm =
    R"re((\[[^\[\]]++\]|"[^"\\]++"|'[^'\\]++')(?| *\* *(\d{1,4})|\.repeat\((\d{1,4})\))?)re";

// Empty if the terms mix lists and strings, or if they come to more than `room` characters.
std::optional<QString> sumOfTerms(const QString& terms, qsizetype room)
{
    static const QRegularExpression term(repeatedTerm);
    const bool isList = terms.startsWith('[');
    QString sum;
    for (const auto& match : term.globalMatch(terms)) {
        const QString literal = match.captured(1);
        const QString items = literal.sliced(1, literal.size() - 2) + (isList ? "," : "");
        const int times = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
        if (literal.front() != terms.front() || sum.size() + items.size() * times > room)
            return std::nullopt;
        sum += items.repeated(times);
    }
    return terms.front() + sum + (isList ? QChar(']') : terms.front());
}

// Only a line with nothing else on it is a row. Others, such as print("-" * 40), are left alone.
std::optional<QString> rowWrittenOut(std::string_view line, qsizetype room)
{
    constexpr std::size_t longestLine = 5'000;
    static const QRegularExpression row(R"re(^(?:[\w. \t]++= *+\[|\s*+\[?)\s*+(?<terms>)re" + repeatedTerm +
                                        R"re((?: *\+ *)re" + repeatedTerm +
                                        R"re()*+)[\s,;\]]*+(?:#|//|$))re");
    const bool mayRepeat = holdsAny(line, "*") || line.find(".repeat(") != std::string_view::npos;
    if (line.size() > longestLine || !mayRepeat || !holdsAny(line, "[\"'"))
        return std::nullopt;
    QString text = QString::fromUtf8(line);
    const QRegularExpressionMatch match = row.match(text);
    const std::optional<QString> sum =
        match.hasMatch() ? sumOfTerms(match.captured("terms"), room) : std::nullopt;
    if (!sum)
        return std::nullopt;
    return text.replace(match.capturedStart("terms"), match.capturedLength("terms"), *sum);
}

} // namespace

std::optional<std::string> withRepetitionsWrittenOut(Lines lines)
{
    qsizetype room = 4'000'000; // A short text must not grow without bound.
    std::optional<std::string> text;
    std::size_t copied = 0;
    const auto copyUpTo = [&](std::size_t end) {
        for (; copied < end; ++copied)
            text->append(lines[copied]).push_back('\n');
    };
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::optional<QString> row = rowWrittenOut(lines[at], room);
        if (!row)
            continue;
        room -= row->size();
        if (!text)
            text.emplace();
        copyUpTo(at);
        text->append(row->toStdString()).push_back('\n');
        ++copied;
    }
    if (text)
        copyUpTo(lines.size());
    return text;
}

} // namespace gridwright
