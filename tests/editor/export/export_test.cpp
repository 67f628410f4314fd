#include "core/base/random.h"
#include "core/generators/generator.h"
#include "core/pathfinders/pathfinder.h"
#include "core/tiles/game_tiles.h"
#include "editor/export/exporter.h"
#include "tests/support/fixtures.h"

#include <QDataStream>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMatrix4x4>
#include <QProcess>
#include <QQuaternion>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

using namespace gridwright;
using namespace gridwright::test;

namespace export_test {

Maze generated(GridSpec grid, const Recipe& recipe = {"backtracker", 1})
{
    Recorder silent;
    return generateMaze(topologyOf(grid), recipe, silent);
}

Collection twoLevels()
{
    return {.levels = {{board("######|#@-$.#|######"), "<b>&\x1b"}, {board("#####|#$@.#|#####"), "Stuck"}},
            .title = "Our set"};
}

Collection oneLevel()
{
    return {.levels = {twoLevels().levels.front()}};
}

class Workshop {
public:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden); }

    QString make(const QString& name, const Content& content, const ExportOptions& options = {},
                 const ExportProgress& progress = {}) const
    {
        exportTo(SaveTarget(pathOf(name)), *exporterForName(name.toStdString()), content, options, progress);
        return pathOf(name);
    }

    // What another program prints, or why it failed.
    QString run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        const bool hasSucceeded = process.waitForFinished(120'000) &&
                                  process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return hasSucceeded ? process.readAllStandardOutput() : "FAILED " + process.readAllStandardError();
    }

private:
    QTemporaryDir m_folder;
};

int pixelsOf(const QImage& image, const QColor& colour)
{
    return static_cast<int>(std::ranges::count_if(pointsOf({image.width(), image.height()}), [&](Point p) {
        return image.pixel(p.x, p.y) == colour.rgb();
    }));
}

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

QJsonDocument jsonIn(const QString& path)
{
    const QByteArray bytes = contentsOf(path);
    return QJsonDocument::fromJson(
        bytes.startsWith("glTF") ? bytes.mid(20, qFromLittleEndian<quint32>(bytes.constData() + 12)) : bytes);
}

// Whether a mesh has a face at height 0 across the middle of its tile.
bool coversItsMiddle(const QByteArray& file, const QJsonDocument& model, int mesh)
{
    const QByteArray binary = file.last(model["buffers"][0]["byteLength"].toInt());
    for (const QJsonValue primitive : model["meshes"][mesh]["primitives"].toArray()) {
        const QJsonValue accessor = model["accessors"][primitive["attributes"]["POSITION"].toInt()];
        QDataStream in(binary.mid(accessor["byteOffset"].toInt()));
        in.setByteOrder(QDataStream::LittleEndian);
        in.setFloatingPointPrecision(QDataStream::SinglePrecision);
        for (int left = accessor["count"].toInt(); left > 0; left -= 3) {
            QPolygonF level;
            for (int corner = 0; corner < 3; ++corner) {
                QVector3D place;
                in >> place;
                if (place.y() == 0)
                    level += QPointF(place.x(), place.z());
            }
            if (level.size() == 3 && level.boundingRect().intersects({-0.24, -0.24, 0.48, 0.48}))
                return true;
        }
    }
    return false;
}

