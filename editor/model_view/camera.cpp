#include "editor/model_view/camera.h"

#include <QQuaternion>
#include <QtMath>

namespace gridwright {
namespace {

constexpr float fieldOfView = 36;

// Half the picture's height, one unit in front of the eye.
float halfHeight()
{
    return std::tan(qDegreesToRadians(fieldOfView / 2));
}

QQuaternion attitudeOf(const Camera& camera)
{
    return QQuaternion::fromEulerAngles(-camera.pitch, camera.yaw, 0);
}

} // namespace

Bounds boundsOf(const Model& model)
{
    Bounds bounds{model.placements.front().position, model.placements.front().position};
    for (const Placement& placement : model.placements) {
        for (int axis = 0; axis < 3; ++axis) {
            bounds.least[axis] = std::min(bounds.least[axis], placement.position[axis]);
            bounds.most[axis] = std::max(bounds.most[axis], placement.position[axis]);
        }
    }
    return {bounds.least - QVector3D(0.8F, 0.4F, 0.8F), bounds.most + QVector3D(0.8F, 1, 0.8F)};
}

QVector3D Camera::eye() const
{
    return target + attitudeOf(*this).rotatedVector({0, 0, distance});
}

QMatrix4x4 Camera::matrix(float aspect, float depth) const
{
    QMatrix4x4 matrix;
    matrix.perspective(fieldOfView, aspect, distance / 20, distance + depth);
    matrix.rotate(attitudeOf(*this).conjugated());
    matrix.translate(-eye());
    return matrix;
}

Camera Camera::fittedTo(const Bounds& bounds, float aspect) const
{
    Camera fitted{bounds.centre(), 0, yaw, pitch};
    const QVector3D half = (bounds.most - bounds.least) / 2;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto sign = [corner](unsigned bit) { return (corner & bit) == 0 ? -1.0F : 1.0F; };
        const QVector3D seen =
            attitudeOf(*this).conjugated().rotatedVector(half * QVector3D(sign(1), sign(2), sign(4)));
        const float reach = std::max(std::abs(seen.x()) / aspect, std::abs(seen.y()));
        fitted.distance = std::max(fitted.distance, seen.z() + reach / halfHeight());
    }
    return fitted;
}

void Camera::pan(QPointF by)
{
    const QVector3D step(static_cast<float>(by.x()), 0,
                         static_cast<float>(-by.y()) / std::sin(qDegreesToRadians(std::max(pitch, 20.0F))));
    target += QQuaternion::fromEulerAngles(0, yaw, 0).rotatedVector(step) * 2 * halfHeight() * distance;
}

} // namespace gridwright
