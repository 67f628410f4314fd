#include "editor/export/glb_writer.h"

#include <QJsonDocument>
#include <QtEndian>

namespace gridwright {
namespace glb_writer {
namespace {

// OpenGL's numbers, which glTF uses.
constexpr int unsignedInts = 5125;
constexpr int floats = 5126;
constexpr int vertexData = 34962;
constexpr int indexData = 34963;
constexpr int nearestFilter = 9728;

template <typename T>
QByteArray littleEndian(std::span<const T> numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<T>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

template <int components, typename Range, typename Projection = std::identity>
std::vector<float> flattened(const Range& values, Projection project = {})
{
    std::vector<float> numbers;
    for (const auto& value : values) {
        for (int at = 0; at < components; ++at)
            numbers.push_back(std::invoke(project, value)[at]);
    }
    return numbers;
}

int appended(QJsonArray& list, const QJsonObject& entry)
{
    list.append(entry);
    return static_cast<int>(list.size()) - 1;
}

std::string containerOf(std::string json, const QByteArray& binary)
{
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
        return littleEndian<quint32>(std::array{static_cast<quint32>(value)}).toStdString();
    };
    const std::string chunks =
        word(json.size()) + "JSON" + json + word(binary.size()) + "BIN" + '\0' + binary.toStdString();
    constexpr std::size_t headerSize = 12;
    return "glTF" + word(2) + word(headerSize + chunks.size()) + chunks;
}

} // namespace
} // namespace glb_writer

int GlbWriter::addMesh(const Mesh& mesh)
{
    using glb_writer::flattened;
    QJsonArray primitives;
    for (const Primitive& primitive : mesh.primitives) {
        QJsonObject attributes{
            {"POSITION", addAccessor(flattened<3>(primitive.vertices, &Vertex::position), 3, true)},
            {"NORMAL", addAccessor(flattened<3>(primitive.vertices, &Vertex::normal), 3, true)},
            {"TEXCOORD_0", addAccessor(flattened<2>(primitive.vertices, &Vertex::uv), 2, true)}};
        if (!primitive.colours.empty())
            attributes["COLOR_0"] = addAccessor(flattened<4>(primitive.colours), 4, true);
        primitives.append(QJsonObject{{"attributes", attributes},
                                      {"indices", addIndices(primitive.indices)},
                                      {"material", materialIndexOf(primitive.material)}});
    }
    const int earlier = m_usesOfName[mesh.name]++;
    const std::string name = mesh.name + (earlier == 0 ? "" : '.' + std::to_string(earlier));
    return glb_writer::appended(m_lists["meshes"],
                                {{"name", QString::fromStdString(name)}, {"primitives", primitives}});
}

int GlbWriter::addNode(const std::string& name, const std::string& fields)
{
    m_nodes.append(m_nodeCount == 0 ? "" : ",").append("{\"name\":\"").append(name).append("\"");
    m_nodes.append(fields).append("}");
    return m_nodeCount++;
}

void GlbWriter::addChannel(int node, const char* property, std::span<const Keyframe> keyframes)
{
    using glb_writer::flattened;
    const auto timeOf = [](const Keyframe& keyframe) { return std::array{keyframe.seconds}; };
    const int sampler = glb_writer::appended(
        m_samplers, {{"input", addAccessor(flattened<1>(keyframes, timeOf), 1, false)},
                     {"output", addAccessor(flattened<3>(keyframes, &Keyframe::value), 3, false)}});
    m_channels.append(
        QJsonObject{{"sampler", sampler}, {"target", QJsonObject{{"node", node}, {"path", property}}}});
}

std::string GlbWriter::fileWith(int rootNode, const QString& animationName) const
{
    QJsonObject json{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Gridwright"}}},
                     {"scene", 0},
                     {"scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{rootNode}}}}},
                     {"buffers", QJsonArray{QJsonObject{{"byteLength", m_binary.size()}}}}};
    for (const auto& [name, list] : m_lists)
        json[name] = list;
    if (!m_channels.isEmpty())
        json["animations"] = QJsonArray{
            QJsonObject{{"name", animationName}, {"channels", m_channels}, {"samplers", m_samplers}}};
    return glb_writer::containerOf(
        QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1).toStdString() + ",\"nodes\":[" +
            m_nodes + "]}",
        m_binary);
}

int GlbWriter::addView(QByteArrayView bytes, QJsonObject view)
{
    view["buffer"] = 0;
    view["byteOffset"] = m_binary.size();
    view["byteLength"] = bytes.size();
    m_binary.append(bytes).append(-bytes.size() & 3, '\0');
    return glb_writer::appended(m_lists["bufferViews"], view);
}

int GlbWriter::addAccessor(std::span<const float> numbers, int components, bool isVertexData)
{
    QJsonArray least;
    QJsonArray most;
    for (int component = 0; component < components; ++component) {
        const auto [low, high] = std::ranges::minmax(
            std::views::iota(std::size_t{0}, numbers.size() / components) |
            std::views::transform([&](std::size_t at) { return numbers[at * components + component]; }));
        least.append(low);
        most.append(high);
    }
    const int view = addView(glb_writer::littleEndian(numbers),
                             isVertexData ? QJsonObject{{"target", glb_writer::vertexData}} : QJsonObject());
    return glb_writer::appended(
        m_lists["accessors"],
        {{"bufferView", view},
         {"componentType", glb_writer::floats},
         {"type", components == 1 ? QString("SCALAR") : QString("VEC%1").arg(components)},
         {"count", qint64{std::ssize(numbers) / components}},
         {"min", least},
         {"max", most}});
}

int GlbWriter::addIndices(std::span<const std::uint32_t> indices)
{
    const int view = addView(glb_writer::littleEndian(indices), {{"target", glb_writer::indexData}});
    return glb_writer::appended(m_lists["accessors"], {{"bufferView", view},
                                                       {"componentType", glb_writer::unsignedInts},
                                                       {"type", "SCALAR"},
                                                       {"count", qint64{std::ssize(indices)}}});
}

int GlbWriter::addTexture(const Texture& texture)
{
    const auto [image, isNew] = m_images.try_emplace(texture.file); // The tiles of a kit often share one.
    if (isNew) {
        const int view = addView(texture.file);
        image->second = glb_writer::appended(
            m_lists["images"],
            {{"bufferView", view},
             {"mimeType", texture.file.startsWith("\x89PNG") ? "image/png" : "image/jpeg"}});
    }
    QJsonObject json{{"source", image->second}};
    if (texture.isPixelated)
        json["sampler"] =
            glb_writer::appended(m_lists["samplers"], {{"magFilter", glb_writer::nearestFilter}});
    return glb_writer::appended(m_lists["textures"], json);
}

int GlbWriter::materialIndexOf(const SharedMaterial& material)
{
    const auto [known, isNew] = m_materials.try_emplace(material);
    if (!isNew)
        return known->second;
    const QVector4D colour = material->colour;
    const QVector3D glow = material->emissive;
    QJsonObject pbr{{"baseColorFactor", QJsonArray{colour.x(), colour.y(), colour.z(), colour.w()}},
                    {"metallicFactor", material->metallic},
                    {"roughnessFactor", material->roughness}};
    QJsonObject json{{"name", QString::fromStdString(material->name)},
                     {"emissiveFactor", QJsonArray{glow.x(), glow.y(), glow.z()}},
                     {"alphaMode", QString::fromStdString(material->alphaMode)},
                     {"doubleSided", material->isDoubleSided}};
    for (const auto& [use, texture] : material->textures) {
        constexpr std::array names{"baseColorTexture", "metallicRoughnessTexture", "normalTexture",
                                   "occlusionTexture", "emissiveTexture"};
        QJsonObject& owner = use == TextureUse::Colour || use == TextureUse::MetallicRoughness ? pbr : json;
        owner[names[static_cast<std::size_t>(use)]] = QJsonObject{{"index", addTexture(texture)}};
    }
    json["pbrMetallicRoughness"] = pbr;
    known->second = glb_writer::appended(m_lists["materials"], json);
    return known->second;
}

} // namespace gridwright
