#include "core/base/polygon.h"
#include "core/model/layout.h"
#include "core/model/model.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

#include <QtMath>

using namespace gridwright;
using namespace gridwright::test;

namespace model_test {

struct Surface {
    float height;
    QVector3D normal;
    std::string material;
};

// What a plumb line through this place meets in one cell's pieces, the lowest first.
std::vector<Surface> surfacesAt(const Model& model, CellId cell, QVector3D place)
{
    std::vector<Surface> surfaces;
    for (const Placement& placement : model.placementsOf(cell)) {
        const QVector3D local = placement.rotation().transposed().map(place - placement.position);
        for (const Primitive& primitive : model.meshes[placement.mesh]->primitives) {
            for (std::size_t at = 0; at < primitive.indices.size(); at += 3) {
                const auto corner = [&](std::size_t which) {
                    return primitive.vertices[primitive.indices[at + which % 3]];
                };
                const auto isWithin = [&](std::size_t side) {
                    const QVector3D along = corner(side + 1).position - corner(side).position;
                    return QVector3D::crossProduct(along, local - corner(side).position).y() *
                               corner(0).normal.y() >
                           0;
                };
                const auto [position, normal, uv] = corner(0);
                if (std::abs(normal.y()) > 0.01F && isWithin(0) && isWithin(1) && isWithin(2))
                    surfaces.push_back(
                        {place.y() + QVector3D::dotProduct(position - local, normal) / normal.y(), normal,
                         primitive.material->name});
            }
        }
    }
    std::ranges::sort(surfaces, {}, &Surface::height);
    return surfaces;
}

// Off every seam.
QVector3D nudged(QVector3D place)
{
    return place + QVector3D(0.0031F, 0, 0.0017F);
}

float areaOfTops(const Model& model, std::string_view material)
{
    float area = 0;
    for (const Placement& placement : model.placements) {
        for (const Primitive& primitive : model.meshes[placement.mesh]->primitives) {
            for (std::size_t at = 0; primitive.material->name == material && at < primitive.indices.size();
                 at += 3) {
                const auto corner = [&](std::size_t which) {
                    return primitive.vertices[primitive.indices[at + which]].position;
                };
                area += std::max(
                    0.0F, QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)).y() / 2);
            }
        }
    }
    return area;
}

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    // As a walking character needs it: one floor underfoot, a gentle slope, and room overhead.
    void everyPassageCanBeWalked()
    {
        for (const NamedBlueprint& grid : everyKindOfGrid({7, 7})) {
            const Maze maze = generated("kruskal", grid.mazeSpec, 4, {{"braid", 0.5}});
            for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths})
                QCOMPARE(grid.name + obstaclesIn(maze, modelOf(maze, {style})), grid.name);
        }
    }

    void everyWallStandsAndReachesTheFloorAbove()
    {
        for (const Shape shape : {Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar}) {
            const Maze maze = generated("prim", topologyOf({shape, {7, 7}, 2}), 1);
            const Topology& topology = maze.topology();
            const Model model = modelOf(maze, {.wallHeight = 1.5, .wallThickness = 0.2});
            for (const CellId cell : topology.cells()) {
                for (Port side = 0; side < topology.sideCount(); ++side) {
                    const Polyline line = topology.tiling().sideOf(topology.pointOnFloor(cell), side);
                    if (line.empty())
                        continue;
                    const Vector2 middle = pointAlong(line, 0.49 * lengthOf(line));
                    const Vector2 inwards = rightOf(unit(pointAlong(line, 0.5 * lengthOf(line)) - middle));
                    const auto topAt = [&](double depth) {
                        const Vector2 place = middle + inwards * depth - topology.tiling().centreOf({});
                        const QVector3D spot(static_cast<float>(place.x), 0, static_cast<float>(place.y));
                        return qRound(100 * surfacesAt(model, cell, spot).back().height);
                    };
                    const int floor = 100 * topology.floorOf(cell);
                    const int wallTop = floor == 0 ? 94 : 250;
                    QCOMPARE(topAt(0.09), maze.isOpen(cell, side) ? floor : wallTop);
                    QCOMPARE(topAt(0.11), floor);
                }
            }
        }
    }

    void anOpenRoomHasNoPillarsAndNoHoles()
    {
        const Maze room(squareTopology({5, 4}), WallStyle::Thin);
        QVERIFY(
            qFuzzyCompare(areaOfTops(modelOf(room, {.wallThickness = 0.2}), "wall"), 5 * 4 - 4.8F * 3.8F));
        for (const ShapeInfo& shape : shapes()) {
            const Maze open(topologyOf({shape.shape, {9, 9}}), WallStyle::Thin);
            const Layout layout(open);
            const QVector3D middle = layout.positionOf(
                open.topology().cellAt(shape.shape == Shape::Polar ? Point() : Point{4, 4}));
            for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths}) {
                const Model model = modelOf(open, {style});
                for (const Point step : pointsOf({41, 41})) {
                    const QVector3D place = nudged(
                        middle +
                        QVector3D(static_cast<float>(step.x - 20), 0, static_cast<float>(step.y - 20)) / 16);
                    const auto surfaces = surfacesAt(model, layout.cellUnder(place, 0), place);
                    QVERIFY2(surfaces.size() == 2 && std::abs(surfaces.back().height) < 1e-5F,
                             shape.id.data());
                }
            }
        }
    }

    void aPlateFillsEachOpeningOfAShaft()
    {
        const Maze tower = generated("backtracker", topologyOf({Shape::Square, {1, 1}, 3}), 1);
        for (const ModelStyle style : {ModelStyle::Walls, ModelStyle::Paths}) {
            Model model = modelOf(tower, {style});
            const QVector3D place(0.2F, 0, 0.03F);
            for (const CellId cell : tower.topology().cells()) {
                const Surface top = surfacesAt(model, cell, place).back();
                QVERIFY(top.material == "stairs" && top.height == static_cast<float>(indexOf(cell)));
            }
            std::erase_if(model.placements, std::mem_fn(&Placement::isPlate));
            QVERIFY(surfacesAt(model, cellId(0), place).back().height < 0);
            QVERIFY(surfacesAt(model, cellId(1), place).empty() &&
                    surfacesAt(model, cellId(2), place).empty());
        }
    }

    void eachCostOfTerrainHasAMaterial()
    {
        Maze maze(topologyOf({Shape::Hex, {3, 1}}), WallStyle::Thin);
        maze.setCost(cellId(1), 2);
        maze.setCost(cellId(2), 9);
        const Model model = modelOf(maze, {});
        QStringList names;
        for (const CellId cell : maze.topology().cells())
            names += surfacesAt(model, cell, nudged(Layout(maze).positionOf(cell))).back().material.c_str();
        QCOMPARE(names.join(' '), "ground terrain_2 terrain_9");
    }

    void aTextureCoversOneUnitOfEveryLevelOrUprightFace()
    {
        for (const SharedMesh& mesh :
             modelOf(generated("prim", topologyOf({Shape::Polar, {7, 7}, 2}), 1), {}).meshes) {
            for (const Primitive& primitive : mesh->primitives) {
                for (std::size_t at = 0; at < primitive.indices.size(); at += 3) {
                    const Vertex& a = primitive.vertices[primitive.indices[at]];
                    const Vertex& b = primitive.vertices[primitive.indices[at + 1]];
                    QVERIFY(std::abs((a.uv - b.uv).length() - (a.position - b.position).length()) < 1e-3F);
                }
            }
        }
    }

    void aLargeMazeSharesFewMeshes()
    {
        const Model model = modelOf(generated("kruskal", squareTopology({120, 120}), 1), {});
        QCOMPARE(model.placements.size(), 120U * 120U);
        QVERIFY(model.meshes.size() < 30);
    }

    void whatCannotBeBuiltIsRefused()
    {
        VERIFY_HOLDS(refusalOf([] { modelOf(Maze(squareTopology({1001, 1000}), WallStyle::Thin), {}); }),
                     "1 million");
        VERIFY_HOLDS(refusalOf([] { modelOf(tileMaze("##"), {}); }), "no floor");
    }

