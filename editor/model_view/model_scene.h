#pragma once

#include "editor/model_view/camera.h"

#include <QColor>
#include <QSize>

namespace gridwright {

using SharedModel = std::shared_ptr<const Model>;

// What a 3D view shows. It is cheap to copy, and shares only what never changes.
struct ModelScene {
    // Something that moves.
    struct Actor {
        SharedMesh mesh;
        QMatrix4x4 transform;
    };

    std::vector<SharedModel> models = {};
    Bounds bounds = {};
    int lowestFloor = 0;
    int highestFloor = 0;
    float wallHeight = 1; // On the highest floor, our walls are cut down to it so that one can look in.

    std::vector<Actor> actors = {};
    std::vector<CellId> platesAway = {}; // Actors stand in for the lift plates of these cells.
    QVector4D marble = {};               // Its centre and its radius, for its shadow.

    Camera camera = {};
};

struct FrameRequest {
    ModelScene scene;
    QSize pixels;
    QColor background;
    bool isAntialiased;
};

} // namespace gridwright
