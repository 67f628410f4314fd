#include "core/base/random.h"
#include "core/model/extruder.h"
#include "core/model/glb_reader.h"
#include "core/model/model.h"
#include "editor/export/glb_writer.h"
#include "editor/export/picture_export.h"
#include "tests/editor/export/workshop.h"
#include "tests/trials/grids.h"

#include <QQuaternion>

using namespace gridwright;
using namespace gridwright::test;

namespace model_export_test {

QVector3D vectorOf(const QJsonValue& array)
{
    return {array[0].toVariant().toFloat(), array[1].toVariant().toFloat(), array[2].toVariant().toFloat()};
}

// As a script would: by the documented open sides and the transforms, and nothing else.
Maze rebuilt(const QJsonObject& list)
{
    const SharedTopology topology =
        topologyOf({Shape::Square, {list["width"].toInt(), list["height"].toInt()}, list["floors"].toInt()});
    const auto cellAt = [&](QVector3D place) {
        place /= list["scale"].toVariant().toFloat();
        return topology->cellAt({qRound(place.x()), qRound(place.z())}, qRound(place.y()));
    };
    const QVector3D north(0, 0, -1);
    const QVector3D east(1, 0, 0);
    const QMap<QString, QList<QVector3D>> waysOut{{"end", {north}},
                                                  {"straight", {north, -north}},
                                                  {"bend", {north, east}},
                                                  {"tee", {north, east, -east}},
                                                  {"cross", {north, east, -north, -east}},
                                                  {"stairs", {QVector3D(0, 1, 0)}}};
    Plane<PortMask> ports(topology->cellCount());
    for (const QJsonValue placement : list["placements"].toArray()) {
        QMatrix4x4 transform;
        for (const Point entry : pointsOf({4, 4}))
            transform(entry.y, entry.x) = placement["transform"][entry.y][entry.x].toVariant().toFloat();
        const CellId cell = cellAt(transform.map(QVector3D()));
        for (const QVector3D way : waysOut[placement["type"].toString()]) {
            const CellId next = cellAt(transform.map(way));
            for (Port port = 0; port < topology->portCount(); ++port)
                ports[cell] |= topology->link(cell, port).cell == next ? maskOf(port) : PortMask{0};
            if (way.y() > 0)
                ports[next] |= maskOf(topology->down());
        }
    }
    Maze maze(topology, ports);
    maze.endpoints = {cellAt(vectorOf(list["start"]["position"])),
                      {cellAt(vectorOf(list["goals"][0]["position"]))}};
    return maze;
}

QString namesIn(const QJsonValue& list)
{
    QStringList names;
    for (const QJsonValue each : list.toArray())
        names += each["name"].toString();
    return names.join(' ');
}

QByteArray redPicture()
{
    QImage picture(2, 2, QImage::Format_RGB32);
    picture.fill(Qt::red);
    return QByteArray::fromStdString(pngOf(picture));
}

// A textured pillar of height 1, under a node that makes it twice as high.
QByteArray pillarTile()
{
    Material material{"marble", {1, 1, 1, 1}};
    material.textures[TextureUse::Colour] = {redPicture(), true};
    Mesh mesh{"pillar"};
    Extruder(mesh, std::make_shared<const Material>(material)).addPrism(regularPolygon(4, 0.3), 0, 1);
    GlbWriter writer;
    writer.addMesh(mesh);
    writer.addNode("pillar", ",\"mesh\":0");
    return QByteArray::fromStdString(
        writer.fileWith(writer.addNode("top", ",\"scale\":[1,2,1],\"children\":[0]"), {}));
}

// The same file, with a part of its JSON replaced.
QByteArray edited(const QByteArray& glb, const QByteArray& before, const QByteArray& after)
{
    const auto length = qFromLittleEndian<qint32>(glb.constData() + 12);
    QByteArray json = glb.mid(20, length).replace(before, after);
    json.append(-json.size() & 3, ' ');
    QByteArray file = glb.first(20) + json + glb.sliced(20 + length);
    qToLittleEndian(static_cast<qint32>(file.size()), file.data() + 8);
    qToLittleEndian(static_cast<qint32>(json.size()), file.data() + 12);
    return file;
}

std::size_t trianglesOf(const Mesh& mesh)
{
    std::size_t count = 0;
    for (const Primitive& primitive : mesh.primitives)
        count += primitive.indices.size() / 3;
    return count;
}

class ModelExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aMazeIsRebuiltFromItsPlacementListAlone()
    {
        const Workshop shop;
        Random random(5);
        for (int trial = 0; trial < 200; ++trial) {
            const GridSpec grid{
                Shape::Square, {1 + random.below(9), 1 + random.below(9)}, 1 + random.below(3)};
            Maze maze = generated(grid, {"kruskal", random.below(1000U), {{"braid", random.below(5) / 4.0}}});
            maze.recipe.reset();
            QVERIFY(rebuilt(jsonIn(shop.make("list.json", maze, {.scale = 0.5 * (1 + random.below(8))}))
                                .object()) == maze);
        }
    }

