#pragma once

#include <QByteArray>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

// Triangles and their materials, in the terms and the axes of glTF: x east, y up and z south.
namespace gridwright {

enum class TextureUse : std::uint8_t { Colour, MetallicRoughness, Normal, Occlusion, Emissive };

struct Texture {
    QByteArray file; // A PNG or a JPEG.
    bool isPixelated = false;
};

// Its colours are linear.
struct Material {
    std::string name;
    QVector4D colour;
    double metallic = 0;
    double roughness = 0.9;
    QVector3D emissive = {};
    std::string alphaMode = "OPAQUE";
    bool isDoubleSided = false;
    std::map<TextureUse, Texture> textures = {};
};

using SharedMaterial = std::shared_ptr<const Material>;

struct Vertex {
    QVector3D position;
    QVector3D normal;
    QVector2D uv;
};

struct Primitive {
    SharedMaterial material;
    std::vector<Vertex> vertices = {};
    std::vector<std::uint32_t> indices = {}; // Three for each triangle, anticlockwise seen from outside.
    std::vector<QVector4D> colours = {};     // One for each vertex, or none.
};

struct Mesh {
    // A flat face, anticlockwise seen from outside. Its first corner must see all the others. A texture
    // covers one unit of it.
    void addFace(const SharedMaterial& material, std::vector<QVector3D> corners);

    // It is added if there is none yet.
    Primitive& primitiveOf(const SharedMaterial& material);

    std::string name;
    std::vector<Primitive> primitives = {};
};

using SharedMesh = std::shared_ptr<const Mesh>;

// An opaque, matt material of a colour such as 0xe8590c, which is in sRGB.
SharedMaterial plainMaterial(std::string name, std::uint32_t rgb);

} // namespace gridwright
