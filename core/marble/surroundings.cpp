#include "core/marble/surroundings.h"

#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <LinearMath/btAabbUtil2.h>
#include <algorithm>

namespace gridwright {
namespace {

// It takes in every cell that shares a corner with the middle one, on any grid.
constexpr double reachInCells = 1.8;

std::vector<CellId> cellsNear(CellId middle, const Maze& maze)
{
    const Layout layout(maze);
    std::vector cells{middle};
    for (std::size_t at = 0; at < cells.size(); ++at) {
        for (Port side = 0; side < maze.topology().sideCount(); ++side) {
            const Link next = maze.topology().link(cells[at], side);
            if (next && std::ranges::find(cells, next.cell) == cells.end() &&
                layout.positionOf(next.cell).distanceToPoint(layout.positionOf(middle)) <
                    reachInCells * layout.pitch())
                cells.push_back(next.cell);
        }
    }
    return cells;
}

} // namespace

Surroundings::Surroundings()
{
    // Bullet would take CUSTOM_CONCAVE_SHAPE_TYPE for a distance field, which has the same number.
    m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    // It only widens the search for triangles. Without it, a marble that just touches the floor can miss it.
    m_collisionMargin = 0.02F;
}

void Surroundings::centreOn(CellId cell, const Maze& maze, const Model& model)
{
    clear();
    const QVector3D origin = Layout(maze).positionOf(cell);
    for (const CellId near : cellsNear(cell, maze)) {
        for (const Placement& placement : model.placementsOf(near)) {
            QMatrix4x4 shift;
            shift.translate(placement.position - origin);
            add(*model.meshes[placement.mesh], shift * placement.rotation());
        }
    }
}

// Bullet would report the edge of the next triangle in a flat floor as a contact with a slanted normal, and
// the marble would jump at every seam. But whatever lies in or behind the tangent plane of a nearer contact
// cannot stop a sphere before that one does, so it is left out.
void Surroundings::processAllTriangles(btTriangleCallback* callback, const btVector3& least,
                                       const btVector3& most) const
{
    struct Contact {
        btVector3 toCentre; // From the triangle's nearest point.
        const Triangle* triangle;
    };
    const btVector3 centre = (least + most) / 2;
    std::vector<Contact> contacts;
    btVoronoiSimplexSolver solver;
    for (const Triangle& triangle : m_triangles) {
        if (btSubSimplexClosestResult nearest;
            TestTriangleAgainstAabb2(triangle.data(), least, most) &&
            solver.closestPtPointTriangle(centre, triangle[0], triangle[1], triangle[2], nearest))
            contacts.push_back({centre - nearest.m_closestPointOnSimplex, &triangle});
    }
    std::ranges::sort(contacts, {}, [](const Contact& contact) { return contact.toCentre.length2(); });

    constexpr btScalar tolerance = 1e-3F;
    std::vector<btVector3> kept;
    for (const auto& [toCentre, triangle] : contacts) {
        const auto hides = [&toCentre](const btVector3& nearer) {
            return toCentre.dot(nearer) >= nearer.length2() - tolerance * nearer.length();
        };
        if (std::ranges::none_of(kept, hides)) {
            kept.push_back(toCentre);
            Triangle corners = *triangle;
            callback->processTriangle(corners.data(), 0, static_cast<int>(triangle - m_triangles.data()));
        }
    }
}

void Surroundings::getAabb(const btTransform& /*transform*/, btVector3& least, btVector3& most) const
{
    most.setValue(100, 100, 100);
    least = -most;
}

void Surroundings::add(const Mesh& mesh, const QMatrix4x4& transform)
{
    for (const Primitive& primitive : mesh.primitives) {
        for (std::size_t at = 0; at < primitive.indices.size(); at += 3) {
            const auto corner = [&](std::size_t which) {
                return toBullet(transform.map(primitive.vertices[primitive.indices[at + which]].position));
            };
            m_triangles.push_back({corner(0), corner(1), corner(2)});
        }
    }
}

} // namespace gridwright
