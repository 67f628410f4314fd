#include "core/import/text/token_grid.h"

#include "core/base/text.h"

#include <QString>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr std::size_t mostNames = 64;

bool isAsciiByte(char byte)
{
    return static_cast<unsigned char>(byte) < 128;
}

} // namespace

void TokenGrid::add(std::string_view token)
{
    const bool isAscii = token.size() == 1 && isAsciiByte(token[0]);
    if (isAscii && m_asciiIds[token[0]] != 0) {
        m_rows.back().push_back(m_asciiIds[token[0]] - 1);
        return;
    }
    auto known = m_ids.find(token);
    if (known == m_ids.end()) {
        if (m_names.size() == mostNames) {
            m_hasTooManyNames = true;
            return;
        }
        known = m_ids.emplace(token, static_cast<SymbolId>(m_names.size())).first;
        m_names.emplace_back(token);
        if (isAscii)
            m_asciiIds[token[0]] = known->second + 1;
    }
    m_rows.back().push_back(known->second);
}

void TokenGrid::addCharacters(std::string_view text)
{
    beginRow();
    isDrawn = true;
    hasTab = hasTab || text.find('\t') != std::string_view::npos;
    if (std::ranges::all_of(text, isAsciiByte)) {
        m_rows.back().reserve(text.size());
        for (const char& character : text)
            add({&character, 1});
        return;
    }
    const QString row = QString::fromUtf8(text);
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Grapheme, row);
    for (qsizetype from = 0, to = 0; (to = boundaries.toNextBoundary()) >= 0; from = to) {
        constexpr QChar emojiStyle(0xfe0f); // Editors add and drop it at will.
        add(row.sliced(from, to - from).remove(emojiStyle).toStdString());
    }
}

Size TokenGrid::size() const
{
    std::size_t width = 0;
    for (const Row& row : m_rows)
        width = std::max(width, row.size());
    return {static_cast<int>(width), static_cast<int>(m_rows.size())};
}

bool TokenGrid::isRagged() const
{
    return std::ranges::adjacent_find(m_rows, std::not_equal_to(), &Row::size) != m_rows.end();
}

std::string_view TokenGrid::at(Point point) const
{
    const bool isThere =
        point.y >= 0 && point.y < std::ssize(m_rows) && point.x >= 0 && point.x < std::ssize(m_rows[point.y]);
    return isThere ? std::string_view(m_names[m_rows[point.y][point.x]]) : " ";
}

std::vector<std::size_t> TokenGrid::counts() const
{
    std::vector<std::size_t> counts(m_names.size());
    for (const Row& row : m_rows) {
        for (const SymbolId id : row)
            ++counts[id];
    }
    return counts;
}

bool TokenGrid::isPlausible() const
{
    const Size whole = size();
    const auto mayBeWallBits = [](const std::string& name) {
        return (name.size() <= 2 && holdsOnly(name, "0123456789ABCDEFabcdef")) ||
               (name.size() == 4 && holdsOnly(name, "01"));
    };
    const bool repeats = 2 * m_names.size() <= whole.area() || std::ranges::all_of(m_names, mayBeWallBits);
    const std::vector<std::size_t> filled = counts();
    const bool isDense = whole.area() <= 4 * std::reduce(filled.begin(), filled.end());
    return isDense && !m_hasTooManyNames && m_names.size() >= 2 && whole.height >= 3 && whole.width >= 3 &&
           repeats;
}

} // namespace gridwright
