#include "core/model/model.h"

#include "core/base/error.h"
#include "core/model/layout.h"
#include "core/model/lift_plate.h"
#include "core/model/piece_maker.h"
#include "core/tiles/game_tiles.h"

#include <QtMath>

#include <algorithm>
#include <numbers>
#include <unordered_map>

namespace gridwright {
namespace {

class ModelBuilder {
public:
    ModelBuilder(const Maze& maze, const ModelSettings& settings)
        : m_maze(maze),
          m_layout(maze),
          m_maker(maze.topology().isWeave() ? weavePieceMaker(maze, settings)
                                            : cellPieceMaker(maze, settings))
    {
    }

    void place(CellId cell)
    {
        const auto fit = m_maker->fitOf(cell);
        if (!fit)
            return;
        const auto [piece, isNew] = m_pieces.try_emplace(fit->key);
        if (isNew)
            piece->second = m_model.add(m_maker->pieceFor(cell));
        const bool isSolid = typeOf(*m_model.meshes[piece->second]) == "solid";
        m_model.placements.push_back({m_layout.positionOf(cell), static_cast<float>(fit->turn), piece->second,
                                      cell, isSolid ? Placement::Role::Solid : Placement::Role::Floor});
        if (!isSolid && m_maze.topology().floors() > 1)
            placePlate(m_model.placements.back());
    }

    Model take() { return std::move(m_model); }

private:
    void placePlate(Placement plate)
    {
        const Topology& topology = m_maze.topology();
        const bool goesUp = static_cast<bool>(m_maze.passage(plate.cell, topology.up()));
        const bool goesDown = static_cast<bool>(m_maze.passage(plate.cell, topology.down()));
        if (!goesUp && !goesDown)
            return;
        const auto [mesh, isNew] = m_plates.try_emplace({goesUp, goesDown});
        if (isNew)
            mesh->second = m_model.add(plateMesh(goesUp, goesDown));
        plate.mesh = mesh->second;
        plate.role = goesUp ? Placement::Role::Platform : Placement::Role::Hatch;
        // A user's own stairs may take its place, and they have a foot that must face a passage.
        if (goesUp && topology.hasSquareCells())
            plate.turn =
                static_cast<float>(stairsFrom(m_maze, plate.cell)->quarterTurns * std::numbers::pi / 2);
        m_model.placements.push_back(plate);
    }

    const Maze& m_maze;
    Layout m_layout;
    std::unique_ptr<PieceMaker> m_maker;
    Model m_model;
    std::unordered_map<std::uint64_t, std::uint32_t> m_pieces;
    std::map<std::pair<bool, bool>, std::uint32_t> m_plates;
};

} // namespace

QMatrix4x4 Placement::rotation() const
{
    QMatrix4x4 matrix;
    matrix.rotate(qRadiansToDegrees(turn), 0, 1, 0);
    return matrix;
}

std::uint32_t Model::add(Mesh mesh)
{
    meshes.push_back(std::make_shared<const Mesh>(std::move(mesh)));
    return static_cast<std::uint32_t>(meshes.size() - 1);
}

std::span<const Placement> Model::placementsOf(CellId cell) const
{
    const auto found = std::ranges::equal_range(placements, cell, {}, &Placement::cell);
    return {found.begin(), found.end()};
}

Model modelOf(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop)
{
    if (maze.topology().cellCount() > mostCellsInModel)
        throw Error(phrase("Model", "A 3D model takes a maze of at most 1 million cells."));
    if (std::ranges::find(maze.tiles(), Tile::Floor) == maze.tiles().end())
        throw Error(phrase("Model", "The maze has no floor, so there is nothing to build."));
    ModelBuilder builder(maze, settings);
    for (const CellId cell : maze.topology().cells()) {
        if (stop.stop_requested())
            throw Cancelled();
        builder.place(cell);
    }
    return builder.take();
}

} // namespace gridwright
