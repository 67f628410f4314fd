#include "editor/model_view/props.h"

#include "core/model/extruder.h"
#include "core/model/layout.h"

#include <numbers>

namespace gridwright {
namespace {

// These match the 2D board.
constexpr std::uint32_t startColour = 0x1f9d63;
constexpr std::uint32_t goalColour = 0xe0343f;
constexpr std::uint32_t routeColour = 0xf76707;

constexpr double paintThickness = 0.015;

void addRing(Mesh& mesh, const SharedMaterial& material, int corners, double inner, double outer)
{
    for (const Polygon& piece : withoutHole(regularPolygon(corners, outer), regularPolygon(corners, inner)))
        Extruder(mesh, material).addTop(piece, paintThickness);
}

Mesh flagMesh()
{
    Mesh mesh{"flag"};
    const SharedMaterial cloth = plainMaterial("cloth", goalColour);
    addRing(mesh, cloth, 24, 0.19, 0.27);
    Extruder(mesh, plainMaterial("pole", 0xf4f4f4)).addPrism(regularPolygon(6, 0.02), 0, 1.35);
    std::vector<QVector3D> corners{{0, 1.35F, 0}, {0, 0.8F, 0}, {-0.6F, 1.1F, 0}};
    mesh.addFace(cloth, corners);
    std::ranges::reverse(corners);
    mesh.addFace(cloth, corners);
    return mesh;
}

void placeOn(Model& props, Mesh mesh, const Maze& maze, std::span<const CellId> cells)
{
    const Layout layout(maze);
    const std::uint32_t index = props.add(std::move(mesh));
    for (const CellId cell : cells)
        props.placements.push_back({.position = layout.surfaceOf(cell), .mesh = index});
}

// It has no ends, and overlaps the next by its own width, which fills the corners.
void addRail(Mesh& mesh, const SharedMaterial& material, QVector3D from, QVector3D to)
{
    constexpr float halfWidth = 0.085F;
    const QVector3D along = (to - from).normalized();
    const bool isUpright = std::abs(along.y()) > 0.99F;
    const QVector3D side =
        isUpright ? QVector3D(1, 0, 0) : QVector3D::crossProduct(along, {0, 1, 0}).normalized();
    const QVector3D up = QVector3D::crossProduct(side, along);
    from -= along * halfWidth / 2;
    to += along * halfWidth / 2;
    const std::array section{side, up, -side, -up};
    for (std::size_t at = 0; at < (isUpright ? 4U : 2U); ++at) {
        const QVector3D first = section[at] * halfWidth;
        const QVector3D second = section[(at + 1) % 4] * halfWidth;
        mesh.addFace(material, {from + first, to + first, to + second, from + second});
    }
}

} // namespace

Model endpointProps(const Maze& maze)
{
    Model props;
    if (maze.endpoints.start) {
        Mesh ring{"start"};
        addRing(ring, plainMaterial("start", startColour), 24, 0.12, 0.27);
        placeOn(props, std::move(ring), maze, std::array{*maze.endpoints.start});
    }
    placeOn(props, flagMesh(), maze, maze.endpoints.goals);
    return props;
}

Model routeProps(const Maze& maze, std::span<const CellId> route, const ModelSettings& settings)
{
    const Topology& topology = maze.topology();
    const Layout layout(maze);
    const SharedMaterial material = plainMaterial("route", routeColour);
    const double height =
        settings.style == ModelStyle::Paths ? 0.03 : std::min(0.42, 0.7 * settings.wallHeight);
    std::vector<Mesh> floors(topology.floors());
    for (std::size_t step = 1; step < route.size(); ++step) {
        const int floor = std::min(topology.floorOf(route[step - 1]), topology.floorOf(route[step]));
        const QVector3D shift(0, static_cast<float>(height - floor), 0);
        const std::vector<QVector3D> way = layout.wayBetween(route[step - 1], route[step]);
        for (std::size_t at = 1; at < way.size(); ++at)
            addRail(floors[floor], material, way[at - 1] + shift, way[at] + shift);
    }
    Model props;
    for (float floor = 0; Mesh& mesh : floors)
        props.placements.push_back({.position = {0, floor++, 0}, .mesh = props.add(std::move(mesh))});
    return props;
}

Model checkpointProps(const Maze& maze, std::span<const CellId> checkpoints)
{
    Mesh ring{"checkpoint"};
    addRing(ring, plainMaterial("checkpoint", startColour), 6, 0.16, 0.23);
    Model props;
    placeOn(props, std::move(ring), maze, checkpoints);
    return props;
}

Mesh reachedCheckpointMesh()
{
    Mesh mesh{"reached"};
    Extruder(mesh, plainMaterial("reached", startColour)).addTop(regularPolygon(6, 0.16), paintThickness);
    return mesh;
}

Mesh marbleMesh()
{
    constexpr std::uint32_t meridians = 36;
    constexpr std::uint32_t parallels = 24;
    const auto glossy = [](std::uint32_t colour) {
        Material material = *plainMaterial("marble", colour);
        material.roughness = 0.1;
        return std::make_shared<const Material>(material);
    };
    const std::array materials{glossy(0x1c64e8), glossy(0xffffff)};
    const auto vertexAt = [](std::uint32_t meridian, std::uint32_t parallel) {
        const float down = std::numbers::pi_v<float> * static_cast<float>(parallel) / parallels;
        // The twist turns the stripes into a swirl.
        const float round = 2 * std::numbers::pi_v<float> * static_cast<float>(meridian) / meridians + down;
        const QVector3D place(std::sin(down) * std::sin(round), std::sin(down) * std::cos(round),
                              -std::cos(down));
        return Vertex{place, place, {}};
    };

    Mesh mesh{"marble"};
    for (std::uint32_t meridian = 0; meridian < meridians; ++meridian) {
        Primitive& stripe = mesh.primitiveOf(materials[meridian % 12 < 9 ? 0 : 1]);
        for (std::uint32_t parallel = 0; parallel <= parallels; ++parallel) {
            const auto first = static_cast<std::uint32_t>(stripe.vertices.size());
            stripe.vertices.insert(stripe.vertices.end(),
                                   {vertexAt(meridian, parallel), vertexAt(meridian + 1, parallel)});
            if (parallel > 0)
                stripe.indices.insert(stripe.indices.end(),
                                      {first - 2, first, first + 1, first - 2, first + 1, first - 1});
        }
    }
    return mesh;
}

} // namespace gridwright
