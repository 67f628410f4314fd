#include "core/model/glb_reader.h"

#include "core/base/error.h"

#include <QDir>
#include <QMatrix4x4>
#include <QQuaternion>
#include <QtEndian>

#include <numeric>
#include <tiny_gltf.h>

namespace gridwright {
namespace glb_reader {
namespace {

constexpr qint64 mostBytes = qint64{64} << 20U;
constexpr std::size_t mostVertices = 1'000'000;

[[noreturn]] void refuseAsDamaged()
{
    throw Error(phrase("Model", "It is damaged: it refers to data that it does not hold."));
}

template <typename T>
const T& entryOf(const std::vector<T>& list, int index)
{
    if (index < 0 || index >= std::ssize(list))
        refuseAsDamaged();
    return list[index];
}

// A tile must not draw any other file on the computer into an export.
bool isWithin(const std::string& path, void* folder)
{
    const QFileInfo file(QString::fromStdString(path));
    return file.isFile() && file.size() <= mostBytes &&
           file.canonicalFilePath().startsWith(*static_cast<const QString*>(folder) + '/');
}

template <typename Callbacks = tinygltf::FsCallbacks>
Callbacks filesWithin(QString& folder)
{
    Callbacks callbacks{};
    callbacks.FileExists = isWithin;
    callbacks.ExpandFilePath = [](const std::string& path, void*) { return path; };
    callbacks.ReadWholeFile = tinygltf::ReadWholeFile;
    callbacks.WriteWholeFile = tinygltf::WriteWholeFile;
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) { // From version 2.8.
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& path, void*) {
            *size = QFileInfo(QString::fromStdString(path)).size();
            return true;
        };
    }
    callbacks.user_data = &folder;
    return callbacks;
}

tinygltf::Model load(const QString& path)
{
    QFile file(path);
    if (file.size() > mostBytes)
        throw Error(phrase("Model", "A tile can be at most 64 MB."));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message{.text = file.errorString().toStdString()});
    const QByteArray bytes = file.readAll();

    QString folder = QFileInfo(path).dir().canonicalPath();
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(filesWithin(folder));
    // Pictures stay as they are, to be exported unchanged.
    loader.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* data,
           int size, void*) {
            if (image->bufferView < 0)
                image->image.assign(data, data + size);
            return true;
        },
        nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    if (!loader.LoadBinaryFromMemory(&model, &error, &warning,
                                     reinterpret_cast<const uchar*>(bytes.constData()),
                                     static_cast<unsigned>(bytes.size()), folder.toStdString()))
        throw Error(phrase("Model", "It is not a glTF model in a .glb file (%1).")
                        .arg(QString::fromStdString(error).simplified().toStdString()));
    if (!model.extensionsRequired.empty())
        throw Error(phrase("Model", "It needs the extension %1. Export it again without compression.")
                        .arg(model.extensionsRequired.front()));
    return model;
}

QMatrix4x4 transformOf(const tinygltf::Node& node)
{
    const auto floats = [](const std::vector<double>& numbers) {
        return std::vector<float>(numbers.begin(), numbers.end());
    };
    if (node.matrix.size() == 16)
        return QMatrix4x4(floats(node.matrix).data()).transposed();
    QMatrix4x4 transform;
    if (const auto by = floats(node.translation); by.size() == 3)
        transform.translate(by[0], by[1], by[2]);
    if (const auto by = floats(node.rotation); by.size() == 4)
        transform.rotate(QQuaternion(by[3], by[0], by[1], by[2]));
    if (const auto by = floats(node.scale); by.size() == 3)
        transform.scale(by[0], by[1], by[2]);
    return transform;
}

QVector4D vectorOf(const std::vector<double>& numbers)
{
    QVector4D vector(0, 0, 0, 1);
    for (int at = 0; at < std::min<std::ptrdiff_t>(4, std::ssize(numbers)); ++at)
        vector[at] = static_cast<float>(numbers[at]);
    return vector;
}

float componentAt(const char* bytes, const tinygltf::Accessor& accessor)
{
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return qFromLittleEndian<float>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return static_cast<float>(qFromLittleEndian<quint32>(bytes)); // It is exact up to mostVertices.
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return static_cast<float>(qFromLittleEndian<quint16>(bytes)) / (accessor.normalized ? 65535.0F : 1);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return static_cast<float>(qFromLittleEndian<quint8>(bytes)) / (accessor.normalized ? 255.0F : 1);
    default:
        refuseAsDamaged();
    }
}

