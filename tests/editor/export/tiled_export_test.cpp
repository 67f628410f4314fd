#include "core/graph/repeated_bfs.h"
#include "tests/editor/export/workshop.h"

#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace tiled_export_test {

QString rowsOf(const QJsonDocument& map)
{
    QStringList rows(map["height"].toInt());
    for (int at = 0; const QJsonValue tile : map["layers"][0]["data"].toArray())
        rows[at++ / map["width"].toInt()] += QString::number(tile.toInt(), 36);
    return rows.join('|');
}

// Tile 0 is floor. Tile 1 + n is a wall that joins up, right, down and left for the bits 1, 2, 4 and 8 of n.
// Each has a colour of its own, and there is a margin round them and a space between them.
void writeTilesets(const Workshop& shop)
{
    QDir().mkpath(shop.pathOf("art"));
    QImage sheet(2 + 17 * 10 - 2, 10, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    for (int id = 0; id < 17; ++id)
        QPainter(&sheet).fillRect(1 + 10 * id, 1, 8, 8, QColor(10 * id, 200, 0));
    sheet.save(shop.pathOf("art/cave.png"));
    QString xml;
    QStringList json;
    for (unsigned joins = 1; joins < 16; ++joins) {
        const QString id = QString("%1,0,%2,0,%3,0,%4,0")
                               .arg(joins & 1U)
                               .arg(joins >> 1U & 1U)
                               .arg(joins >> 2U & 1U)
                               .arg(joins >> 3U);
        xml += QString("<wangtile tileid='%1' wangid='%2'/>").arg(joins + 1).arg(id);
        json += QString("{'tileid':%1,'wangid':[%2]}").arg(joins + 1).arg(id);
    }
    writeBytes(shop.pathOf("art/cave.tsx"), "<tileset name='cave' tilewidth='8' tileheight='8' margin='1' "
                                            "spacing='2' tilecount='17' columns='17'>"
                                            "<image source='cave.png' width='170' height='10'/><tile id='0' "
                                            "class='Floor'/><tile id='1' type='wall'/>"
                                            "<wangsets><wangset name='Rock' type='edge' tile='-1'><wangcolor "
                                            "name='Wall' color='#ff0000' tile='-1' "
                                            "probability='1'/>" +
                                                xml.toUtf8() + "</wangset></wangsets></tileset>");
    writeBytes(
        shop.pathOf("art/cave.tsj"),
        ("{'type':'tileset','name':'cave','tilewidth':8,'tileheight':8,'margin':1,'spacing':2,'tilecount':17,"
         "'columns':17,'image':'cave.png','imagewidth':170,'imageheight':10,'tiles':[{'id':0,'type':'floor'},"
         "{'id':1,'type':'wall'}],'wangsets':[{'name':'Walls','type':'edge','tile':-1,'colors':[{'name':'',"
         "'color':'#ff0000','tile':-1,'probability':1}],'wangtiles':[" +
         json.join(',') + "]}]}")
            .toUtf8()
            .replace('\'', '"'));
}

class TiledExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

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

    void aCrookedRoomIsAPolygonAndEachRoomHasANumber()
    {
        const Workshop shop;
        const Maze maze = tileMaze("S.##..|..###.|....#.|....#.|###...|####.G");
        const QJsonValue objects = jsonIn(shop.make("a.tmj", maze, {.look = {10}}))["layers"][1]["objects"];
        QStringList corners;
        for (const QJsonValue corner : objects[0]["polygon"].toArray())
            corners += QString("%1,%2").arg(corner["x"].toInt()).arg(corner["y"].toInt());
        QCOMPARE(corners.join(' '), "0,0 20,0 20,20 40,20 40,40 0,40");
        QVERIFY(objects[0]["width"] == 40 && objects[1]["x"] == 40 && objects[1]["polygon"].isUndefined());
        QVERIFY(objects[0]["properties"][0]["value"] == 1 && objects[1]["properties"][0]["value"] == 2);
        VERIFY_HOLDS(contentsOf(shop.make("a.tmx", maze, {.look = {10}})),
                     "points=\"0,0 20,0 20,20 40,20 40,40 0,40\"");
    }

    void terrainRunsOnThroughPassagesButNotThroughWalls()
    {
        const Workshop shop;
        Maze maze(squareTopology({4, 2}), WallStyle::Thin);
        for (const int cell : {0, 1, 2, 4, 5})
            maze.setCost(cellId(cell), 5);
        maze.setOpen(cellId(1), rightSide, false);
        QCOMPARE(rowsOf(jsonIn(shop.make("a.tmj", maze))),
                 "222222222|288828112|288821112|288811112|222222222");
        Maze hexagons(topologyOf({Shape::Hex, {3, 1}}), WallStyle::Thin);
        hexagons.setCost(cellId(0), 5);
        hexagons.setCost(cellId(1), 5);
        QCOMPARE(rowsOf(jsonIn(shop.make("a.tmj", hexagons))), "02222220|28881120|02222220");
    }

    void aMapOfHexagonsHasTheMazesWaysAndNoOthers()
    {
        const Workshop shop;
        Maze maze = generated({Shape::Hex, {7, 6}, 2}, {"prim", 3});
        for (const Port side : portsIn(maze.ports()[cellId(17)] & maze.topology().sides()))
            maze.setOpen(cellId(17), side, false);
        const QJsonDocument map = jsonIn(shop.make("a.tmj", maze));
        const SharedTopology grid = topologyOf({Shape::Hex, {map["width"].toInt(), map["height"].toInt()}});
        Maze tiles(grid, WallStyle::Tiles);
        for (int at = 0; const QJsonValue tile : map["layers"][0]["data"].toArray())
            tiles.setTile(cellId(at++), tile == 0 || tile == 2 ? Tile::Solid : Tile::Floor);
        const auto tileOf = [&](CellId cell) {
            const auto [x, y] = maze.topology().pointOf(cell);
            return grid->cellAt({2 * x + y % 2 + 1, 2 * y + 1});
        };
        const auto reachedIn = [](const Maze& walls, CellId from) {
            const MazeGraph graph(walls);
            return std::vector(RepeatedBfs(graph, {}).from(from));
        };
        for (const CellId cell : cellsUpTo(42))
            maze.setOpen(cell, maze.topology().up(), false);
        for (const CellId from : cellsUpTo(42)) {
            const auto cells = reachedIn(maze, from);
            const auto reached = reachedIn(tiles, tileOf(from));
            for (const CellId to : cellsUpTo(42))
                QCOMPARE(std::ranges::count(reached, tileOf(to)), std::ranges::count(cells, to));
        }
    }

    void tiledDrawsAMapOfHexagonsWithoutGaps()
    {
        NEED_PROGRAM("tmxrasterizer");
        const Workshop shop;
        for (const QString name : {"a.tmx", "a.tmj"}) {
            QCOMPARE(
                shop.run("tmxrasterizer",
                         {shop.make(name, generated({Shape::Hex, {5, 4}}), {.look = {28}}), name + ".png"}),
                "");
        }
        const QImage drawn(shop.pathOf("a.tmx.png"));
        QCOMPARE(drawn.size(), QSize(12 * 28 + 14, 9 * 24 + 8));
        QCOMPARE(drawn, QImage(shop.pathOf("a.tmj.png")));
        for (const Point point : pointsOf({200, 150}))
            QCOMPARE(qAlpha(drawn.pixel(point.x + 60, point.y + 35)), 255);
    }

    void theWallsOfOnesOwnTilesetJoinUp()
    {
        NEED_PROGRAM("tmxrasterizer");
        const Workshop shop;
        writeTilesets(shop);
        const Maze maze = tileMaze("###S#|.#..G|.#...");
        for (const QString tileset : {"art/cave.tsx", "art/cave.tsj"}) {
            const ExportOptions options{.tileset = shop.pathOf(tileset)};
            const QJsonDocument map = jsonIn(shop.make("a.tmj", maze, options));
            QCOMPARE(rowsOf(map), "4ga12|17111|13111");
            QCOMPARE(map["tilesets"][0]["source"], tileset);
            QCOMPARE(shop.run("tmxrasterizer", {shop.make("a.tmx", maze, options), "a.png"}), "");
            const QImage preview = tmxExporter().preview({maze, options, {}}, {500, 500});
            for (const QImage& drawn : {QImage(shop.pathOf("a.png")), preview}) {
                QCOMPARE(drawn.size(), QSize(40, 24));
                QCOMPARE(drawn.pixelColor(8, 0), QColor(150, 200, 0));
            }
        }
        QCOMPARE(shop.files(), QStringList({"a.png", "a.tmj", "a.tmx"}));
    }

    void aTilesetThatWillNotDoIsRefusedWithTheCause()
    {
        const Workshop shop;
        writeTilesets(shop);
        const auto refusalWith = [&](const QString& name) {
            return refusalOf([&] { shop.make("a.tmx", oneLevel(), {.tileset = shop.pathOf(name)}); });
        };
        VERIFY_HOLDS(refusalWith("art/cave.tsx"), "no tile for: goal, box.");
        VERIFY_HOLDS(refusalWith("art/cave.png"), "cave.png: It is not a tileset");
        VERIFY_HOLDS(refusalWith("art/none.tsx"), "cannot be opened");
        writeBytes(shop.pathOf("art/cut.tsx"), contentsOf(shop.pathOf("art/cave.tsx")).left(300));
        VERIFY_HOLDS(refusalWith("art/cut.tsx"), "cut.tsx: line 1");
        QCOMPARE(shop.files(), QStringList());
    }
};

REGISTER_TEST(TiledExportTest)

} // namespace tiled_export_test

#include "tiled_export_test.moc"
