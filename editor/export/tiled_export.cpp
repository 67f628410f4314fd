#include "core/base/text.h"
#include "editor/export/exporter.h"
#include "editor/export/tileset.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

namespace gridwright {

// Tiled's maps. They are built as its JSON, and its XML has nearly the same names.
namespace tiled_export {
namespace {

Tileset tilesetFor(const TiledMap& map, const ExportOptions& options)
{
    if (options.tileset.isEmpty())
        return ownTileset(options.look.cellSize, map.isHexagonal);
    Tileset tileset = readTileset(options.tileset);
    if (map.isHexagonal) // Terrain sets are for squares.
        tileset.knownJoins = 0;
    tileset.requireTilesFor(map);
    return tileset;
}

// Every object has the place and the size of its bounds, whatever its shape.
QJsonObject objectJson(int id, const TiledMap::Object& object, const Tileset& tileset)
{
    const QPolygonF outline =
        QTransform::fromScale(tileset.tileSize.width(), tileset.tileSize.height()).map(object.outline);
    const QRectF place = outline.boundingRect();
    QJsonObject json{{"id", id},       {"name", object.type},    {"type", object.type},      {"x", place.x()},
                     {"y", place.y()}, {"width", place.width()}, {"height", place.height()}, {"rotation", 0},
                     {"visible", true}};
    if (outline.size() == 1) {
        json["point"] = true;
    } else if (object.look != TiledMap::Nothing) {
        json["gid"] = 1 + tileset.idOf(object);
        json["y"] = place.bottom(); // Tiled hangs a tile by its lower left corner.
    } else if (const bool isRectangle = outline.size() == (outline.isClosed() ? 5 : 4); !isRectangle) {
        QJsonArray corners;
        for (const QPointF corner : outline.translated(-place.topLeft()))
            corners.append(QJsonObject{{"x", corner.x()}, {"y", corner.y()}});
        json["polygon"] = corners;
    }
    if (object.number > 0)
        json["properties"] =
            QJsonArray{QJsonObject{{"name", "number"}, {"type", "int"}, {"value", object.number}}};
    return json;
}

QJsonObject layerJson(int id, const QString& name, const char* type, bool isVisible)
{
    return {{"id", id}, {"name", name}, {"type", type},        {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", isVisible}};
}

QJsonObject tilesetJson(const ExportRequest& request, const Tileset& tileset)
{
    const QString& name = request.tilesetName;
    const QString path = (name.section('/', 0, 0).contains(':') && QDir::isRelativePath(name) ? "./" : "") +
                         name; // Or Tiled takes it for a URL.
    if (!request.options.tileset.isEmpty())
        return {{"firstgid", 1}, {"source", path}};

    QJsonObject collision = layerJson(1, {}, "objectgroup", true);
    collision["draworder"] = "index";
    const QPolygonF outline = isHexagonal(request.content) ? hexagonOutline() : QPolygonF(QRectF(0, 0, 1, 1));
    collision["objects"] = QJsonArray{objectJson(1, {"collision", outline}, tileset)};
    QJsonArray tiles;
    for (const char* type : TiledMap::roles) {
        QJsonObject tile{{"id", tiles.size()}, {"type", type}};
        if (const qsizetype piece = tiles.size() + 1; piece == TiledMap::Wall || piece == TiledMap::Box)
            tile["objectgroup"] = collision;
        tiles.append(tile);
    }
    const QSize size = tileset.tileSize;
    return {{"firstgid", 1},
            {"name", "gridwright"},
            {"tilewidth", size.width()},
            {"tileheight", size.height()},
            {"tilecount", TiledMap::pieceCount},
            {"columns", TiledMap::pieceCount},
            {"margin", 0},
            {"spacing", 0},
            {"image", path},
            {"imagewidth", size.width() * TiledMap::pieceCount},
            {"imageheight", size.height()},
            {"tiles", tiles}};
}

QJsonObject mapJson(const ExportRequest& request)
{
    const TiledMap map = tiledMapOf(request.content, request.progress.part(0, 2));
    const Tileset tileset = tilesetFor(map, request.options);
    QJsonArray layers;
    int nextLayer = 1;
    int nextObject = 1;
    for (int floor = 0; const auto& [tiles, objects] : map.floorLayers) {
        request.progress.part(1, 2).reach(floor, static_cast<double>(map.floorLayers.size()));
        const QString suffix = map.floorLayers.size() == 1 ? QString() : QString(" %1").arg(floor);
        QJsonArray data;
        for (const int number : tileset.numbersOf(tiles))
            data.append(number);
        QJsonObject ground = layerJson(nextLayer++, "Ground" + suffix, "tilelayer", floor == 0);
        ground["width"] = map.size().width;
        ground["height"] = map.size().height;
        ground["data"] = data;
        layers.append(ground);

        QJsonArray things;
        for (const TiledMap::Object& object : objects)
            things.append(objectJson(nextObject++, object, tileset));
        QJsonObject group = layerJson(nextLayer++, "Objects" + suffix, "objectgroup", floor == 0);
        group["draworder"] = "index";
        group["objects"] = things;
        layers.append(group);
        ++floor;
    }
    QJsonObject json{{"type", "map"},
                     {"version", "1.8"},
                     {"orientation", map.isHexagonal ? "hexagonal" : "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", map.size().width},
                     {"height", map.size().height},
                     {"tilewidth", tileset.tileSize.width()},
                     {"tileheight", tileset.tileSize.height()},
                     {"infinite", false},
                     {"nextlayerid", nextLayer},
                     {"nextobjectid", nextObject},
                     {"tilesets", QJsonArray{tilesetJson(request, tileset)}},
                     {"layers", layers}};
    if (map.isHexagonal) {
        json["staggeraxis"] = "y";
        json["staggerindex"] = "odd";
        json["hexsidelength"] = tileset.tileSize.height() / 2;
    }
    return json;
}

// Opens an element with those of the fields that the object has. A truth value is 0 or 1 here.
void startElement(QXmlStreamWriter& xml, const char* name, const QJsonObject& json, const QString& fields)
{
    xml.writeStartElement(name);
    for (const QString& field : fields.split(' ')) {
        if (const QJsonValue value = json[field]; !value.isUndefined())
            xml.writeAttribute(field, value.isString()
                                          ? value.toString()
                                          : QString::number(value.toDouble(value.toBool()), 'g', 12));
    }
}

void writeObjects(QXmlStreamWriter& xml, const QJsonObject& group)
{
    startElement(xml, "objectgroup", group, "id name draworder visible");
    for (const auto each : group["objects"].toArray()) {
        const QJsonObject object = each.toObject();
        startElement(xml, "object", object,
                     object.contains("point") ? "id name type x y" : "id name type gid x y width height");
        if (object.contains("properties")) {
            xml.writeStartElement("properties");
            startElement(xml, "property", object["properties"][0].toObject(), "name type value");
            xml.writeEndElement();
            xml.writeEndElement();
        }
        if (object.contains("point"))
            xml.writeEmptyElement("point");
        if (object.contains("polygon")) {
            QStringList corners;
            for (const QJsonValue corner : object["polygon"].toArray())
                corners += QString::fromStdString(numberText(corner["x"].toDouble()) + ',' +
                                                  numberText(corner["y"].toDouble()));
            xml.writeEmptyElement("polygon");
            xml.writeAttribute("points", corners.join(' '));
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeTiles(QXmlStreamWriter& xml, const QJsonObject& layer)
{
    const QJsonArray data = layer["data"].toArray();
    const int width = layer["width"].toInt();
    QString rows = "\n";
    for (qsizetype at = 0; at < data.size(); ++at) {
        rows += QString::number(data[at].toInt());
        rows += at + 1 < data.size() ? "," : "";
        rows += (at + 1) % width == 0 ? "\n" : "";
    }
    startElement(xml, "layer", layer, "id name width height visible");
    startElement(xml, "data", {{"encoding", "csv"}}, "encoding");
    xml.writeCharacters(rows);
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeTileset(QXmlStreamWriter& xml, const QJsonObject& tileset)
{
    startElement(xml, "tileset", tileset, "firstgid source name tilewidth tileheight tilecount columns");
    if (tileset.contains("source")) {
        xml.writeEndElement();
        return;
    }
    startElement(
        xml, "image",
        {{"source", tileset["image"]}, {"width", tileset["imagewidth"]}, {"height", tileset["imageheight"]}},
        "source width height");
    xml.writeEndElement();
    for (const auto each : tileset["tiles"].toArray()) {
        const QJsonObject tile = each.toObject();
        startElement(xml, "tile", tile, "id type");
        if (tile.contains("objectgroup"))
            writeObjects(xml, tile["objectgroup"].toObject());
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QByteArray xmlOf(const QJsonObject& map)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map", map,
                 "version orientation renderorder width height tilewidth tileheight infinite hexsidelength "
                 "staggeraxis staggerindex nextlayerid nextobjectid");
    writeTileset(xml, map["tilesets"].toArray().first().toObject());
    for (const auto each : map["layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        (layer.contains("data") ? writeTiles : writeObjects)(xml, layer);
    }
    xml.writeEndDocument();
    return bytes;
}

QImage tilesetPicture(const ExportRequest& request)
{
    return pictureOfOwnTileset(request.options.look.cellSize, isHexagonal(request.content));
}

QImage preview(const ExportRequest& request, QSize pixels)
{
    const TiledMap map = tiledMapOf(request.content, request.progress);
    const Tileset tileset = tilesetFor(map, request.options);
    const Message extent =
        (request.options.tileset.isEmpty()
             ? phrase("Export", "%1 tiles. The tileset's picture is written beside the map.")
             : phrase("Export", "%1 tiles. The map links to your tileset."))
            .arg(sizeText(map.size()));
    request.progress.note(map.floorLayers.size() == 1
                              ? extent
                              : phrase("Export", "%1 The upper floors are hidden layers.").arg(extent));
    return pictureOf(map, tileset, pixels);
}

} // namespace
} // namespace tiled_export

Exporter tmxExporter()
{
    return {"tmx",
            phrase("Export", "Tiled map in XML"),
            ExportField::CellSize | ExportField::Tileset,
            Exporter::Takes::TileMaps,
            [](const ExportRequest& request) {
                return tiled_export::xmlOf(tiled_export::mapJson(request)).toStdString();
            },
            tiled_export::preview,
            tiled_export::tilesetPicture};
}

Exporter tmjExporter()
{
    return {
        "tmj",
        phrase("Export", "Tiled map in JSON"),
        ExportField::CellSize | ExportField::Tileset,
        Exporter::Takes::TileMaps,
        [](const ExportRequest& request) {
            return QJsonDocument(tiled_export::mapJson(request)).toJson(QJsonDocument::Compact).toStdString();
        },
        tiled_export::preview,
        tiled_export::tilesetPicture};
}

} // namespace gridwright