class Reader {
public:
    explicit Reader(const QString& path) : m_model(load(path)), m_isVisited(m_model.nodes.size()) {}

    Mesh read()
    {
        std::vector<std::pair<int, QMatrix4x4>> waiting;
        if (!m_model.scenes.empty()) {
            for (const int root : entryOf(m_model.scenes, std::max(0, m_model.defaultScene)).nodes)
                waiting.emplace_back(root, QMatrix4x4());
        }
        while (!waiting.empty()) {
            const auto [index, outer] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = entryOf(m_model.nodes, index);
            if (m_isVisited[index])
                refuseAsDamaged();
            m_isVisited[index] = true;
            const QMatrix4x4 transform = outer * transformOf(node);
            for (const int child : node.children)
                waiting.emplace_back(child, transform);
            if (node.mesh >= 0) {
                for (const tinygltf::Primitive& primitive : entryOf(m_model.meshes, node.mesh).primitives)
                    add(primitive, transform);
            }
        }
        if (m_mesh.primitives.empty())
            throw Error(phrase("Model", "It has no triangles."));
        return std::move(m_mesh);
    }

private:
    QByteArrayView bytesOf(int viewIndex) const
    {
        const tinygltf::BufferView& view = entryOf(m_model.bufferViews, viewIndex);
        const std::vector<uchar>& buffer = entryOf(m_model.buffers, view.buffer).data;
        if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
            refuseAsDamaged();
        return QByteArrayView(buffer).sliced(static_cast<qsizetype>(view.byteOffset),
                                             static_cast<qsizetype>(view.byteLength));
    }

    // Missing components are 0, and a missing fourth is 1.
    std::vector<QVector4D> valuesOf(int accessorIndex) const
    {
        const tinygltf::Accessor& accessor = entryOf(m_model.accessors, accessorIndex);
        const QByteArrayView bytes = bytesOf(accessor.bufferView);
        const int components = tinygltf::GetNumComponentsInType(accessor.type);
        const std::ptrdiff_t size = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        const int stride = accessor.ByteStride(m_model.bufferViews[accessor.bufferView]);
        const std::size_t length = bytes.size();
        if (components > 4 || stride <= 0 || accessor.sparse.isSparse || accessor.count == 0 ||
            accessor.count > length || accessor.byteOffset > length ||
            accessor.byteOffset + (accessor.count - 1) * stride + components * size > length)
            refuseAsDamaged();

        std::vector values(accessor.count, QVector4D(0, 0, 0, 1));
        const char* next = bytes.data() + accessor.byteOffset;
        for (std::size_t at = 0; at < values.size(); ++at) {
            for (int component = 0; component < components; ++component) {
                values[at][component] = componentAt(next + at * stride + component * size, accessor);
                if (!std::isfinite(values[at][component]))
                    refuseAsDamaged();
            }
        }
        return values;
    }

    // Empty if the primitive has no such attribute.
    std::vector<QVector4D> attributeOf(const tinygltf::Primitive& primitive, const std::string& name,
                                       std::optional<std::size_t> count) const
    {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return {};
        std::vector<QVector4D> values = valuesOf(found->second);
        if (values.size() != count.value_or(values.size()))
            refuseAsDamaged();
        return values;
    }

