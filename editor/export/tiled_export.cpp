#include "editor/export/tiled_map.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

namespace gridwright {

// Tiled's maps. They are built as its JSON, and its XML has nearly the same names.
namespace tiled_export {
namespace {

QJsonObject objectJson(int id, const TiledMap::Object& object, int side)
{
    const QRectF place = QTransform::fromScale(side, side).mapRect(object.place);
    QJsonObject json{{"id", id},       {"name", object.type},    {"type", object.type},      {"x", place.x()},
                     {"y", place.y()}, {"width", place.width()}, {"height", place.height()}, {"rotation", 0},
                     {"visible", true}};
    if (place.isNull())
        json["point"] = true;
    if (object.look != TiledMap::Nothing) {
        json["gid"] = object.look;
        json["y"] = place.bottom(); // Tiled hangs a tile by its lower left corner.
    }
    return json;
}

QJsonObject layerJson(int id, const QString& name, const char* type, bool isVisible)
{
    return {{"id", id}, {"name", name}, {"type", type},        {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", isVisible}};
}

QJsonObject tilesetJson(const QString& pictureName, int side)
{
    QJsonObject collision = layerJson(1, {}, "objectgroup", true);
    collision["draworder"] = "index";
    collision["objects"] = QJsonArray{objectJson(1, {"collision", {0, 0, 1, 1}}, side)};
    QJsonArray tiles;
    for (const char* type :
         {"floor", "wall", "stairs-up", "stairs-down", "stairs-both", "goal", "box", "rough"}) {
        QJsonObject tile{{"id", tiles.size()}, {"type", type}};
        if (const qsizetype piece = tiles.size() + 1; piece == TiledMap::Wall || piece == TiledMap::Box)
            tile["objectgroup"] = collision;
        tiles.append(tile);
    }
    return {{"firstgid", 1},
            {"name", "gridwright"},
            {"tilewidth", side},
            {"tileheight", side},
            {"tilecount", TiledMap::pieceCount},
            {"columns", TiledMap::pieceCount},
            {"margin", 0},
            {"spacing", 0},
            {"image", (pictureName.contains(':') ? "./" : "") + pictureName}, // Or Tiled takes it for a URL.
            {"imagewidth", side * TiledMap::pieceCount},
            {"imageheight", side},
            {"tiles", tiles}};
}

QJsonObject mapJson(const ExportRequest& request)
{
    const TiledMap map = tiledMapOf(request.content, request.progress.part(0, 2));
    const int side = request.options.look.cellSize;
    QJsonArray layers;
    int nextLayer = 1;
    int nextObject = 1;
    for (int floor = 0; const auto& [tiles, objects] : map.floorLayers) {
        request.progress.part(1, 2).reach(floor, static_cast<double>(map.floorLayers.size()));
        const QString suffix = map.floorLayers.size() == 1 ? QString() : QString(" %1").arg(floor);
        QJsonArray data;
        for (const TiledMap::Piece piece : tiles)
            data.append(piece);
        QJsonObject ground = layerJson(nextLayer++, "Ground" + suffix, "tilelayer", floor == 0);
        ground["width"] = map.size().width;
        ground["height"] = map.size().height;
        ground["data"] = data;
        layers.append(ground);

        QJsonArray things;
        for (const TiledMap::Object& object : objects)
            things.append(objectJson(nextObject++, object, side));
        QJsonObject group = layerJson(nextLayer++, "Objects" + suffix, "objectgroup", floor == 0);
        group["draworder"] = "index";
        group["objects"] = things;
        layers.append(group);
        ++floor;
    }
    return {{"type", "map"},
            {"version", "1.8"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"width", map.size().width},
            {"height", map.size().height},
            {"tilewidth", side},
            {"tileheight", side},
            {"infinite", false},
            {"nextlayerid", nextLayer},
            {"nextobjectid", nextObject},
            {"tilesets", QJsonArray{tilesetJson(request.tilesetName, side)}},
            {"layers", layers}};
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
        if (object.contains("point"))
            xml.writeEmptyElement("point");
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
    startElement(xml, "tileset", tileset, "firstgid name tilewidth tileheight tilecount columns");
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
                 "version orientation renderorder width height tilewidth tileheight infinite nextlayerid "
                 "nextobjectid");
    writeTileset(xml, map["tilesets"].toArray().first().toObject());
    for (const auto each : map["layers"].toArray()) {
        const QJsonObject layer = each.toObject();
        (layer.contains("data") ? writeTiles : writeObjects)(xml, layer);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace
} // namespace tiled_export

Exporter tmxExporter()
{
    return {"tmx",
            phrase("Export", "Tiled map in XML"),
            ExportField::CellSize,
            Exporter::Takes::SquaresAndSokoban,
            [](const ExportRequest& request) {
                return tiled_export::xmlOf(tiled_export::mapJson(request)).toStdString();
            },
            previewOfTiledMap,
            tilesetPicture};
}

Exporter tmjExporter()
{
    return {
        "tmj",
        phrase("Export", "Tiled map in JSON"),
        ExportField::CellSize,
        Exporter::Takes::SquaresAndSokoban,
        [](const ExportRequest& request) {
            return QJsonDocument(tiled_export::mapJson(request)).toJson(QJsonDocument::Compact).toStdString();
        },
        previewOfTiledMap,
        tilesetPicture};
}

} // namespace gridwright