    void aTypeThatDoesNotOccurIsAbsent()
    {
        const Workshop shop;
        const Maze corridor = tileMaze("S.G#");
        QCOMPARE(jsonIn(shop.make("a.json", corridor))["types"].toObject().keys().join(' '), "end straight");
        const QJsonDocument model = jsonIn(shop.make("a.glb", corridor));
        QCOMPARE(namesIn(model["meshes"]), "end straight end.1 solid");
        QCOMPARE(namesIn(model["nodes"]),
                 "end_0_0 straight_1_0 end_2_0 solid_3_0 floor_0 extras_0 start goal maze");
        QCOMPARE(model["nodes"][4]["children"].toArray(), QJsonArray({0, 1, 2}));
    }

    void aModelTurnsItsTilesAsTheListDoes()
    {
        const Workshop shop;
        const Maze maze = generated({Shape::Square, {5, 4}, 2});
        const QJsonArray list = jsonIn(shop.make("a.json", maze))["placements"].toArray();
        const QJsonArray all = jsonIn(shop.make("a.glb", maze))["nodes"].toArray();
        QList<QJsonValue> nodes;
        for (const QJsonValue group : all) {
            for (const QJsonValue child : group["children"].toArray()) {
                if (group["name"].toString().startsWith("floor_"))
                    nodes += all[child.toInt()];
            }
        }
        QCOMPARE(nodes.size(), list.size());
        QVERIFY(list.size() > 40);
        for (qsizetype at = 0; at < list.size(); ++at) {
            const QJsonValue cell = list[at]["cell"];
            QCOMPARE(nodes[at]["name"],
                     list[at]["type"].toString() +
                         QString("_%1_%2_%3").arg(cell[0].toInt()).arg(cell[1].toInt()).arg(cell[2].toInt()));
            const QJsonValue rows = list[at]["transform"];
            const QJsonValue rotation = nodes[at]["rotation"];
            const QQuaternion turn(static_cast<float>(rotation[3].toDouble(1)), vectorOf(rotation));
            QVERIFY(turn.rotatedVector({1, 0, 0}).distanceToPoint(
                        vectorOf(QJsonArray{rows[0][0], rows[1][0], rows[2][0]})) < 1e-5F);
            QCOMPARE(vectorOf(nodes[at]["translation"]),
                     vectorOf(QJsonArray{rows[0][3], rows[1][3], rows[2][3]}));
        }
    }

    void theFileHoldsEveryTriangleThatTheMarbleRollsOn()
    {
        const Workshop shop;
        for (const NamedBlueprint& grid : everyKindOfGrid({7, 7})) {
            const Maze maze = generated("kruskal", grid.mazeSpec, 1);
            const Model model = modelOf(maze, {});
            std::size_t triangles = 0;
            QVector3D sum;
            for (const Placement& placement : model.placements) {
                triangles += trianglesOf(*model.meshes[placement.mesh]);
                for (const Primitive& primitive : model.meshes[placement.mesh]->primitives)
                    sum += placement.position + placement.rotation().map(primitive.vertices.back().position);
            }
            const Mesh read = readGlb(shop.make("a.glb", maze));
            QCOMPARE(trianglesOf(read), triangles);
            for (const Primitive& primitive : read.primitives)
                sum -= primitive.vertices.back().position;
            QVERIFY2(sum.length() < 0.02F, qPrintable(grid.name));
        }
    }

    void everyLiftIsAnimated()
    {
        const Workshop shop;
        const QJsonDocument model = jsonIn(shop.make("a.glb", generated({Shape::Square, {1, 1}, 3})));
        QStringList channels;
        for (const QJsonValue channel : model["animations"][0]["channels"].toArray())
            channels += model["nodes"][channel["target"]["node"].toInt()]["name"].toString() + ' ' +
                        channel["target"]["path"].toString();
        QCOMPARE(channels.join('|'), "stairs_0_0_0 translation|stairs_0_0_1 translation|hatch_0_0_2 scale");
    }