class ExportTest : public QObject {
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
        QCOMPARE(model["meshes"].toArray().size(), 2);
        QStringList names;
        for (const QJsonValue node : model["nodes"].toArray())
            names += node["name"].toString();
        QCOMPARE(names.join(' '), "end_0_0 straight_1_0 end_2_0 floor_0 start goal maze");
    }

    void aModelTurnsItsTilesAsTheListDoes()
    {
        const Workshop shop;
        const Maze maze = generated({Shape::Square, {5, 4}, 2});
        const QJsonArray list = jsonIn(shop.make("a.json", maze))["placements"].toArray();
        const QJsonArray nodes = jsonIn(shop.make("a.glb", maze))["nodes"].toArray();
        QVERIFY(list.size() > 40);
        for (qsizetype at = 0; at < list.size(); ++at) {
            const QJsonValue rows = list[at]["transform"];
            const QJsonValue rotation = nodes[at]["rotation"];
            const QQuaternion turn(static_cast<float>(rotation[3].toDouble(1)), vectorOf(rotation));
            QVERIFY(turn.rotatedVector({1, 0, 0}).distanceToPoint(
                        vectorOf(QJsonArray{rows[0][0], rows[1][0], rows[2][0]})) < 1e-5F);
            QCOMPARE(vectorOf(nodes[at]["translation"]),
                     vectorOf(QJsonArray{rows[0][3], rows[1][3], rows[2][3]}));
        }
    }

    void aModelIsOpenAboveItsStairsAndNowhereElse()
    {
        const Workshop shop;
        for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths}) {
            for (const Size size : {Size{5, 4}, Size{1, 1}}) { // In the second, one flight stands on another.
                const Maze maze = generated({Shape::Square, size, 3});
                const QString path = shop.make("a.glb", maze, {.style = style});
                const QJsonDocument model = jsonIn(path);
                for (int node = 0; const PlacedTile& tile : gameTilesOf(maze)) {
                    const int mesh = model["nodes"][node++]["mesh"].toInt();
                    QCOMPARE(coversItsMiddle(contentsOf(path), model, mesh),
                             !maze.isOpen(tile.cell, maze.topology().down()));
                }
            }
        }
    }

    void khronosAcceptsEveryModel()
    {
        NEED(QFile::exists(SOURCE_DIR "/tests/readers/node_modules/gltf-validator"), "gltf-validator");
        const Workshop shop;
        const QStringList models{
            shop.make("walls.glb", generated({Shape::Square, {7, 5}, 3}, {"prim", 2, {{"braid", 0.5}}})),
            shop.make("paths.glb", generated({Shape::Square, {7, 5}, 2}),
                      {.scale = 2.5, .style = ModelStyle::Paths}),
            shop.make("dungeon.glb", generated({Shape::Square, {30, 20}}, {"bsp", 1})),
            shop.make("one.glb", generated({Shape::Square, {1, 1}}))};
        QCOMPARE(shop.run("node", QStringList(SOURCE_DIR "/tests/readers/validate-gltf.js") + models),
                 QString("0 errors, 0 warnings\n").repeated(models.size()));
    }

    void tiledDrawsBothKindsOfMapAlike()
    {
        NEED_PROGRAM("tmxrasterizer");
        const Workshop shop;
        const std::vector<std::pair<Content, QSize>> cases{
            {generated({Shape::Square, {4, 3}, 2}), {9, 7}},
            {generated({Shape::Square, {30, 20}}, {"bsp", 1}), {30, 20}},
            {oneLevel(), {6, 3}}};
        for (const auto& [content, tiles] : cases) {
            for (const QString name : {"é & co.tmx", "é & co.tmj"})
                QCOMPARE(shop.run("tmxrasterizer", {shop.make(name, content, {.look = {32}}), name + ".png"}),
                         "");
            const QImage drawn(shop.pathOf("é & co.tmx.png"));
            QCOMPARE(drawn.size(), tiles * 32);
            QCOMPARE(drawn.pixel(8, 8), QImage(shop.pathOf("é & co-tiles.png")).pixel(32 + 8, 8));
            QCOMPARE(drawn, QImage(shop.pathOf("é & co.tmj.png")));
        }
    }

    void aMapHasCollisionsAndNamedObjects()
    {
        const Workshop shop;
        const QJsonDocument map = jsonIn(shop.make("a.tmj", tileMaze("S.#.|...G"), {.look = {10}}));
        QStringList objects;
        for (const QJsonValue object : map["layers"][1]["objects"].toArray())
            objects += QString("%1 %2,%3 %4")
                           .arg(object["type"].toString())
                           .arg(object["x"].toInt())
                           .arg(object["y"].toInt())
                           .arg(object["width"].toInt());
        QCOMPARE(objects.join('|'), "room 0,0 20|start 5,5 0|goal 35,15 0");
        QCOMPARE(map["layers"][0]["data"].toArray(), QJsonArray({1, 1, 2, 1, 1, 1, 1, 1}));
        QCOMPARE(map["tilesets"][0]["tiles"][1]["objectgroup"]["objects"][0]["width"], 10);
    }

    void aStaticRendererShowsTheRouteInEveryDrawing()
    {
        NEED_PROGRAM("rsvg-convert");
        const Workshop shop;
        std::vector<Content> contents{oneLevel()};
        for (const ShapeInfo& info : shapes())
            contents.emplace_back(generated({info.shape, {7, 7}}));
        for (const Content& content : contents) {
            for (const bool withSolution : {false, true}) {
                const ExportOptions options{.look = {.cellSize = 40, .wall = Qt::blue, .route = Qt::magenta},
                                            .withSolution = withSolution};
                QCOMPARE(shop.run("rsvg-convert", {shop.make("a.svg", content, options), "-o", "drawn.png"}),
                         "");
                const QImage drawn(shop.pathOf("drawn.png"));
                const QImage own(shop.make("a.png", content, options));
                QVERIFY(std::abs(drawn.width() - own.width()) <= 1);
                for (const QImage& image : {drawn, own}) {
                    QVERIFY(pixelsOf(image, Qt::blue) > 1000);
                    QCOMPARE(pixelsOf(image, Qt::magenta) > 50, withSolution);
                }
            }
        }
    }

    void squareWallsAreCrispAtAnySize()
    {
        const Workshop shop;
        for (const FigureStyle& look :
             {FigureStyle{10, 1}, FigureStyle{11, 2}, FigureStyle{24, 3}, FigureStyle{25, 5}}) {
            Maze maze = generated({Shape::Square, {5, 4}});
            maze.endpoints = {};
            const QImage image(shop.make("a.png", maze, {look}));
            QCOMPARE(image.size(), QSize(6, 5) * look.cellSize);
            QCOMPARE(pixelsOf(image, look.wall) + pixelsOf(image, Qt::white), image.width() * image.height());
        }
    }

    void aWeaveStaysOpenWithAnyFloorAndWalls()
    {
        const Workshop shop;
        Maze maze = generated({Shape::Weave, {3, 3}});
        maze.endpoints = {};
        const QImage image(
            shop.make("a.png", maze, {{.cellSize = 40, .wallWidth = 20, .floor = Qt::transparent}}));
        QCOMPARE(image.pixelColor(40, 40), QColor(Qt::white));
        QCOMPARE(image.pixelColor(60, 60), QColor(Qt::white));
    }

    void worksheetsHaveTitlesAndAKey()
    {
        NEED_PROGRAM("pdftoppm");
        const Workshop shop;
        const QString sheet = shop.make("a.pdf", generated({Shape::Hex, {8, 8}}, {"prim", 41}),
                                        {.withSolution = true,
                                         .mazeCount = 5,
                                         .perPage = 4,
                                         .paper = QPageSize::Letter,
                                         .title = "Tuesday"});
        QCOMPARE(shop.run("pdftoppm", {"-png", "-r", "100", sheet, "page"}), "");
        QCOMPARE(shop.files().filter("page").size(), 4);
        QCOMPARE(QImage(shop.pathOf("page-1.png")).size(), QSize(850, 1100));
        QCOMPARE(pixelsOf(QImage(shop.pathOf("page-2.png")), FigureStyle().route), 0);
        QVERIFY(pixelsOf(QImage(shop.pathOf("page-4.png")), FigureStyle().route) > 100);
        const QString text = shop.run("pdftotext", {sheet, "-"});
        VERIFY_HOLDS(text, "Maze 5, seed 45");
        VERIFY_HOLDS(text, "Answers: Tuesday");

        QString notes;
        const QString levels = shop.make("b.pdf", twoLevels(), {.withSolution = true},
                                         {.onNote = [&](const Message& note) { notes += translated(note); }});
        VERIFY_HOLDS(shop.run("pdfinfo", {levels}), "(A4)");
        for (const char* words : {"Our set", "1. <b>&", "2 moves, 1 push: rR", "No solution was found."})
            VERIFY_HOLDS(shop.run("pdftotext", {levels, "-"}), words);
        VERIFY_HOLDS(notes, "Stuck: No solution is shown.");
    }

    void aClassGetsCopiesOfAPaintedMapWithItsCostsAndOneKey()
    {
        NEED_PROGRAM("pdftotext");
        const Workshop shop;
        Maze swamp = tileMaze("S..G");
        swamp.setCost(cellId(1), 7);
        const QString heading =
            "Find the cheapest route from the start to the flag, and write down what it costs";
        const QString sheet =
            shop.make("a.pdf", swamp, {.withSolution = true, .copies = 3, .title = heading});
        const QString text = shop.run("pdftotext", {sheet, "-"}).simplified();
        QCOMPARE(text.count("what it costs"), 4);
        QCOMPARE(text.count("Name:"), 3);
        QCOMPARE(text.count(" 7"), 4);
        QCOMPARE(text.count("has 3 moves and costs 9"), 1);

        const QString plain = shop.run("pdftotext", {shop.make("b.pdf", swamp, {}), "-"}).simplified();
        VERIFY_HOLDS(plain, "Find the cheapest way");
        VERIFY_HOLDS(plain, "A step costs the number in the cell");
    }

    void everyAlgorithmMakesAnAnimation()
    {
        const Workshop shop;
        const Maze maze = generated({Shape::Square, {21, 17}}, {"bsp", 1});
        const auto framesOf = [&](const Content& content, std::string_view id) {
            QImageReader reader(
                shop.make("a.gif", content, {.look = {8}, .algorithm = std::string(id), .seconds = 1}));
            std::vector<QImage> frames;
            while (reader.canRead())
                frames.push_back(reader.read());
            return reader.loopCount() == -1 && frames.front() != frames.back() ? frames.size() : 0;
        };
        for (const Generator& generator : generators())
            QVERIFY2(framesOf(maze, generator.id) > 2, std::string(generator.id).c_str());
        for (const Pathfinder& pathfinder : pathfinders())
            QVERIFY2(framesOf(maze, pathfinder.id) > 2, std::string(pathfinder.id).c_str());
        QCOMPARE(framesOf(generated({Shape::Polar, {90, 90}}), "wilson"), 21U);
        QCOMPARE(framesOf(oneLevel(), ""), 3U);
    }

    void refusalsNameWhatWouldWork()
    {
        const Workshop shop;
        const auto refusal = [&](const char* name, const Content& content,
                                 const ExportOptions& options = {}) {
            return refusalOf([&] { shop.make(name, content, options); });
        };
        VERIFY_HOLDS(refusal("a.glb", generated({Shape::Weave, {5, 5}})),
                     "A weave maze can be exported as: .png, .svg, .pdf, .gif.");
        VERIFY_HOLDS(refusal("a.json", oneLevel()), ".gif, .tmx, .tmj.");
        VERIFY_HOLDS(refusal("a.png", twoLevels()), "--levels");
        const Maze large(squareTopology({2000, 1000}), WallStyle::Thin);
        VERIFY_HOLDS(refusal("a.png", large), "The largest cell size that works is 9.");
        VERIFY_HOLDS(refusal("a.glb", large), "that works is 1414x707");
        VERIFY_HOLDS(refusal("a.pdf", large, {.mazeCount = 6}), "it takes is 5");
        QVERIFY(QDir().mkdir(shop.pathOf("a.tmx")));
        VERIFY_HOLDS(refusal("a.tmx", oneLevel()), "This is a folder");
        QCOMPARE(shop.files(), QStringList());
    }

    void aCancelledExportLeavesNoFile()
    {
        const Workshop shop;
        for (const Exporter& exporter : exporters()) {
            std::stop_source stop;
            const ExportProgress progress{stop.get_token(), [&](double share) {
                                              if (share > 0.1 && share < 1)
                                                  stop.request_stop();
                                          }};
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     shop.make("a." + QString::fromUtf8(exporter.id),
                                               generated({Shape::Square, {9, 9}, 2}), {}, progress));
        }
        QCOMPARE(shop.files(), QStringList());
    }

    void noPictureBesideAMapIsReplaced()
    {
        const Workshop shop;
        const auto tilesetAt = [&](int cellSize) {
            return jsonIn(shop.make("a.tmj", oneLevel(), {.look = {cellSize}}))["tilesets"][0]["image"]
                .toString();
        };
        QCOMPARE(tilesetAt(16), "a-tiles.png");
        QImage repainted(shop.pathOf("a-tiles.png"));
        repainted.fill(Qt::green);
        QVERIFY(repainted.save(shop.pathOf("a-tiles.png")));
        QCOMPARE(tilesetAt(16), "a-tiles.png");
        QCOMPARE(tilesetAt(32), "a-tiles-2.png");
        QCOMPARE(tilesetAt(32), "a-tiles-2.png");
        QCOMPARE(QImage(shop.pathOf("a-tiles.png")).pixelColor(3, 3), QColor(Qt::green));
        QCOMPARE(shop.files(), QStringList({"a-tiles-2.png", "a-tiles.png", "a.tmj"}));
    }

    void tiledFindsATilesetWithAColonInItsName()
    {
        NEED_PROGRAM("tmxrasterizer");
        const Workshop shop;
        for (const QString name : {"Set: 1.tmx", "Set: 1.tmj"}) {
            QCOMPARE(shop.run("tmxrasterizer", {shop.make(name, oneLevel(), {.look = {32}}), "drawn.png"}),
                     "");
            QCOMPARE(QImage(shop.pathOf("drawn.png")).pixel(8, 8),
                     QImage(shop.pathOf("Set: 1-tiles.png")).pixel(32 + 8, 8));
        }
    }

    void anSvgNamesAFontThatEveryBrowserHas()
    {
        const Workshop shop;
        const QByteArray svg = contentsOf(shop.make("a.svg", oneLevel(), {.withSolution = true}));
        QVERIFY(svg.contains("<text"));
        QCOMPARE(svg.count("font-family=\"sans-serif\""), svg.count("font-family="));
    }
};

REGISTER_TEST(ExportTest)

} // namespace export_test

#include "export_test.moc"
