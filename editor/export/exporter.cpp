#include "editor/export/exporter.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/files.h"

#include <QDir>

#include <cmath>

namespace gridwright {

namespace {

bool applies(const Exporter& exporter, const Content& content)
{
    const auto* maze = std::get_if<Maze>(&content);
    return exporter.takes == Exporter::Takes::Anything ||
           (maze ? maze->topology().spec().shape == Shape::Square
                 : exporter.takes == Exporter::Takes::SquaresAndSokoban);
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
        return phrase("Export", "A .%1 file is for square mazes. A Sokoban level can be exported as: %2.")
            .arg(id)
            .arg(others);
    return phrase("Export", "A .%1 file needs a square grid. A %2 maze can be exported as: %3.")
        .arg(id)
        .arg(maze->topology().id())
        .arg(others);
}

std::span<const Exporter> exporters()
{
    static const std::array all{pngExporter(),       svgExporter(),  pdfExporter(), gifExporter(),
                                placementExporter(), gltfExporter(), tmxExporter(), tmjExporter()};
    return all;
}

const Exporter* exporterForName(std::string_view fileName)
{
    const std::string name = lowerCased(fileName);
    const auto found = std::ranges::find_if(
        exporters(), [&](const Exporter& each) { return name.ends_with('.' + std::string(each.id)); });
    return found == exporters().end() ? nullptr : &*found;
}

void exportTo(const QString& path, const Exporter& exporter, const Content& content,
              const ExportOptions& options, const Errand& errand)
{
    if (const Message objection = exporter.objectionTo(content); !objection.isEmpty())
        throw Error(objection);
    const QFileInfo file(path);
    const Exported made = exporter.make({content, options, errand, file.completeBaseName()});
    errand.reach(1, 1);
    if (made.companionSuffix.empty()) {
        replaceFile(path, made.bytes);
        return;
    }
    const QString beside =
        file.dir().filePath(file.completeBaseName() + QString::fromStdString(made.companionSuffix));
    const bool wasThere = QFile::exists(beside);
    replaceFile(beside, made.companion);
    try {
        replaceFile(path, made.bytes);
    } catch (const Error&) {
        if (!wasThere)
            QFile::remove(beside);
        throw;
    }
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
