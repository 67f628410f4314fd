#pragma once

#include <QItemSelection>

#include <algorithm>
#include <vector>

namespace gridwright {

// Neighbouring rows share a range, since a view slows with the number of ranges.
inline QItemSelection selectionOfRows(const QAbstractItemModel& model, std::vector<int> rows)
{
    std::ranges::sort(rows);
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto gap =
            std::ranges::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        const auto end = gap == rows.end() ? gap : gap + 1;
        selection.select(model.index(*first, 0), model.index(*(end - 1), model.columnCount() - 1));
        first = end;
    }
    return selection;
}

} // namespace gridwright
