#include "editor/render/cell_names.h"

#include <QStringList>

namespace gridwright {

QString CellNames::bare(CellId cell) const
{
    QStringList parts;
    for (const int own : topology->coordinatesOf(cell))
        parts += QString::number(parts.size() < 2 ? coordinate(own) : own);
    return parts.join(", ");
}

QString CellNames::of(WorklistItem item) const
{
    if (!item.port)
        return '(' + bare(item.cell) + ')';
    const auto [first, second] = std::minmax({item.cell, topology->follow(item.cell, *item.port).cell});
    return of(first) + "–" + of(second);
}

} // namespace gridwright
