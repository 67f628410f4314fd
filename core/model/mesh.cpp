#include "core/model/mesh.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

constexpr float leastArea = 1e-8F;

// Its length is twice the triangle's area.
QVector3D areaVectorOf(QVector3D a, QVector3D b, QVector3D c)
{
    return QVector3D::crossProduct(b - a, c - a);
}

// Floors are mapped from above, and walls from the side with their foot at the bottom of the texture.
QVector2D uvOf(QVector3D position, QVector3D normal)
{
    if (std::abs(normal.y()) > 0.5F)
        return {position.x() + 0.5F, position.z() + 0.5F};
    const QVector3D along = QVector3D::crossProduct({0, 1, 0}, normal);
    return {QVector3D::dotProduct(position, along) + 0.5F, 1 - position.y()};
}

float linearOf(std::uint32_t channel)
{
    return std::pow(static_cast<float>(channel & 0xffU) / 255, 2.2F);
}

} // namespace

void Mesh::addFace(const SharedMaterial& material, std::vector<QVector3D> corners)
{
    const auto coincide = [](QVector3D a, QVector3D b) { return (a - b).lengthSquared() < 1e-12F; };
    corners.erase(std::ranges::unique(corners, coincide).begin(), corners.end());

    std::vector<std::uint32_t> fan;
    QVector3D sum;
    for (std::uint32_t last = 2; last < corners.size(); ++last) {
        if (const QVector3D area = areaVectorOf(corners[0], corners[last - 1], corners[last]);
            area.length() > leastArea) {
            fan.insert(fan.end(), {0, last - 1, last});
            sum += area;
        }
    }
    if (fan.empty())
        return;

    Primitive& primitive = primitiveOf(material);
    for (const std::uint32_t corner : fan)
        primitive.indices.push_back(static_cast<std::uint32_t>(primitive.vertices.size()) + corner);
    const QVector3D normal = sum / sum.length(); // normalized() would take a small face for none.
    for (const QVector3D corner : corners)
        primitive.vertices.push_back({corner, normal, uvOf(corner, normal)});
}

Primitive& Mesh::primitiveOf(const SharedMaterial& material)
{
    const auto found = std::ranges::find(primitives, material, &Primitive::material);
    return found == primitives.end() ? primitives.emplace_back(Primitive{material}) : *found;
}

SharedMaterial plainMaterial(std::string name, std::uint32_t rgb)
{
    return std::make_shared<const Material>(
        Material{std::move(name), {linearOf(rgb >> 16U), linearOf(rgb >> 8U), linearOf(rgb), 1}});
}

} // namespace gridwright
