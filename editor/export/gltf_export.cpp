#include "editor/export/placing.h"
#include "editor/export/tile_models.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <map>
#include <numbers>

namespace gridwright {

// glTF 2.0 in its binary container: a mesh for each model of tile that occurs, and a node for each tile.
namespace gltf_export {
namespace {

QJsonArray jsonOf(QVector3D vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

QJsonObject material(const char* name, const QJsonArray& colour)
{
    return {{"name", name},
            {"pbrMetallicRoughness",
             QJsonObject{{"baseColorFactor", colour}, {"metallicFactor", 0}, {"roughnessFactor", 0.9}}}};
}

struct Triangles {
    void add(const Block& block)
    {
        for (int axis = 0; axis < 3; ++axis) {
            addFace(block, axis, true);
            addFace(block, axis, false);
        }
    }

    // Anticlockwise, seen from outside.
    void addFace(const Block& block, int axis, bool isFar)
    {
        constexpr std::array<Point, 6> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
        const int first = (axis + (isFar ? 1 : 2)) % 3;
        const int second = 3 - axis - first;
        QVector3D normal;
        normal[axis] = isFar ? 1 : -1;
        for (const Point corner : corners) {
            QVector3D place = isFar ? block.most : block.least;
            place[first] = (corner.x == 0 ? block.least : block.most)[first];
            place[second] = (corner.y == 0 ? block.least : block.most)[second];
            positions.push_back(place);
            normals.push_back(normal);
        }
    }

    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals;
};

class Meshes {
public:
    // Returns its index.
    int add(std::string_view name, std::span<const Block> blocks)
    {
        QJsonArray primitives;
        for (const Material each : {Material::Ground, Material::Wall, Material::Stairs}) {
            Triangles triangles;
            for (const Block& block :
                 blocks | std::views::filter([&](const Block& any) { return any.material == each; }))
                triangles.add(block);
            if (!triangles.positions.empty()) {
                const QJsonObject attributes{{"POSITION", addAccessor(triangles.positions)},
                                             {"NORMAL", addAccessor(triangles.normals)}};
                primitives.append(
                    QJsonObject{{"attributes", attributes}, {"material", static_cast<int>(each)}});
            }
        }
        m_meshes.append(QJsonObject{{"name", QString::fromUtf8(name)}, {"primitives", primitives}});
        return static_cast<int>(m_meshes.size()) - 1;
    }

    QJsonObject json() const
    {
        constexpr int vertexData = 34962;
        const QJsonObject view{
            {"buffer", 0}, {"byteLength", m_bytes.size()}, {"byteStride", 12}, {"target", vertexData}};
        return {{"meshes", m_meshes},
                {"accessors", m_accessors},
                {"bufferViews", QJsonArray{view}},
                {"buffers", QJsonArray{QJsonObject{{"byteLength", m_bytes.size()}}}},
                {"materials",
                 QJsonArray{material("ground", {0.72, 0.62, 0.44, 1}), material("wall", {0.2, 0.26, 0.38, 1}),
                            material("stairs", {0.8, 0.2, 0.03, 1})}}};
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    int addAccessor(const std::vector<QVector3D>& vectors)
    {
        constexpr int floats = 5126;
        QVector3D least = vectors.front();
        QVector3D most = least;
        const qsizetype offset = m_bytes.size();
        QDataStream out(&m_bytes, QIODevice::Append);
        out.setByteOrder(QDataStream::LittleEndian);
        out.setFloatingPointPrecision(QDataStream::SinglePrecision);
        for (const QVector3D vector : vectors) {
            out << vector;
            for (int axis = 0; axis < 3; ++axis) {
                least[axis] = std::min(least[axis], vector[axis]);
                most[axis] = std::max(most[axis], vector[axis]);
            }
        }
        m_accessors.append(QJsonObject{{"bufferView", 0},
                                       {"byteOffset", offset},
                                       {"componentType", floats},
                                       {"type", "VEC3"},
                                       {"count", qint64{std::ssize(vectors)}},
                                       {"min", jsonOf(least)},
                                       {"max", jsonOf(most)}});
        return static_cast<int>(m_accessors.size()) - 1;
    }

    QJsonArray m_meshes;
    QJsonArray m_accessors;
    QByteArray m_bytes;
};

class Nodes {
public:
    // `fields` start with a comma. Returns its index.
    double add(const std::string& name, const std::string& fields)
    {
        m_text.append(m_count == 0 ? "" : ",")
            .append("{\"name\":\"")
            .append(name)
            .append("\"")
            .append(fields)
            .append("}");
        return m_count++;
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
    int m_count = 0;
};

std::string placeOf(const Maze& maze, CellId cell)
{
    return ",\"translation\":" + jsonArrayOf(positionOf(maze, cell, 1));
}

std::string rotationOf(const PlacedTile& tile)
{
    constexpr double half = std::numbers::sqrt2 / 2;
    static const std::array<std::string, 4> fields{
        "", ",\"rotation\":" + jsonArrayOf(std::array{0.0, half, 0.0, half}), ",\"rotation\":[0,1,0,0]",
        ",\"rotation\":" + jsonArrayOf(std::array{0.0, -half, 0.0, half})};
    return fields[tile.quarterTurns];
}

std::string containerOf(std::string json, const QByteArray& binary)
{
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
        const quint32_le bytes(static_cast<quint32>(value));
        return std::string(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    };
    const std::string chunks =
        word(json.size()) + "JSON" + json + word(binary.size()) + "BIN" + '\0' + binary.toStdString();
    constexpr std::size_t headerSize = 12;
    return "glTF" + word(2) + word(headerSize + chunks.size()) + chunks;
}

std::string make(const ExportRequest& request)
{
    const auto& maze = std::get<Maze>(request.content);
    const std::vector<PlacedTile> tiles = tilesToPlace(maze);
    Meshes meshes;
    std::map<std::pair<TileKind, bool>, int> meshOf;
    Nodes nodes;
    std::map<int, std::vector<double>> floors;
    for (double done = 0; const PlacedTile& tile : tiles) {
        request.progress.reach(done++, static_cast<double>(tiles.size()));
        const bool isOverStairs =
            maze.topology().floors() > 1 && maze.passage(tile.cell, maze.topology().down());
        const auto [mesh, isNew] = meshOf.try_emplace({tile.kind, isOverStairs});
        if (isNew)
            mesh->second = meshes.add(std::string(tile.info().id) + (isOverStairs ? "_over_stairs" : ""),
                                      modelOf(tile.kind, request.options.style, maze.style(), isOverStairs));
        floors[maze.topology().floorOf(tile.cell)].push_back(nodes.add(
            std::string(tile.info().id) + '_' + maze.topology().nameOf(tile.cell, "_"),
            ",\"mesh\":" + std::to_string(mesh->second) + placeOf(maze, tile.cell) + rotationOf(tile)));
    }

    std::vector<double> parts;
    parts.reserve(floors.size() + 1 + maze.endpoints.goals.size());
    for (const auto& [floor, children] : floors)
        parts.push_back(
            nodes.add("floor_" + std::to_string(floor), ",\"children\":" + jsonArrayOf(children)));
    if (maze.endpoints.start)
        parts.push_back(nodes.add("start", placeOf(maze, *maze.endpoints.start)));
    for (int number = 1; const CellId goal : maze.endpoints.goals) {
        parts.push_back(
            nodes.add(number == 1 ? "goal" : "goal_" + std::to_string(number), placeOf(maze, goal)));
        ++number;
    }
    const double scale = request.options.scale;
    const double root = nodes.add("maze", ",\"scale\":" + jsonArrayOf(std::array{scale, scale, scale}) +
                                              ",\"children\":" + jsonArrayOf(parts));

    QJsonObject json = meshes.json();
    json["asset"] = QJsonObject{{"version", "2.0"}, {"generator", "Gridwright"}};
    json["scene"] = 0;
    json["scenes"] = QJsonArray{QJsonObject{{"nodes", QJsonArray{root}}}};
    return containerOf(QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1).toStdString() +
                           ",\"nodes\":[" + nodes.text() + "]}",
                       meshes.bytes());
}

} // namespace
} // namespace gltf_export

Exporter gltfExporter()
{
    return {"glb",
            phrase("Export", "glTF model"),
            ExportField::Scale | ExportField::Style,
            Exporter::Takes::SquareMazes,
            gltf_export::make,
            previewOfPlan};
}

} // namespace gridwright
