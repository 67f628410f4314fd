#include "core/import/text/arrows.h"

#include "core/base/text.h"
#include "core/import/text/stated_roles.h"

#include <QRegularExpression>

namespace gridwright {

Arrows::Arrows(std::vector<std::string_view>& lines)
{
    static const QRegularExpression arrow("^ *[A-Za-z]+ *-+>|<-+ *[A-Za-z ]+$");
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].find("->") == std::string_view::npos && lines[at].find("<-") == std::string_view::npos)
            continue;
        QString text = QString::fromUtf8(lines[at]);
        for (const auto& match : arrow.globalMatch(QString(text))) {
            text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
            if (roleInWords(match.captured()) == Role::Start) {
                m_startLine = at;
                m_isStartOnLeft = match.captured().endsWith('>');
            }
        }
        lines[at] = trimmedRight(m_blanked.emplace_back(text.toStdString()));
    }
}

std::optional<Point> Arrows::startIn(Size size, std::size_t firstLine) const
{
    if (!m_startLine || *m_startLine < firstLine || *m_startLine >= firstLine + size.height)
        return std::nullopt;
    return Point{m_isStartOnLeft ? 0 : size.width - 1, static_cast<int>(*m_startLine - firstLine)};
}

} // namespace gridwright
