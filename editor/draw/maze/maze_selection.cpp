#include "editor/draw/maze/maze_selection.h"

#include "core/base/error.h"
#include "core/maze/geometry.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

Vector2 vectorOf(QPointF place)
{
    return {place.x(), place.y()};
}

QPointF originOf(const Topology& topology, int floor)
{
    const Point origin = Geometry(topology).originOf(std::min(floor, topology.floors() - 1));
    return {1.0 * origin.x, 1.0 * origin.y};
}

Cells cellsOf(const MazeSelection::Patch& patch)
{
    return cellsWithin(patch.maze->topology(), patch.floor, vectorOf(patch.area.topLeft()),
                       vectorOf(patch.area.bottomRight()));
}

// It can be pasted only within this program, where it need not be written out.
struct PatchData : QMimeData {
    explicit PatchData(MazeSelection::Patch copied) : patch(std::move(copied))
    {
        setData("application/x-gridwright-maze-patch", "in memory");
    }

    MazeSelection::Patch patch;
};

} // namespace

std::unique_ptr<MazeSelection> MazeSelection::between(MazePen& pen, QPointF from, QPointF to)
{
    const Topology& topology = pen.maze().topology();
    const int floor = Geometry(topology).floorUnder(vectorOf(from));
    const Vector2 extent = topology.tiling().extent();
    const QRectF area =
        (sceneRectOf(cellUnder(from)) | sceneRectOf(cellUnder(to))).translated(-originOf(topology, floor)) &
        QRectF(0, 0, extent.x, extent.y);
    return area.isEmpty() ? nullptr
                          : std::make_unique<MazeSelection>(pen, Patch{pen.snapshot(), area, floor}, true);
}

std::unique_ptr<MazeSelection> MazeSelection::pasted(MazePen& pen, const QMimeData& data,
                                                     std::optional<QPointF> place)
{
    const auto* held = dynamic_cast<const PatchData*>(&data);
    if (!held)
        throw Error(phrase("Selection",
                           "The clipboard holds no part of a maze. Select some cells and copy them first."));
    const Maze& source = *held->patch.maze;
    const GridSpec grid = pen.maze().topology().spec();
    const bool areRingsAlike = grid.shape != Shape::Polar || grid.size == source.size();
    if (source.style() != pen.maze().style() || source.topology().spec().shape != grid.shape ||
        !areRingsAlike)
        throw Error(phrase("Selection", "What was copied has another kind of grid or walls than this maze."));

    auto selection = std::make_unique<MazeSelection>(pen, held->patch, false);
    const QRectF bounds = selection->outline().boundingRect();
    const Size extent = Geometry(pen.maze().topology()).extent();
    if (place || !QRectF(0, 0, extent.width, extent.height).intersects(bounds)) {
        const QPointF corner = sceneRectOf(cellUnder(place.value_or(QPointF()))).topLeft();
        const auto fitted = [](double wanted, double room) {
            return std::clamp(wanted, 0.0, std::max(0.0, room));
        };
        selection->m_offset = QPointF(fitted(corner.x(), extent.width - bounds.width()),
                                      fitted(corner.y(), extent.height - bounds.height())) -
                              bounds.topLeft();
    }
    selection->show();
    return selection;
}

MazeSelection::MazeSelection(MazePen& pen, Patch patch, bool isLifted)
    : m_pen(pen), m_base(pen.snapshot()), m_patch(std::move(patch)), m_isLifted(isLifted)
{
}

QPolygonF MazeSelection::outline() const
{
    const Placement placement = placementAt(m_offset, m_patch.orientation);
    QPolygonF corners(m_patch.area);
    for (QPointF& corner : corners)
        corner = onScene(placement, corner);
    return corners;
}

std::unique_ptr<QMimeData> MazeSelection::copy() const
{
    return std::make_unique<PatchData>(m_patch);
}

bool MazeSelection::overhangs() const
{
    const Size extent = Geometry(m_base->topology()).extent();
    return m_base->topology().spec().shape != Shape::Polar &&
           !QRectF(-1, -1, extent.width + 2, extent.height + 2).contains(outline().boundingRect());
}

void MazeSelection::setOffset(QPointF offset)
{
    const QPointF snapped = onScene(placementAt(offset, {}), {}) - onScene(placementAt({}, {}), {});
    if ((std::exchange(m_offset, snapped) - snapped).manhattanLength() > 0.01)
        show();
}

void MazeSelection::nudge(Direction direction)
{
    const double step = m_base->topology().spec().shape == Shape::Triangle ? 1.4 : 1;
    setOffset(m_offset + QPointF(gridwright::offset(direction).x, gridwright::offset(direction).y) * step);
}

void MazeSelection::turn(Turn turn)
{
    const double angle = leastRotation(m_base->topology()) * (turn == clockwise ? 1 : -1);
    m_patch.orientation =
        m_patch.orientation.followedBy(turn.isMirrored ? Isometry::of(turn) : Isometry::rotation(angle));
    show();
}

// It turns about its middle, and then settles where its cells meet the grid's.
MazeSelection::Placement MazeSelection::placementAt(QPointF offset, const Isometry& orientation) const
{
    const Topology& topology = m_base->topology();
    const QPointF middle = m_patch.area.center() + originOf(topology, m_patch.floor) + offset;
    const int floor = Geometry(topology).floorUnder(vectorOf(middle));
    const Isometry rough =
        orientation.taking(vectorOf(m_patch.area.center()), vectorOf(middle - originOf(topology, floor)));
    const Vector2 pivot = pivotNear(topology, vectorOf(m_patch.area.center()));
    return {rough.taking(pivot, pivotNear(topology, rough(pivot))), floor};
}

QPointF MazeSelection::onScene(const Placement& placement, QPointF place) const
{
    const auto [x, y] = placement.isometry(vectorOf(place));
    return QPointF(x, y) + originOf(m_base->topology(), placement.floor);
}

void MazeSelection::show(bool isLaid)
{
    m_pen.rework([base = m_base, patch = m_patch, placement = placementAt(m_offset, m_patch.orientation),
                  isLifted = m_isLifted, isLaid](const Maze&) {
        Maze maze = *base;
        const Cells cells = cellsOf(patch);
        if (isLifted)
            clear(maze, cells);
        if (isLaid)
            stamp(maze, placement.floor, *patch.maze, cells, placement.isometry);
        return maze;
    });
}

} // namespace gridwright
