#include "core/base/error.h"
#include "core/formats/files.h"
#include "editor/export/tileset.h"

#include <QDir>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace gridwright {

// Tiled's tilesets. Its XML is first put into the shape of its JSON, which has nearly the same names.
namespace tileset_file {
namespace {

QVariantMap fieldsOf(QXmlStreamReader& xml, int depth = 0)
{
    constexpr int deepest = 3; // A tile of a terrain set.
    QVariantMap fields;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        fields[attribute.name().toString()] = attribute.value().toString();
    QMap<QString, QVariantList> lists;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        if (name == "image")
            fields[name] = xml.attributes().value("source").toString();
        if (name == "image" || depth == deepest)
            xml.skipCurrentElement();
        else if (name == "wangsets")
            fields.insert(fieldsOf(xml, depth + 1));
        else
            lists[name == "wangcolor" ? "colors" : name + 's'] += fieldsOf(xml, depth + 1);
    }
    for (const auto& [name, list] : lists.asKeyValueRange())
        fields[name] = list;
    return fields;
}

QVariantMap fieldsIn(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw Error(phrase("Export", "The tileset cannot be opened."));
    const QByteArray bytes = file.read(qint64{16} << 20U);
    QJsonParseError fault;
    QVariantMap fields = QJsonDocument::fromJson(bytes, &fault).toVariant().toMap();
    if (fault.error != QJsonParseError::NoError && bytes.trimmed().startsWith('{'))
        throw Error::atLine(bytes.left(fault.offset).count('\n') + 1,
                            {.text = fault.errorString().toStdString()});
    if (QXmlStreamReader xml(bytes); xml.readNextStartElement() && xml.name() == u"tileset") {
        fields = fieldsOf(xml);
        if (xml.hasError())
            throw Error::atLine(xml.lineNumber(), {.text = xml.errorString().toStdString()});
    }
    if (fields["tilewidth"].toInt() <= 0 || fields["tileheight"].toInt() <= 0 || fields.contains("layers"))
        throw Error(phrase("Export", "It is not a tileset. In Tiled, save one as a .tsx or .tsj file."));
    return fields;
}

// As people type them: "Stairs up" is "stairs-up".
QString roleIn(const QVariant& name)
{
    return name.toString().simplified().toLower().replace(' ', '-').replace('_', '-');
}

bool namesWalls(const QVariant& named)
{
    const QString name = roleIn(named.toMap()["name"]);
    return name == "wall" || name == "walls";
}

// The sides and corners of a terrain set's tile that have this terrain.
unsigned joinsOf(const QVariant& tile, qsizetype terrain)
{
    const QStringList terrains = tile.toMap()["wangid"].toStringList().join(',').split(',');
    unsigned joins = 0;
    for (unsigned at = 0; at < 8; ++at)
        joins |= (terrains.value(at).toInt() == terrain ? 1U : 0U) << at;
    return joins;
}

// From the first edge or mixed set with a terrain named "wall". A set of corners cannot show a wall one tile
// wide.
void takeJoiningWalls(Tileset& tileset, const QVariantList& sets, const std::map<int, double>& probabilities)
{
    for (const QVariant& each : sets) {
        const QVariantMap set = each.toMap();
        const QVariantList colours = set["colors"].toList();
        const auto colour = namesWalls(set) && colours.size() == 1
                                ? colours.begin()
                                : std::ranges::find_if(colours, namesWalls);
        if (colour == colours.end() || set["type"] == "corner")
            continue;
        std::vector<Tileset::Tile> walls;
        for (const QVariant& tile : set["wangtiles"].toList()) {
            const unsigned joins = joinsOf(tile, colour - colours.begin() + 1);
            const int id = tile.toMap()["tileid"].toInt();
            if (joins != 0)
                walls.push_back({id, probabilities.contains(id) ? probabilities.at(id) : 1,
                                 static_cast<Tileset::Joins>(joins)});
        }
        if (walls.empty())
            continue;
        // A wall with no terrain at all is the one that stands alone.
        std::ranges::copy_if(
            tileset.tiles[TiledMap::Wall], std::back_inserter(walls), [marked = walls](const auto& plain) {
                return std::ranges::find(marked, plain.id, &Tileset::Tile::id) == marked.end();
            });
        tileset.tiles[TiledMap::Wall] = std::move(walls);
        tileset.knownJoins = set["type"] == "edge" ? Tileset::allSides : 0xff;
        return;
    }
}

// They are cut from one picture, or each tile has its own.
std::function<QImage(int)> picturesOf(const QVariantMap& fields, const QDir& folder, QSize size)
{
    std::map<int, QString> files;
    for (const QVariant& tile : fields["tiles"].toList()) {
        if (const QVariantMap named = tile.toMap(); named.contains("image"))
            files[named["id"].toInt()] = folder.filePath(named["image"].toString());
    }
    const QString sheetPath = folder.filePath(fields["image"].toString());
    return [=, sheet = QImage()](int id) mutable {
        if (files.contains(id))
            return QImage(files.at(id));
        if (sheet.isNull() && !sheet.load(sheetPath))
            throw Error(inFile(sheetPath, phrase("Export", "The tileset's picture cannot be opened.")));
        const int columns = std::max(1, fields["columns"].toInt());
        const QSizeF pitch = QSizeF(size) + QSizeF(1, 1) * fields["spacing"].toInt();
        const QPoint place(id % columns, id / columns);
        const QPointF corner = QPointF(place.x() * pitch.width(), place.y() * pitch.height()) +
                               QPointF(1, 1) * fields["margin"].toInt();
        return sheet.copy(QRectF(corner, size).intersected(sheet.rect()).toRect());
    };
}

Tileset tilesetOf(const QVariantMap& fields, const QDir& folder)
{
    Tileset tileset{{fields["tilewidth"].toInt(), fields["tileheight"].toInt()}};
    std::map<int, double> probabilities;
    for (const QVariant& each : fields["tiles"].toList()) {
        const QVariantMap tile = each.toMap();
        const int id = tile["id"].toInt();
        probabilities[id] = tile.value("probability", 1).toDouble();
        const QString role = roleIn(tile.value("class", tile["type"])); // Tiled 1.9 alone writes "class".
        if (const auto* found = std::ranges::find(TiledMap::roles, role); found != TiledMap::roles.end())
            tileset.tiles[found - TiledMap::roles.begin() + 1].push_back({id, probabilities[id]});
    }
    takeJoiningWalls(tileset, fields["wangsets"].toList(), probabilities);
    tileset.pictureOf = picturesOf(fields, folder, tileset.tileSize);
    return tileset;
}

} // namespace
} // namespace tileset_file

Tileset readTileset(const QString& path)
{
    try {
        return tileset_file::tilesetOf(tileset_file::fieldsIn(path), QFileInfo(path).dir());
    } catch (Error& error) {
        error.setMessage(inFile(path, error.message()));
        throw;
    }
}

} // namespace gridwright
