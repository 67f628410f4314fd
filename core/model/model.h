#pragma once

#include "core/maze/maze.h"
#include "core/model/mesh.h"
#include "core/model/model_settings.h"

#include <QMatrix4x4>

#include <stop_token>

namespace gridwright {

inline constexpr std::size_t mostCellsInModel = 1'000'000;

// One use of a mesh.
struct Placement {
    enum class Role : std::uint8_t {
        Floor,    // A cell's floor, with its walls.
        Solid,    // A cell that is all wall.
        Platform, // The plate of a lift that goes up.
        Hatch,    // The plate at the top of a shaft.
    };

    bool isPlate() const { return role == Role::Platform || role == Role::Hatch; }
    QMatrix4x4 rotation() const;

    QVector3D position;
    float turn = 0; // In radians, anticlockwise seen from above.
    std::uint32_t mesh = 0;
    CellId cell = noCell;
    Role role = Role::Floor;
};

// A maze in three dimensions. The view, the marble's physics and the glTF export all use it as it is.
struct Model {
    // Returns its index.
    std::uint32_t add(Mesh mesh);
    std::span<const Placement> placementsOf(CellId cell) const;

    std::vector<SharedMesh> meshes;
    std::vector<Placement> placements; // In the order of their cells.
};

// "bend" for the mesh of a piece that is named "bend" or "bend_over_stairs".
inline std::string_view typeOf(const Mesh& piece)
{
    return std::string_view(piece.name).substr(0, piece.name.find('_'));
}

// With our own pieces. Throws if the maze is too large or has no floor, and throws Cancelled after a stop
// request.
Model modelOf(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop = {});

} // namespace gridwright
