#pragma once

#include "core/model/model.h"

#include <QQuaternion>

namespace gridwright {

// One rigid sphere in a maze's model, and the plate of a lift that may carry it. Bullet does the work. The
// maze and the model must outlive this object.
class MarblePhysics {
public:
    static constexpr double secondsAStep = 1.0 / 240;

    // In units a second. In one step that is under half the smallest radius, so it cannot tunnel.
    static constexpr float topSpeed = 9;

    MarblePhysics(const Maze& maze, const Model& model, float radius);
    ~MarblePhysics();
    Q_DISABLE_COPY_MOVE(MarblePhysics)

    // The marble meets the pieces near this cell. Call it whenever the marble enters another.
    void centreOn(CellId cell);
    // Until the next centreOn(), it meets no pieces at all.
    void removePieces();

    // At rest on the middle of the cell, which becomes the centre.
    void putOn(CellId cell);
    void setHorizontalVelocity(QVector3D velocity);

    // A plate under the centre, at this height above the centre's floor. Empty for none.
    void setPlate(std::optional<float> height);

    // `push` is an acceleration, and `drag` the rate at which the marble loses its speed.
    void step(QVector3D push, float drag);

    QVector3D position() const;
    QVector3D velocity() const;
    QQuaternion orientation() const;

private:
    struct World;

    const Maze& m_maze;
    const Model& m_model;
    float m_radius;
    std::unique_ptr<World> m_world;
    QVector3D m_origin;
};

} // namespace gridwright
