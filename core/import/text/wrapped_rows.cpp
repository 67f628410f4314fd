#include "core/import/text/finders.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

// Empty if the line is no wrapped row.
std::string rowWrappedIn(std::string_view line)
{
    constexpr std::size_t longestLine = 20'000;
    static const QRegularExpression wrapper(
        R"re(^\s*+(?|<\w++>([^<>]++)</\w++>)re"
        R"re(|[\w.]++(?:\[\d++\])? *+[=(] *+(?|"([^"]++)"|'([^']++)'|[\[{]([^\[\]{}]++)[\]}])\)?;?)re"
        R"re(|(\d++),)\s*+$)re");
    return line.size() > longestLine ? "" : wrapper.match(QString::fromUtf8(line)).captured(1).toStdString();
}

} // namespace

FoundGrids wrappedRowsIn(Lines lines)
{
    std::vector<std::string> rows;
    rows.reserve(lines.size());
    for (const std::string_view line : lines)
        rows.push_back(rowWrappedIn(line));
    const std::vector<std::string_view> bare(rows.begin(), rows.end());
    FoundGrids found = tablesIn(bare);
    if (found.grids.empty())
        found = drawnGridsIn(bare);
    found.isPlainText = false;
    found.isQuoted = true;
    return found;
}

} // namespace gridwright
