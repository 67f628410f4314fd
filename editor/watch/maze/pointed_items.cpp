#include "editor/watch/maze/pointed_items.h"

#include "editor/render/maze_painter.h"

namespace gridwright {

WorklistItem itemAt(const Topology& topology, CellId cell, QPointF place)
{
    const Geometry geometry(topology);
    const auto distanceTo = [&](Vector2 point) { return (point - Vector2{place.x(), place.y()}).length(); };
    WorklistItem nearest(cell);
    double least = 1.5 * distanceTo(geometry.centreOf(cell));
    for (Port side = 0; side < topology.sideCount(); ++side) {
        const Link link = topology.link(cell, side);
        const double distance =
            link ? distanceTo((geometry.centreOf(cell) + geometry.centreOf(link.cell)) * 0.5) : least;
        if (distance < least) {
            least = distance;
            nearest.port = side;
        }
    }
    return nearest;
}

bool isAt(const Topology& topology, WorklistItem entry, WorklistItem pointed)
{
    if (!entry.port)
        return entry.cell == pointed.cell;
    const Link far = topology.follow(entry.cell, *entry.port);
    return (pointed.cell == entry.cell && pointed.port.value_or(*entry.port) == entry.port) ||
           (pointed.cell == far.cell && pointed.port.value_or(far.back) == far.back);
}

QPolygonF outlineOfItem(const Topology& topology, WorklistItem item)
{
    if (!item.port || *item.port >= topology.sideCount())
        return outlineOf(topology, item.cell);
    const Geometry geometry(topology);
    const std::vector<Vector2> side = geometry.sideOf(item.cell, *item.port);
    QPolygonF diamond;
    for (const auto [x, y] : {side.front(), geometry.centreOf(item.cell), side.back(),
                              geometry.centreOf(topology.follow(item.cell, *item.port).cell)})
        diamond += QPointF(x, y);
    return diamond;
}

} // namespace gridwright
