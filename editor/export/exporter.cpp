#include "editor/export/exporter.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "editor/export/picture_export.h"

#include <QDir>
#include <QImageReader>
#include <QScopeGuard>

#include <cmath>

namespace gridwright {

namespace {

bool applies(const Exporter& exporter, const Content& content)
{
    const auto* maze = std::get_if<Maze>(&content);
    const auto isOn = [maze](Shape shape) { return maze && maze->topology().spec().shape == shape; };
    switch (exporter.takes) {
    case Exporter::Takes::Mazes:
        return maze != nullptr;
    case Exporter::Takes::SquareMazes:
        return isOn(Shape::Square);
    case Exporter::Takes::TileMaps:
        return !maze || isOn(Shape::Square) || isOn(Shape::Hex);
    case Exporter::Takes::Anything:
        break;
    }
    return true;
}

// No picture is ever replaced. One of the right size is the tileset already, and may have been repainted.
QString tilesetPathFor(const QFileInfo& map, QSize size)
{
    for (int number = 1;; ++number) {
        const QString name =
            map.completeBaseName() + (number == 1 ? "-tiles.png" : QString("-tiles-%1.png").arg(number));
        QString path = map.dir().filePath(name);
        if (unusedPathLike(path) == path || (QFileInfo(path).isFile() && QImageReader(path).size() == size))
            return path;
    }
}

void exportWithTileset(const SaveTarget& target, const Exporter& exporter, ExportRequest request)
{
    const QImage tiles = exporter.tileset(request);
    const QString path = tilesetPathFor(QFileInfo(target.path()), tiles.size());
    const auto beside = QFileInfo::exists(path) ? std::nullopt : std::optional(SaveTarget(path));
    request.tilesetName = QFileInfo(path).fileName();
    const std::string map = exporter.make(request);
    const std::string picture = pngOf(tiles);
    if (!beside && QImage(path) != QImage::fromData(QByteArrayView(picture)))
        request.progress.note(phrase("Export", "The map uses %1 as it has been repainted.")
                                  .arg(request.tilesetName.toStdString()));
    request.progress.commit();
    if (beside)
        beside->write(picture);
    try {
        target.write(map);
    } catch (const Error&) {
        if (beside)
            QFile::remove(path);
        throw;
    }
}

// Into a new folder, since the user has not agreed to replace any of these files.
QString exportEachLevel(const QFileInfo& named, const Exporter& exporter, const ExportRequest& request)
{
    const std::vector<Level>& levels = std::get<Collection>(request.content).levels;
    const auto count = static_cast<int>(levels.size());
    QString stem = named.completeBaseName();
    for (int number = 2; named.dir().exists(stem); ++number)
        stem = QString("%1-%2").arg(named.completeBaseName()).arg(number);
    QDir folder(named.dir().filePath(stem));
    if (!named.dir().mkdir(stem))
        throw Error(inFile(folder.path(), phrase("Export", "The folder cannot be made.")));
    auto unlessFinished = qScopeGuard([&] { folder.removeRecursively(); });
    for (int index = 0; index < count; ++index) {
        const QString number = QString::number(index + 1).rightJustified(QString::number(count).size(), '0');
        const Content level = Collection{.levels = {levels[index]}};
        SaveTarget(folder.filePath(number + '.' + QString::fromUtf8(exporter.id)))
            .write(exporter.make({level, request.options, request.progress.part(index, count)}));
    }
    request.progress.commit();
    unlessFinished.dismiss();
    return folder.path();
}

} // namespace

Message Exporter::objectionTo(const Content& content) const
{
    const auto* maze = std::get_if<Maze>(&content);
    if (applies(*this, content)) {
        const bool hasTooMany =
            !maze && !takesManyLevels() && std::get<Collection>(content).levels.size() > 1;
        return hasTooMany
                   ? phrase("Export",
                            "A .%1 file holds one level. Choose it with --levels, or put them all in a .pdf.")
                         .arg(id)
                   : Message();
    }
    std::string others;
    for (const Exporter& other : exporters()) {
        if (applies(other, content))
            others.append(others.empty() ? "." : ", .").append(other.id);
    }
    if (!maze)
        return phrase("Export", "A .%1 file is for mazes. A Sokoban level can be exported as: %2.")
            .arg(id)
            .arg(others);
    return phrase("Export", "A .%1 file does not suit this grid. A %2 maze can be exported as: %3.")
        .arg(id)
        .arg(maze->topology().id())
        .arg(others);
}

std::span<const Exporter> exporters()
{
    static const std::array all{pngExporter(), svgExporter(),       pdfExporter(),
                                gifExporter(), placementExporter(), gltfExporter(),
                                tmxExporter(), tmjExporter(),       htmlExporter()};
    return all;
}

const Exporter* exporterForName(std::string_view fileName)
{
    const std::string name = lowerCased(fileName);
    const auto found = std::ranges::find_if(
        exporters(), [&](const Exporter& each) { return name.ends_with('.' + std::string(each.id)); });
    return found == exporters().end() ? nullptr : &*found;
}

QString exportTo(const SaveTarget& target, const Exporter& exporter, const Content& content,
                 const ExportOptions& options, const ExportProgress& progress)
{
    if (const Message objection = exporter.objectionTo(content); !objection.isEmpty())
        throw Error(objection);
    target.requireInputKeptWhole(phrase("Export", "An export cannot be opened again."));
    ExportRequest request{content, options, progress};
    if (exporter.tileset && options.tileset.isEmpty()) {
        exportWithTileset(target, exporter, request);
        return target.path();
    }
    if (const auto* levels = std::get_if<Collection>(&content);
        levels && levels->levels.size() > 1 && exporter.isPicture())
        return exportEachLevel(QFileInfo(target.path()), exporter, request);
    if (exporter.tileset)
        request.tilesetName = QFileInfo(target.path())
                                  .absoluteDir()
                                  .relativeFilePath(QFileInfo(options.tileset).absoluteFilePath());
    const std::string bytes = exporter.make(request);
    progress.commit();
    target.write(bytes);
    return target.path();
}

void requireAtMost(std::size_t mostCells, Size size, int floors)
{
    const double share = static_cast<double>(mostCells) / static_cast<double>(size.area() * floors);
    if (share >= 1)
        return;
    const int shorter = std::max(1, static_cast<int>(std::min(size.width, size.height) * std::sqrt(share)));
    const auto longer = static_cast<int>(mostCells / floors / shorter);
    throw Error(phrase("Export",
                       "At %1 this is too large for this export. The largest of its shape that works is %2.")
                    .arg(sizeText(size))
                    .arg(sizeText(size.width < size.height ? Size{shorter, longer} : Size{longer, shorter})));
}

} // namespace gridwright
