#include "core/formats/sokoban/mangled_rows.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <span>

namespace gridwright {

namespace {

struct Rewrite {
    QRegularExpression pattern;
    QString replacement;
};

Rewrite rewrite(const char* pattern, const char* replacement = "")
{
    return {QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), replacement};
}

std::span<const Rewrite> rewrites()
{
    static const std::array all{
        rewrite("^\\s*(```|~~~)[a-z]*$"),                                                 // A Markdown fence.
        rewrite("^(\\s*)\\[[^]]{0,20}\\d:\\d\\d[^]]{0,9}\\] (<[^>]+>|[^:#]+:) ?", "\\1"), // [12:30] name:
        rewrite("^\\s*\"(.*)\",?$", "\\1"), // A string in a list.
        rewrite("<br ?/?>|</(p|div)>(?=<(p|div)\\b)", "|"),
        rewrite("</?(html|body|pre|code|tt|p|div|span|font|l)\\b[^<>]*>"),
        rewrite("\\[/?(code|quote|pre|font|soko)\\b[^][]*\\]|`"),
        rewrite("\\\\(?=[#*_.+$@-])"),
        rewrite("&nbsp;|&#160;|&#xa0;|&#32;|=20|=C2=A0", " "),
        rewrite("&#35;|&num;", "#"),
        rewrite("&#36;|&dollar;", "$"),
        rewrite("&#42;|&ast;", "*"),
        rewrite("&#43;|&plus;", "+"),
        rewrite("&#64;|&commat;", "@"),
        rewrite("&gt;", ">"),
        rewrite("\\|+$")};
    return all;
}

bool mayHaveMarkup(std::string_view line)
{
    constexpr std::size_t longestLine = 100'000;
    const std::string_view text = trimmed(line);
    return text.size() <= longestLine && (holdsAny(text.substr(0, 1), "<[`~&") || holdsAny(text, "#") ||
                                          text.find("＃") != std::string_view::npos);
}

} // namespace

std::optional<std::string> withoutMarkup(std::string_view line)
{
    if (!mayHaveMarkup(line))
        return std::nullopt;

    // This also undoes full-width forms, and three goals that became an ellipsis.
    QString text = QString::fromUtf8(QByteArrayView(line)).normalized(QString::NormalizationForm_KC);
    for (const auto& [pattern, replacement] : rewrites())
        text.replace(pattern, replacement);
    std::string rest = text.toStdString();
    return rest == line ? std::nullopt : std::optional(std::move(rest));
}

} // namespace gridwright
