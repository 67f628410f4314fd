#include "core/graph/repeated_bfs.h"
#include "core/maze/geometry.h"
#include "tests/support/fixtures.h"
#include "tests/trials/grids.h"

using namespace gridwright;
using namespace gridwright::test;

namespace topology_test {

bool isNear(Vector2 a, Vector2 b)
{
    return (a - b).length() < 1e-9;
}

class TopologyTest : public QObject {
    Q_OBJECT

    SharedTopology m_topology;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const auto& [name, mazeSpec] : everyKindOfGrid()) {
            if (!mazeSpec.mask)
                QTest::newRow(qPrintable(name)) << index;
            ++index;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const int, index);
        m_topology = everyKindOfGrid({17, 14})[index].mazeSpec.topology;
    }

    void everyLinkLeadsBack()
    {
        const Plane<PortMask> inner = m_topology->innerSides();
        for (const CellId cell : m_topology->cells()) {
            QCOMPARE(m_topology->cellAt(m_topology->pointOf(cell)), cell);
            for (Port port = 0; port < m_topology->portCount(); ++port) {
                const Link link = m_topology->link(cell, port);
                QCOMPARE((inner[cell] & maskOf(port)) != 0, link && port < m_topology->sideCount());
                if (!link)
                    continue;
                QCOMPARE(m_topology->link(link.cell, link.back).cell, cell);
                QCOMPARE(m_topology->follow(cell, port).cell, link.cell);
                QCOMPARE(m_topology->follow(cell, port).back, link.back);
            }
        }
    }

    void neighboursShareASideAndEachCellLiesUnderItsCentre()
    {
        const Geometry geometry(*m_topology);
        for (const CellId cell : m_topology->cells()) {
            QCOMPARE(geometry.cellUnder(geometry.centreOf(cell)), cell);
            for (Port side = 0; side < m_topology->sideCount(); ++side) {
                const std::vector<Vector2> line = geometry.sideOf(cell, side);
                const Link link = m_topology->link(cell, side);
                if (!line.empty())
                    QCOMPARE(geometry.cellUnder(geometry.centreOf(cell) * 0.1 + line[0] * 0.9), cell);
                if (link)
                    QVERIFY(isNear(line.front(), geometry.sideOf(link.cell, link.back).back()));
            }
        }
        QCOMPARE(geometry.cellsIn({-5, -5}, {500, 500}).size(), m_topology->cellCount());
        QCOMPARE(geometry.cellUnder({-1e30, 1e30}), noCell);
    }

    void aLineNeverSkipsACell()
    {
        const Geometry geometry(*m_topology);
        const Point origin = geometry.originOf(0);
        Random random(1);
        const auto place = [&] {
            return Vector2{origin.x + random.between(8, 18) / 2.0, origin.y + random.between(8, 18) / 2.0};
        };
        const Maze open(m_topology, WallStyle::Thin);
        const MazeGraph graph(open);
        for (int trial = 0; trial < 300; ++trial) {
            const Vector2 from = place();
            const std::vector<CellId> cells = geometry.cellsAlong(from, place());
            for (std::size_t index = 1; index < cells.size(); ++index)
                QCOMPARE(std::ranges::count(graph.edgesOf(cells[index - 1]), cells[index], &Edge::to), 1);
        }
    }

    void leastStepsNeverOverestimates()
    {
        Maze open(m_topology, WallStyle::Thin);
        for (const CellId cell : m_topology->cells()) {
            for (Port port = m_topology->sideCount(); port < m_topology->portCount(); ++port)
                open.setOpen(cell, port, true);
        }
        const MazeGraph graph(open);
        RepeatedBfs sweep(graph, {});
        const bool isExact = m_topology->spec().shape != Shape::Polar;
        for (const CellId from : {cellId(0), cellId(40), cellId(77)}) {
            for (const CellId to : sweep.from(from)) {
                const int least = m_topology->leastSteps(from, to);
                QVERIFY(isExact ? least == sweep.distanceTo(to) : least <= sweep.distanceTo(to));
            }
        }
    }
};

REGISTER_TEST(TopologyTest)

} // namespace topology_test

#include "topology_test.moc"
