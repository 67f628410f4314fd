#pragma once

#include "core/model/layout.h"
#include "core/model/model.h"

#include <BulletCollision/CollisionShapes/btConcaveShape.h>

namespace gridwright {

inline btVector3 toBullet(QVector3D vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

inline QVector3D fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

// The model as Bullet sees it: the triangles of the few cells round the marble. So a maze of any size is
// ready at once, and costs the same for each step. It serves a sphere only.
class Surroundings final : public btConcaveShape {
public:
    Surroundings();

    // The cell's position becomes the origin, since floats are too coarse far from it.
    void centreOn(CellId cell, const Maze& maze, const Model& model);
    void clear() { m_triangles.clear(); }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& least,
                             const btVector3& most) const override;
    void getAabb(const btTransform& transform, btVector3& least, btVector3& most) const override;
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Surroundings"; }

private:
    using Triangle = std::array<btVector3, 3>;

    void add(const Mesh& mesh, const QMatrix4x4& transform);

    std::vector<Triangle> m_triangles;
    btVector3 m_scaling{1, 1, 1};
};

} // namespace gridwright
