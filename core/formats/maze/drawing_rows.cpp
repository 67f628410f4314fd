#include "core/formats/maze/drawing_rows.h"

#include "core/base/text.h"

namespace gridwright {

DrawingRows::DrawingRows(Source& source, std::size_t first, std::size_t end, int count)
    : m_source(source), m_lines(source.lines().first(end)), m_first(first)
{
    while (m_first < m_lines.size() && trimmed(m_lines[m_first]).empty())
        ++m_first;
    while (m_lines.size() > m_first && trimmed(m_lines.back()).empty())
        m_lines = m_lines.first(m_lines.size() - 1);
    if (const auto found = static_cast<int>(m_lines.size() - m_first); found != count) {
        throw fault(found < count ? found - 1 : count,
                    phrase("Files", "The drawing has %1, but its size calls for %2.")
                        .arg(plural("Files", "%Ln line(s)").counting(found))
                        .arg(count));
    }
}

void DrawingRows::requireLength(int index, int length) const
{
    const std::string_view text = trimmed(m_lines[m_first + index]);
    if (std::ssize(text) != length) {
        throw fault(index, phrase("Files", "This line of the drawing has %1, but its size calls for %2.")
                               .arg(plural("Files", "%Ln character(s)").counting(std::ssize(text)))
                               .arg(length));
    }
}

std::string_view DrawingRows::row(int index, int length) const
{
    requireLength(index, length);
    m_source.reach(m_first + index, m_source.lines().size());
    return trimmed(m_lines[m_first + index]);
}

Error DrawingRows::fault(int index, Message cause) const
{
    return Error::atLine(static_cast<std::int64_t>(m_first) + index + 1, std::move(cause));
}

void DrawingRows::refuseSymbol(int index, std::string_view row, int column, std::string_view allowed) const
{
    throw fault(index, phrase("Files", "Character %1 of the drawing is \"%2\", but must be one of \"%3\".")
                           .arg(column + 1)
                           .arg(characterAt(row, column))
                           .arg(allowed));
}

} // namespace gridwright
