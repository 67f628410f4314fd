#pragma once

#include "core/base/polygon.h"
#include "core/model/mesh.h"

namespace gridwright {

// A plane to stand on, level or sloping.
struct Ground {
    double height = 0; // At the origin.
    Vector2 slope = {};

    double heightAt(Vector2 place) const { return height + dot(slope, place); }
};

// Turns shapes on a drawing into faces of one material. Heights count from the ground.
class Extruder {
public:
    Extruder(Mesh& mesh, SharedMaterial material, Ground ground = {});

    // The polygon's first corner must see all the others.
    void addTop(const Polygon& polygon, double height) const;
    void addBottom(const Polygon& polygon, double height) const;

    // They face to the left of the line, which for a part of a Polygon is outwards.
    void addSides(const Polyline& line, double bottom, double top) const;

    void addPrism(Polygon polygon, double bottom, double top) const;

private:
    QVector3D lifted(Vector2 place, double height) const;

    Mesh& m_mesh;
    SharedMaterial m_material;
    Ground m_ground;
};

} // namespace gridwright
