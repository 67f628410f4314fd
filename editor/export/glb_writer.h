#pragma once

#include "core/model/mesh.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright {

// Collects the parts of a glTF 2.0 file, and packs them in its binary container. Each function that adds a
// part returns its index.
class GlbWriter {
public:
    struct Keyframe {
        float seconds;
        QVector3D value;
    };

    // A name that is taken gets ".1", ".2" and so on.
    int addMesh(const Mesh& mesh);

    // `name` must need no escapes. `fields` are JSON members, each after a comma.
    int addNode(const std::string& name, const std::string& fields);

    // `property` is "translation" or "scale". All channels belong to one animation.
    void addChannel(int node, const char* property, std::span<const Keyframe> keyframes);

    std::string fileWith(int rootNode, const QString& animationName) const;

private:
    int addView(QByteArrayView bytes, QJsonObject view = {});
    int addAccessor(std::span<const float> numbers, int components, bool isVertexData);
    int addIndices(std::span<const std::uint32_t> indices);
    int addTexture(const Texture& texture);
    int materialIndexOf(const SharedMaterial& material);

    QByteArray m_binary;
    std::map<QString, QJsonArray> m_lists; // By their names in the file.
    QJsonArray m_channels;
    QJsonArray m_samplers;
    std::string m_nodes; // As text, since there may be a million.
    int m_nodeCount = 0;
    std::map<std::string, int> m_usesOfName;
    std::map<SharedMaterial, int> m_materials;
    std::map<QByteArray, int> m_images;
};

} // namespace gridwright
