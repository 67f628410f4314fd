#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

// A cell's symbol is the stack of what the layers and the objects put there, such as "floor+box".
namespace gridwright {
namespace {

using TileNumbers = std::vector<quint32>;

struct MapObject {
    QString name;
    double x;
    double y;
    quint32 tile; // 0 for a point or a shape.
    bool isSmall; // No larger than a cell.
};

struct TiledContents {
    Size size;
    Size tileSize;
    std::map<quint32, QString> tileNames = {};
    std::vector<TileNumbers> layers = {};
    std::vector<MapObject> objects = {};
};

TiledContents emptyMapOf(const QString& orientation, bool isInfinite, Size size, Size tileSize)
{
    if (orientation != "orthogonal" || isInfinite)
        throw Error(phrase("Import", "Only a Tiled map of square tiles and of a fixed size can be read."));
    squareTopology(size); // Throws past the limit.
    return {size, {std::max(1, tileSize.width), std::max(1, tileSize.height)}};
}

TileNumbers numbersInBase64(const QString& text, const QString& compression, Size size)
{
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == "zlib") {
        const auto length = qToBigEndian(static_cast<quint32>(4 * size.area()));
        bytes = qUncompress(bytes.prepend(reinterpret_cast<const char*>(&length), sizeof length));
    } else if (!compression.isEmpty()) {
        throw Error(phrase("Import", "Its layers are compressed with %1. In Tiled's Map Properties, set the "
                                     "Tile Layer Format to CSV.")
                        .arg(compression.toStdString()));
    }
    TileNumbers numbers(bytes.size() / 4);
    qFromLittleEndian<quint32>(bytes.constData(), std::ssize(numbers), numbers.data());
    return numbers;
}

void addLayer(TiledContents& map, TileNumbers numbers)
{
    constexpr std::size_t mostLayers = 16;
    if (numbers.size() != map.size.area())
        throw Error(phrase("Import", "A layer does not fill the map of %1 tiles.").arg(sizeText(map.size)));
    if (map.layers.size() == mostLayers)
        throw Error(phrase("Import", "A Tiled map may have at most %1 layers of tiles.")
                        .arg(static_cast<std::int64_t>(mostLayers)));
    map.layers.push_back(std::move(numbers));
}

QString nameOfTile(const TiledContents& map, quint32 tile)
{
    constexpr quint32 withoutFlips = 0x0fffffff;
    const auto named = map.tileNames.find(tile & withoutFlips);
    return named == map.tileNames.end() ? QString::number(tile & withoutFlips) : named->second;
}

std::multimap<Point, QString> objectsByCell(const TiledContents& map)
{
    std::multimap<Point, QString> objects;
    for (const MapObject& object : map.objects) {
        const bool isTile = object.tile != 0; // It is placed by its bottom left corner.
        const Point cell{roundedDown(object.x / map.tileSize.width + (isTile ? 0.5 : 0)),
                         roundedDown(object.y / map.tileSize.height - (isTile ? 0.5 : 0))};
        if (object.isSmall && (isTile || !object.name.isEmpty()) && object.name != "room")
            objects.emplace(cell, object.name.isEmpty() ? nameOfTile(map, object.tile) : object.name);
    }
    return objects;
}

FoundGrids stacksOf(const TiledContents& map)
{
    const std::multimap<Point, QString> objects = objectsByCell(map);
    TokenGrid grid;
    for (const Point point : pointsOf(map.layers.empty() ? Size() : map.size)) {
        QStringList stack;
        for (const TileNumbers& layer : map.layers) {
            if (const quint32 tile = layer[map.size.indexOf(point)]; tile != 0)
                stack += nameOfTile(map, tile);
        }
        for (auto [object, end] = objects.equal_range(point); object != end; ++object)
            stack += object->second;
        stack.removeDuplicates();
        if (point.x == 0)
            grid.beginRow();
        grid.add(stack.isEmpty() ? "0" : stack.join('+').toStdString());
    }
    if (!grid.isPlausible())
        throw Error(phrase(
            "Import", "This Tiled map is blank, or has too many different tiles to tell walls from floor."));
    return {phrase("Import", "a Tiled map"), {grid}};
}

TileNumbers numbersInData(QXmlStreamReader& xml, Size size)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    if (attributes.value("encoding") == u"base64")
        return numbersInBase64(xml.readElementText(), attributes.value("compression").toString(), size);
    TileNumbers numbers;
    if (attributes.value("encoding") == u"csv") {
        const QString text = xml.readElementText();
        for (const QStringView number : QStringTokenizer(text, u','))
            numbers.push_back(number.trimmed().toUInt());
        return numbers;
    }
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        numbers.push_back(xml.attributes().value("gid").toUInt());
    return numbers;
}