    void ownTilesTakeThePlaceOfOurs()
    {
        const Workshop shop;
        writeBytes(shop.pathOf("End.GLB"), pillarTile());
        QString note;
        const QString path = shop.make("a.glb", tileMaze("S.G#"), {.model = {.tileFolder = shop.pathOf({})}},
                                       {.onNote = [&](const Message& text) { note = translated(text); }});
        VERIFY_HOLDS(note, "missing tiles: straight.glb.");
        const QJsonDocument model = jsonIn(path);
        QCOMPARE(namesIn(model["meshes"]), "end straight");
        QCOMPARE(namesIn(model["nodes"]), "end_0_0 straight_1_0 end_2_0 floor_0 start goal maze");
        const Primitive last = readGlb(path).primitives.front();
        QCOMPARE(last.material->textures.at(TextureUse::Colour).file, redPicture());
        QVERIFY(last.material->textures.at(TextureUse::Colour).isPixelated);
        QCOMPARE(last.vertices.front().position.y(), 2);
    }

    void aTileMayUseAPictureInItsFolderButNoOtherFile()
    {
        const Workshop shop;
        QVERIFY(QDir().mkpath(shop.pathOf("kit/art")));
        for (const QString name : {"kit/art/red.png", "private.png"})
            writeBytes(shop.pathOf(name), redPicture());
        const auto refusalWith = [&](const QByteArray& uri) {
            writeBytes(shop.pathOf("kit/end.glb"),
                       edited(pillarTile(), "\"images\":[", "\"images\":[{\"uri\":\"" + uri + "\"},"));
            return refusalOf(
                [&] { shop.make("a.glb", tileMaze("SG"), {.model = {.tileFolder = shop.pathOf("kit")}}); });
        };
        QCOMPARE(refusalWith("art/red.png"), "");
        VERIFY_HOLDS(refusalWith("../private.png"), "end.glb: Its texture \"../private.png\" must be");
    }

    void aBadTileIsNamedWithItsFault()
    {
        const Workshop shop;
        const auto refusal = [&] {
            return refusalOf(
                [&] { shop.make("a.glb", tileMaze("SG"), {.model = {.tileFolder = shop.pathOf({})}}); });
        };
        VERIFY_HOLDS(refusal(), "has no tiles");
        const QByteArray good = pillarTile();
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"<html>", "end.glb: It is not a glTF model"},
            {good.chopped(40), "It is not a glTF model"},
            {edited(good, "\"count\":24", "\"count\":2400"), "It is damaged"},
            {edited(good, "\"children\":[0]", "\"children\":[0,1]"), "It is damaged"},
            {edited(good, "\"mesh\":0", "\"mesh\":7"), "It is damaged"},
            {edited(good, ",\"mesh\":0", ""), "no triangles"},
            {edited(good, "\"scene\":0", "\"extensionsRequired\":[\"KHR_draco_mesh_compression\"]"),
             "without compression"}};
        for (const auto& [file, cause] : cases) {
            writeBytes(shop.pathOf("end.glb"), file);
            VERIFY_HOLDS(refusal(), cause);
        }
        QCOMPARE(shop.files(), QStringList("end.glb"));
    }

    void khronosAcceptsEveryModel()
    {
        NEED(QFile::exists(SOURCE_DIR "/tests/readers/node_modules/gltf-validator"), "gltf-validator");
        const Workshop shop;
        writeBytes(shop.pathOf("bend.glb"), pillarTile());
        QStringList models{shop.make("tiled.glb", generated({Shape::Square, {7, 5}, 2}),
                                     {.scale = 2.5, .model = {.tileFolder = shop.pathOf({})}}),
                           shop.make("dungeon.glb", generated({Shape::Square, {30, 20}}, {"bsp", 1})),
                           shop.make("one.glb", generated({Shape::Polar, {1, 1}}))};
        for (const NamedBlueprint& grid : everyKindOfGrid({7, 7})) {
            Maze maze = generated("prim", grid.mazeSpec, 2, {{"braid", 0.5}});
            maze.setCost(*maze.endpoints.start, 5);
            models += shop.make(grid.name + " walls.glb", maze);
            models += shop.make(grid.name + " paths.glb", maze, {.model = {ModelStyle::Paths}});
        }
        QCOMPARE(shop.run("node", QStringList(SOURCE_DIR "/tests/readers/validate-gltf.js") + models),
                 QString("0 errors, 0 warnings\n").repeated(models.size()));
    }
};

REGISTER_TEST(ModelExportTest)

} // namespace model_export_test

#include "model_export_test.moc"