    Texture textureOf(int index) const
    {
        const tinygltf::Texture& texture = entryOf(m_model.textures, index);
        const tinygltf::Image& image = entryOf(m_model.images, texture.source);
        const QByteArrayView file =
            image.bufferView < 0 ? QByteArrayView(image.image) : bytesOf(image.bufferView);
        if (!file.startsWith("\x89PNG") && !file.startsWith("\xff\xd8"))
            throw Error(
                phrase("Model", "Its texture \"%1\" must be a PNG or JPEG, in the file or in its folder.")
                    .arg(image.uri.empty() ? image.name : image.uri));
        return {file.toByteArray(),
                texture.sampler >= 0 &&
                    entryOf(m_model.samplers, texture.sampler).magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
    }

    const SharedMaterial& materialOf(int index)
    {
        SharedMaterial& known = m_materials[index];
        if (known)
            return known;
        Material material{"plain", {1, 1, 1, 1}};
        if (index >= 0) {
            const tinygltf::Material& source = entryOf(m_model.materials, index);
            const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
            material = {source.name,
                        vectorOf(pbr.baseColorFactor),
                        pbr.metallicFactor,
                        pbr.roughnessFactor,
                        vectorOf(source.emissiveFactor).toVector3D(),
                        source.alphaMode,
                        source.doubleSided};
            for (const auto& [use, texture] :
                 {std::pair(TextureUse::Colour, pbr.baseColorTexture.index),
                  std::pair(TextureUse::MetallicRoughness, pbr.metallicRoughnessTexture.index),
                  std::pair(TextureUse::Normal, source.normalTexture.index),
                  std::pair(TextureUse::Occlusion, source.occlusionTexture.index),
                  std::pair(TextureUse::Emissive, source.emissiveTexture.index)}) {
                if (texture >= 0)
                    material.textures[use] = textureOf(texture);
            }
        }
        known = std::make_shared<const Material>(std::move(material));
        return known;
    }

    std::vector<std::uint32_t> indicesOf(const tinygltf::Primitive& primitive, std::size_t vertexCount) const
    {
        std::vector<std::uint32_t> indices(primitive.indices < 0 ? vertexCount : 0);
        std::iota(indices.begin(), indices.end(), 0);
        for (const QVector4D value :
             primitive.indices < 0 ? std::vector<QVector4D>() : valuesOf(primitive.indices)) {
            if (value.x() < 0 || value.x() >= static_cast<float>(vertexCount))
                refuseAsDamaged();
            indices.push_back(static_cast<std::uint32_t>(value.x()));
        }
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }

    void add(const tinygltf::Primitive& source, const QMatrix4x4& transform)
    {
        const auto positions = attributeOf(source, "POSITION", {});
        if (source.mode < TINYGLTF_MODE_TRIANGLES ||
            positions.size() < 3) // Points and lines have no surface.
            return;
        if (source.mode != TINYGLTF_MODE_TRIANGLES)
            throw Error(
                phrase("Model", "It has strips or fans of triangles. Export it with plain triangles."));
        Primitive primitive{materialOf(source.material),
                            {},
                            indicesOf(source, positions.size()),
                            attributeOf(source, "COLOR_0", positions.size())};
        m_size += std::max(positions.size(), primitive.indices.size() / 3);
        if (m_size > mostVertices)
            throw Error(phrase("Model", "A tile can have at most 1 million vertices or triangles."));

        const auto normals = attributeOf(source, "NORMAL", positions.size());
        const auto uvs = attributeOf(source, "TEXCOORD_0", positions.size());
        const QMatrix4x4 forNormals = transform.inverted().transposed();
        for (std::size_t at = 0; at < positions.size(); ++at) {
            primitive.vertices.push_back(
                {transform.map(positions[at].toVector3D()),
                 normals.empty() ? QVector3D() : forNormals.mapVector(normals[at].toVector3D()),
                 uvs.empty() ? QVector2D() : uvs[at].toVector2D()});
        }
        if (transform.determinant() < 0) // A mirror turns each triangle inside out.
            std::ranges::reverse(primitive.indices);
        completeNormals(primitive, normals.empty());
        if (!primitive.indices.empty())
            m_mesh.primitives.push_back(std::move(primitive));
    }

    static void completeNormals(Primitive& primitive, bool areMissing)
    {
        for (std::size_t at = 0; areMissing && at < primitive.indices.size(); at += 3) {
            const auto corner = [&](std::size_t which) -> Vertex& {
                return primitive.vertices[primitive.indices[at + which]];
            };
            const QVector3D normal =
                QVector3D::normal(corner(0).position, corner(1).position, corner(2).position);
            for (const std::size_t which : {0, 1, 2})
                corner(which).normal += normal;
        }
        for (Vertex& vertex : primitive.vertices) {
            const float length = vertex.normal.length();
            vertex.normal = length > 0 ? vertex.normal / length : QVector3D(0, 1, 0);
        }
    }

    tinygltf::Model m_model;
    std::vector<bool> m_isVisited; // For each node. Nodes form a tree, unless the file is damaged.
    std::map<int, SharedMaterial> m_materials;
    Mesh m_mesh;
    std::size_t m_size = 0;
};

} // namespace
} // namespace glb_reader

Mesh readGlb(const QString& path)
{
    return glb_reader::Reader(path).read();
}

} // namespace gridwright
