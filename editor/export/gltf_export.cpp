#include "core/model/layout.h"
#include "core/model/materials.h"
#include "core/model/own_tiles.h"
#include "editor/export/glb_writer.h"
#include "editor/export/json_text.h"
#include "editor/export/picture_export.h"

#include <numbers>

namespace gridwright {

// The maze's model, with a node for each placement. docs/exports.md gives the names, which games depend on.
namespace gltf_export {
namespace {

// Without the noise in a float's last digits.
double tidied(double number)
{
    return std::round(number * 1e6) / 1e6;
}

std::string translationOf(QVector3D position)
{
    return ",\"translation\":" +
           jsonArrayOf(std::array{tidied(position.x()), tidied(position.y()), tidied(position.z())});
}

std::string rotationOf(double turn)
{
    const double half = std::remainder(turn, 2 * std::numbers::pi) / 2;
    return turn == 0 ? ""
                     : ",\"rotation\":" +
                           jsonArrayOf(std::array{0.0, tidied(std::sin(half)), 0.0, tidied(std::cos(half))});
}

// Every platform rises to the next floor and comes back, while the hatches make way.
void animate(GlbWriter& writer, int node, const Placement& plate)
{
    const QVector3D rest = plate.position;
    const QVector3D raised = rest + QVector3D(0, 1, 0);
    const QVector3D shut(1, 1, 1);
    const QVector3D open(0.01F, 1, 0.01F);
    using Keys = std::vector<GlbWriter::Keyframe>;
    if (plate.role == Placement::Role::Platform)
        writer.addChannel(node, "translation",
                          Keys{{0, rest}, {1, rest}, {3, raised}, {4, raised}, {6, rest}});
    else
        writer.addChannel(node, "scale", Keys{{0, shut}, {1, shut}, {1.5F, open}, {5.5F, open}, {6, shut}});
}

ModelWithTiles modelFor(const ExportRequest& request)
{
    const auto& maze = std::get<Maze>(request.content);
    const ModelSettings& settings = request.options.model;
    if (maze.topology().cellCount() > mostCellsInModel)
        requireAtMost(mostCellsInModel, maze.size(), maze.topology().floors());
    return withOwnTiles(modelOf(maze, settings, request.progress.stop), maze, settings.tileFolder);
}

// Returns the nodes that group them.
std::vector<double> addPieces(GlbWriter& writer, const Model& model, const Topology& topology,
                              const ExportProgress& progress)
{
    for (const SharedMesh& mesh : model.meshes) {
        progress.reach(0, 1);
        writer.addMesh(*mesh);
    }
    std::map<std::pair<bool, int>, std::vector<double>> groups; // By whether it is extra, and by floor.
    for (double done = 0; const Placement& placement : model.placements) {
        progress.reach(done++, static_cast<double>(model.placements.size()));
        const Mesh& mesh = *model.meshes[placement.mesh];
        const int node =
            writer.addNode(std::string(typeOf(mesh)) + '_' + topology.nameOf(placement.cell, "_"),
                           ",\"mesh\":" + std::to_string(placement.mesh) + translationOf(placement.position) +
                               rotationOf(placement.turn));
        if (mesh.primitives.front().material == liftMaterial())
            animate(writer, node, placement);
        const bool isExtra =
            placement.role == Placement::Role::Solid || placement.role == Placement::Role::Hatch;
        groups[{isExtra, topology.floorOf(placement.cell)}].push_back(node);
    }
    std::vector<double> nodes;
    nodes.reserve(groups.size());
    for (const auto& [group, children] : groups)
        nodes.push_back(writer.addNode((group.first ? "extras_" : "floor_") + std::to_string(group.second),
                                       ",\"children\":" + jsonArrayOf(children)));
    return nodes;
}

std::string make(const ExportRequest& request)
{
    const auto& maze = std::get<Maze>(request.content);
    const auto [model, remark] = modelFor(request);
    if (!remark.isEmpty())
        request.progress.note(remark);
    GlbWriter writer;
    std::vector<double> parts = addPieces(writer, model, maze.topology(), request.progress);

    const Layout layout(maze);
    if (maze.endpoints.start)
        parts.push_back(writer.addNode("start", translationOf(layout.surfaceOf(*maze.endpoints.start))));
    for (int number = 1; const CellId goal : maze.endpoints.goals) {
        parts.push_back(writer.addNode(number == 1 ? "goal" : "goal_" + std::to_string(number),
                                       translationOf(layout.surfaceOf(goal))));
        ++number;
    }
    const double scale = request.options.scale;
    const int root = writer.addNode("maze", ",\"scale\":" + jsonArrayOf(std::array{scale, scale, scale}) +
                                                ",\"children\":" + jsonArrayOf(parts));
    return writer.fileWith(root, "lifts");
}

// The dialog shows it only where there is no 3D view.
QImage preview(const ExportRequest& request, QSize pixels)
{
    const Message remark = modelFor(request).remark;
    if (!remark.isEmpty())
        request.progress.note(remark);
    return previewOfFigure({request.content, {}, request.progress}, pixels);
}

} // namespace
} // namespace gltf_export

Exporter gltfExporter()
{
    return {"glb",
            phrase("Export", "glTF model"),
            ExportField::Scale | ExportField::Model,
            Exporter::Takes::Mazes,
            gltf_export::make,
            gltf_export::preview};
}

} // namespace gridwright
