#include "core/model/extruder.h"

#include <algorithm>
#include <ranges>

namespace gridwright {

Extruder::Extruder(Mesh& mesh, SharedMaterial material, Ground ground)
    : m_mesh(mesh), m_material(std::move(material)), m_ground(ground)
{
}

void Extruder::addTop(const Polygon& polygon, double height) const
{
    Polygon reversed = polygon;
    std::reverse(reversed.begin() + 1, reversed.end());
    addBottom(reversed, height);
}

void Extruder::addBottom(const Polygon& polygon, double height) const
{
    std::vector<QVector3D> corners(polygon.size());
    std::ranges::transform(polygon, corners.begin(), [&](Vector2 place) { return lifted(place, height); });
    m_mesh.addFace(m_material, std::move(corners));
}

void Extruder::addSides(const Polyline& line, double bottom, double top) const
{
    for (std::size_t at = 1; at < line.size(); ++at) {
        m_mesh.addFace(m_material, {lifted(line[at], bottom), lifted(line[at - 1], bottom),
                                    lifted(line[at - 1], top), lifted(line[at], top)});
    }
}

void Extruder::addPrism(Polygon polygon, double bottom, double top) const
{
    addTop(polygon, top);
    addBottom(polygon, bottom);
    polygon.push_back(polygon.front());
    addSides(polygon, bottom, top);
}

QVector3D Extruder::lifted(Vector2 place, double height) const
{
    return {static_cast<float>(place.x), static_cast<float>(m_ground.heightAt(place) + height),
            static_cast<float>(place.y)};
}

} // namespace gridwright
