#include "editor/model_view/mesh_buffers.h"

#include <QImage>

namespace gridwright {
namespace {

template <typename T>
void upload(QOpenGLBuffer& buffer, const std::vector<T>& values)
{
    if (values.empty())
        return;
    buffer.create();
    buffer.bind();
    buffer.allocate(values.data(), static_cast<int>(values.size() * sizeof(T)));
}

} // namespace

void MeshBuffers::draw(const SharedMesh& mesh, std::size_t primitive, int instances)
{
    std::vector<Part>& parts = entryOf(mesh).parts;
    for (std::size_t at = parts.size(); at < mesh->primitives.size(); ++at) {
        Part& part = parts.emplace_back();
        upload(part.vertices, mesh->primitives[at].vertices);
        upload(part.indices, mesh->primitives[at].indices);
        upload(part.colours, mesh->primitives[at].colours);
    }

    Part& part = parts[primitive];
    part.vertices.bind();
    glVertexAttribPointer(PositionInput, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          bufferOffset(offsetof(Vertex, position)));
    glVertexAttribPointer(NormalInput, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          bufferOffset(offsetof(Vertex, normal)));
    glVertexAttribPointer(UvInput, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, uv)));
    if (part.colours.isCreated()) {
        part.colours.bind();
        glVertexAttribPointer(ColourInput, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(ColourInput);
    } else {
        glDisableVertexAttribArray(ColourInput);
        glVertexAttrib4f(ColourInput, 1, 1, 1, 1);
    }
    part.indices.bind();
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh->primitives[primitive].indices.size()),
                            GL_UNSIGNED_INT, nullptr, instances);
}

bool MeshBuffers::bindTextureOf(const SharedMaterial& material)
{
    const auto source = material->textures.find(TextureUse::Colour);
    if (source == material->textures.end())
        return false;
    const auto [known, isNew] = m_textures.try_emplace(material);
    std::unique_ptr<QOpenGLTexture>& texture = known->second;
    glActiveTexture(GL_TEXTURE1);
    if (const QImage picture = isNew ? QImage::fromData(source->second.file) : QImage(); !picture.isNull()) {
        texture = std::make_unique<QOpenGLTexture>(picture);
        texture->setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, source->second.isPixelated
                                                                           ? QOpenGLTexture::Nearest
                                                                           : QOpenGLTexture::Linear);
    }
    if (texture)
        texture->bind();
    return texture != nullptr;
}

void MeshBuffers::dropUnused()
{
    const auto isUnused = [](const auto& entry) { return entry.first.use_count() == 1; };
    std::erase_if(m_meshes, isUnused);
    std::erase_if(m_textures, isUnused);
}

MeshBuffers::Entry& MeshBuffers::entryOf(const SharedMesh& mesh)
{
    const auto [known, isNew] = m_meshes.try_emplace(mesh);
    for (const Primitive& primitive :
         std::span(mesh->primitives).first(isNew ? mesh->primitives.size() : 0)) {
        for (const Vertex& vertex : primitive.vertices)
            known->second.radius = std::max(known->second.radius, vertex.position.length());
    }
    return known->second;
}

} // namespace gridwright
