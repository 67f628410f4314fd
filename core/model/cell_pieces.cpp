#include "core/model/piece_maker.h"
#include "core/tiles/game_tiles.h"

#include <algorithm>
#include <numbers>

namespace gridwright {
namespace cell_pieces {
namespace {

// The outline that several cells share, round their centre.
struct Prototype {
    std::vector<Port> ports; // Of the sides that it has, clockwise.
    std::vector<Polyline> lines;
};

Prototype prototypeAt(const Tiling& tiling, Point point)
{
    Prototype prototype;
    for (Port side = 0; side < tiling.sideCount(); ++side) {
        Polyline line = tiling.sideOf(point, side);
        for (Vector2& place : line)
            place = place - tiling.centreOf(point);
        if (!line.empty()) {
            prototype.ports.push_back(side);
            prototype.lines.push_back(std::move(line));
        }
    }
    return prototype;
}

// All that a cell's piece depends on. The masks have a bit for each side of the prototype.
struct Survey {
    std::uint64_t key() const
    {
        std::uint64_t packed = prototype;
        for (const unsigned part : {open, rim, cornersAtWalls, unsigned{cost}, static_cast<unsigned>(shaft),
                                    (isSolid ? 2U : 0U) | (hasFloorAbove ? 1U : 0U)})
            packed = packed << 6U | part;
        return packed;
    }

    std::size_t prototype = 0;
    unsigned open = 0;
    unsigned rim = 0;
    unsigned cornersAtWalls = 0;
    TerrainCost cost = 1;
    Footprint::Shaft shaft = Footprint::Shaft::None;
    bool isSolid = false;
    bool hasFloorAbove = false;
    double turn = 0;
};

// One piece is one cell, on any grid but a weave.
class CellPieceMaker final : public PieceMaker {
public:
    CellPieceMaker(const Maze& maze, const ModelSettings& settings)
        : m_maze(maze), m_topology(maze.topology()), m_shape(m_topology.spec().shape), m_settings(settings)
    {
        const Tiling& tiling = m_topology.tiling();
        if (m_shape == Shape::Polar) {
            for (int ring = 0; ring < tiling.rowCount(); ++ring)
                m_prototypes.push_back(prototypeAt(tiling, {0, ring}));
        } else {
            m_prototypes = {prototypeAt(tiling, {0, 0}), prototypeAt(tiling, {1, 0})};
        }
    }

    std::optional<Fit> fitOf(CellId cell) const override
    {
        if (!m_maze.isFloor(cell) && (m_maze.tiles()[cell] == Tile::Void || !hasWalls()))
            return std::nullopt;
        const Survey survey = surveyOf(cell);
        return Fit{survey.key(), survey.turn};
    }

    Mesh pieceFor(CellId cell) const override
    {
        const Survey survey = surveyOf(cell);
        Footprint footprint{.sides = {}, .cost = survey.cost, .shaft = survey.shaft};
        for (unsigned bit = 1; const Polyline& line : m_prototypes[survey.prototype].lines) {
            footprint.sides.push_back({line, (survey.open & bit) != 0, (survey.rim & bit) != 0,
                                       (survey.cornersAtWalls & bit) != 0});
            bit <<= 1U;
        }
        const double height = survey.hasFloorAbove ? 1 - floorThickness : m_settings.wallHeight;
        Mesh mesh{nameOf(cell, survey)};
        if (survey.isSolid)
            addSolidBlock(mesh, footprint, height);
        else if (hasWalls())
            addWalledFloor(mesh, footprint, height, m_settings.wallThickness);
        else
            addRaisedPath(mesh, footprint);
        return mesh;
    }

private:
    bool hasWalls() const { return m_settings.style == ModelStyle::Walls; }

    // Triangles point up or down, and each ring has a shape of its own.
    std::size_t prototypeOf(CellId cell) const
    {
        if (m_shape != Shape::Triangle && m_shape != Shape::Polar)
            return 0;
        const auto [x, y] = m_topology.pointOnFloor(cell);
        return m_shape == Shape::Polar ? y : (x + y) % 2;
    }

    // Goes round the corner at which a side starts, through the cells that share it, until it meets a wall.
    bool startsAtWall(CellId cell, Port side) const
    {
        Link at{cell, side};
        do {
            at = m_maze.passage(at.cell, at.back);
            if (!at)
                return true;
            const std::vector<Port>& ports = m_prototypes[prototypeOf(at.cell)].ports;
            at.back = at.back == ports.back() ? ports.front() : *std::ranges::upper_bound(ports, at.back);
        } while (at.cell != cell);
        return false;
    }

    Footprint::Shaft shaftIn(CellId cell) const
    {
        if (m_topology.floors() == 1)
            return Footprint::Shaft::None;
        if (m_maze.passage(cell, m_topology.down()))
            return Footprint::Shaft::Through;
        return m_maze.passage(cell, m_topology.up()) ? Footprint::Shaft::Foot : Footprint::Shaft::None;
    }

    Survey surveyOf(CellId cell) const
    {
        Survey survey{.prototype = prototypeOf(cell),
                      .isSolid = !m_maze.isFloor(cell),
                      .hasFloorAbove = hasWalls() && m_topology.floorOf(cell) + 1 < m_topology.floors()};
        if (!survey.isSolid) {
            survey.cost = m_maze.costOf(cell);
            survey.shaft = shaftIn(cell);
        }

        // A square's piece is turned as its game tile is, and a ring's to its place on the ring.
        const int quarterTurns =
            m_shape == Shape::Square && !survey.isSolid ? tileFor(m_maze, cell).quarterTurns : 0;
        survey.turn = quarterTurns * std::numbers::pi / 2;
        if (m_shape == Shape::Polar) {
            const auto [x, ring] = m_topology.pointOnFloor(cell);
            survey.turn = -2 * std::numbers::pi * x / m_topology.rowLength(ring);
        }

        const std::vector<Port>& ports = m_prototypes[survey.prototype].ports;
        for (std::size_t side = 0; side < ports.size(); ++side) {
            const Port port = ports[(side + ports.size() - quarterTurns) % ports.size()];
            const bool isOpen = !survey.isSolid && m_maze.passage(cell, port);
            survey.open |= (isOpen ? 1U : 0U) << side;
            survey.rim |= (!isOpen && hasWalls() && isRim(cell, port) ? 1U : 0U) << side;
            survey.cornersAtWalls |= (!isOpen || startsAtWall(cell, port) ? 1U : 0U) << side;
        }
        return survey;
    }

    bool isRim(CellId cell, Port side) const
    {
        const Link beside = m_topology.link(cell, side);
        return !beside || m_maze.tiles()[beside.cell] == Tile::Void;
    }

    std::string nameOf(CellId cell, const Survey& survey) const
    {
        if (survey.isSolid)
            return "solid";
        return std::string(m_shape == Shape::Square ? tileFor(m_maze, cell).info().id : "cell") +
               (survey.shaft == Footprint::Shaft::Through ? "_over_stairs" : "");
    }

    const Maze& m_maze;
    const Topology& m_topology;
    Shape m_shape;
    const ModelSettings& m_settings;
    std::vector<Prototype> m_prototypes;
};

} // namespace
} // namespace cell_pieces

std::unique_ptr<PieceMaker> cellPieceMaker(const Maze& maze, const ModelSettings& settings)
{
    return std::make_unique<cell_pieces::CellPieceMaker>(maze, settings);
}

} // namespace gridwright
