#pragma once

#include "core/model/mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLTexture>

#include <bit>
#include <unordered_map>

namespace gridwright {

// The numbers of the shader's inputs, as in resources/shaders/model.vert.
enum ShaderInput : std::uint8_t {
    PositionInput,
    NormalInput,
    UvInput,
    ColourInput,
    PlacementInput,
    TurnInput
};

// OpenGL's copies of meshes and their textures. Each is made when first needed, and goes soon after its mesh
// does. The context must be current throughout.
class MeshBuffers : private QOpenGLExtraFunctions {
public:
    MeshBuffers() { initializeOpenGLFunctions(); }

    // No vertex is further from the mesh's origin.
    float radiusOf(const SharedMesh& mesh) { return entryOf(mesh).radius; }

    // With whatever program, uniforms and instances are bound.
    void draw(const SharedMesh& mesh, std::size_t primitive, int instances);

    // False if it has no picture for its colour that can be read.
    bool bindTextureOf(const SharedMaterial& material);

    void dropUnused();

private:
    struct Part {
        QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
        QOpenGLBuffer colours{QOpenGLBuffer::VertexBuffer};
    };
    struct Entry {
        float radius = 0;
        std::vector<Part> parts = {};
    };

    Entry& entryOf(const SharedMesh& mesh);

    std::unordered_map<SharedMesh, Entry> m_meshes;
    std::unordered_map<SharedMaterial, std::unique_ptr<QOpenGLTexture>> m_textures;
};

// OpenGL takes an offset into a buffer as a pointer.
inline const void* bufferOffset(std::size_t bytes)
{
    return std::bit_cast<const void*>(bytes);
}

} // namespace gridwright
