#pragma once

#include "core/model/model.h"

namespace gridwright {

// A box with its sides along the axes.
struct Bounds {
    QVector3D centre() const { return (least + most) / 2; }
    float radius() const { return (most - least).length() / 2; }

    QVector3D least;
    QVector3D most;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

// It takes in each piece to a cell's width round its origin. The model must have a placement.
Bounds boundsOf(const Model& model);

// It looks at a target from some way off. Angles are in degrees.
struct Camera {
    QVector3D eye() const;
    // To OpenGL's clip space, for a picture of this width to height, in which `depth` past the target is in
    // sight.
    QMatrix4x4 matrix(float aspect, float depth) const;

    // The same angles, from as near as shows all of the box.
    Camera fittedTo(const Bounds& bounds, float aspect) const;
    // Moves the target over the ground, by shares of the picture's height to the right and up.
    void pan(QPointF by);

    QVector3D target = {};
    float distance = 10;
    float yaw = 0;    // At 0 it looks north, and the maze lies as it is drawn.
    float pitch = 60; // Downwards.
};

} // namespace gridwright