// Tiled has called it "type", then "class", and then "type" again.
template <typename Getter>
QString classOf(const Getter& text)
{
    return (text("type").isEmpty() ? text("class") : text("type")).simplified();
}

template <typename Getter>
MapObject objectOf(const Getter& text, Size tileSize)
{
    return {classOf(text).isEmpty() ? text("name").simplified() : classOf(text), text("x").toDouble(),
            text("y").toDouble(), text("gid").toUInt(),
            text("width").toDouble() <= tileSize.width && text("height").toDouble() <= tileSize.height};
}

auto textsOf(const QJsonValue& object)
{
    return [object](const char* key) { return object[key].toVariant().toString(); };
}

void addJsonLayers(TiledContents& map, const QJsonArray& layers)
{
    for (const QJsonValue layer : layers) {
        addJsonLayers(map, layer["layers"].toArray());
        for (const QJsonValue object : layer["objects"].toArray())
            map.objects.push_back(objectOf(textsOf(object), map.tileSize));
        if (layer["data"].isString()) {
            addLayer(map,
                     numbersInBase64(layer["data"].toString(), layer["compression"].toString(), map.size));
        } else if (layer["data"].isArray()) {
            TileNumbers numbers;
            for (const QJsonValue number : layer["data"].toArray())
                numbers.push_back(static_cast<quint32>(number.toInteger()));
            addLayer(map, std::move(numbers));
        }
    }
}

} // namespace

FoundGrids tiledMapIn(std::string_view text)
{
    if (!trimmed(text.substr(0, 100)).starts_with('<'))
        return {};
    QXmlStreamReader xml(QString::fromUtf8(text));
    const auto attribute = [&](const char* name) { return xml.attributes().value(name).toString(); };
    if (!xml.readNextStartElement() || xml.name() != u"map" || attribute("orientation").isEmpty())
        return {};
    TiledContents map = emptyMapOf(attribute("orientation"), attribute("infinite") == "1",
                                   {attribute("width").toInt(), attribute("height").toInt()},
                                   {attribute("tilewidth").toInt(), attribute("tileheight").toInt()});
    quint32 firstTile = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"tileset") {
            firstTile = attribute("firstgid").toUInt();
        } else if (xml.name() == u"tile") {
            if (!classOf(attribute).isEmpty())
                map.tileNames[firstTile + attribute("id").toUInt()] = classOf(attribute);
            xml.skipCurrentElement(); // Its own objects are shapes for collisions.
        } else if (xml.name() == u"data") {
            addLayer(map, numbersInData(xml, map.size));
        } else if (xml.name() == u"object") {
            map.objects.push_back(objectOf(attribute, map.tileSize));
        }
    }
    if (xml.hasError())
        throw Error::atLine(xml.lineNumber(),
                            phrase("Import", "The XML is damaged: %1").arg(xml.errorString().toStdString()));
    return stacksOf(map);
}

FoundGrids tiledMapIn(const QJsonDocument& json)
{
    if (!json["layers"].isArray() || !json["tilewidth"].isDouble())
        return {};
    TiledContents map = emptyMapOf(json["orientation"].toString(), json["infinite"].toBool(),
                                   {json["width"].toInt(), json["height"].toInt()},
                                   {json["tilewidth"].toInt(), json["tileheight"].toInt()});
    for (const QJsonValue tileset : json["tilesets"].toArray()) {
        for (const QJsonValue tile : tileset["tiles"].toArray()) {
            if (const QString name = classOf(textsOf(tile)); !name.isEmpty())
                map.tileNames[static_cast<quint32>(tileset["firstgid"].toInteger() +
                                                   tile["id"].toInteger())] = name;
        }
    }
    addJsonLayers(map, json["layers"].toArray());
    return stacksOf(map);
}

} // namespace gridwright