private:
    static QString obstaclesIn(const Maze& maze, const Model& model)
    {
        const Topology& topology = maze.topology();
        const Layout layout(maze);
        QString obstacles;
        for (const CellId cell : topology.cells()) {
            for (const Port port : portsIn(maze.isFloor(cell) ? maze.ports()[cell] : 0)) {
                const CellId next = maze.passage(cell, port).cell;
                if (next == noCell || topology.floorOf(next) != topology.floorOf(cell))
                    continue;
                const std::vector<QVector3D> way = layout.wayBetween(cell, next);
                for (std::size_t tenth = 0; tenth < 10 * (way.size() - 1); ++tenth) {
                    const QVector3D from = way[tenth / 10];
                    const QVector3D place = nudged(from + (way[tenth / 10 + 1] - from) *
                                                              (static_cast<float>(tenth % 10) + 0.5F) / 10);
                    if (!canStandAt(surfacesAt(model, layout.cellUnder(place, topology.floorOf(cell)), place),
                                    place.y()))
                        obstacles += ' ' + QString::fromStdString(topology.nameOf(cell));
                }
            }
        }
        return obstacles;
    }

    static bool canStandAt(const std::vector<Surface>& surfaces, float height)
    {
        const auto floor = std::ranges::find_if(
            surfaces, [&](const Surface& each) { return std::abs(each.height - height) < 0.01F; });
        const float steepest = std::cos(qDegreesToRadians(32.0F));
        return floor != surfaces.end() && floor->normal.y() > steepest &&
               (floor + 1 == surfaces.end() || (floor[1].normal.y() < 0 && floor[1].height > height + 0.45F));
    }
};

REGISTER_TEST(ModelTest)

} // namespace model_test

#include "model_test.moc"
