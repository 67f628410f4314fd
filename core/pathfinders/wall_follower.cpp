#include "core/pathfinders/catalogue.h"

namespace gridwright {
namespace wall_follower {
namespace {

enum class Line : std::uint8_t { Start, Approach, Loop, Advance, Return };

// Ports are numbered clockwise, so the next open one after the way in keeps a hand on the wall. Diagonals
// have no wall to hold, and are not used.
class WallFollower {
public:
    explicit WallFollower(Search& search)
        : m_search(search),
          m_topology(search.graph.topology()),
          m_turn(search.parameter("hand") == 0 ? 1 : m_topology.portCount() - 1),
          m_cell(search.start())
    {
    }

    void run()
    {
        bool hasArrived = m_search.expand(m_cell, Mark::Path, Line::Start);
        while (!hasArrived && (exits() & m_topology.sides()) == m_topology.sides() &&
               m_topology.spec().shape != Shape::Triangle)
            hasArrived = walk(0, Line::Approach);
        if (!hasArrived && exits() != 0)
            hasArrived = followWall();
        if (hasArrived)
            m_search.arrive(m_cell);
    }

private:
    PortMask exits() const { return static_cast<PortMask>(m_search.graph.exits(m_cell)); }

    Port nextExit(Port port) const
    {
        do {
            port = static_cast<Port>((port + m_turn) % m_topology.portCount());
        } while ((exits() & maskOf(port)) == 0);
        return port;
    }

    // Each move decides the next and the one before, so the walk can only repeat from its very first move.
    bool followWall()
    {
        const Wall first{m_cell,
                         nextExit(static_cast<Port>(std::countr_one(exits()) % m_topology.portCount()))};
        Port port = first.port;
        do {
            const Port back = m_search.graph.edge(m_cell, port).back;
            if (walk(port, Line::Advance))
                return true;
            port = nextExit(back);
        } while (Wall{m_cell, port} != first);
        return false;
    }

    bool walk(Port port, Line line)
    {
        const Edge edge = m_search.graph.edge(m_cell, port);
        const bool isRetreat = m_cell != m_search.start() && m_search.edgeToParent(m_cell).to == edge.to;
        m_cell = edge.to;
        if (m_search.recorder.mark(m_cell) == Mark::None) {
            m_search.adopt(edge);
            return m_search.expand(m_cell, Mark::Path, line);
        }
        m_search.moveTo(m_cell, isRetreat ? Mark::Abandoned : Mark::Path);
        m_search.recorder.step(Line::Return, m_cell);
        return false;
    }

    Search& m_search;
    const Topology& m_topology;
    int m_turn;
    CellId m_cell;
};

} // namespace
} // namespace wall_follower

Pathfinder wallFollowerPathfinder()
{
    Pathfinder pathfinder{
        {.id = "wall-follower",
         .name = phrase("Pathfinder", "Wall follower"),
         .summary = phrase("Pathfinder", "Keeps one hand on the wall. It can miss a goal inside a loop."),
         .pseudocode = {{0, phrase("Pathfinder", "Stand on the start"),
                         phrase("Pathfinder", "Stood on the start, %1.")},
                        {0, phrase("Pathfinder", "Walk straight on to a wall"),
                         phrase("Pathfinder", "Walked on to %1, in search of a wall.")},
                        {0, phrase("Pathfinder", "Until the goal, or a full circle:")},
                        {1, phrase("Pathfinder", "Take the first turn on that hand"),
                         phrase("Pathfinder", "Followed the wall to %1.")},
                        {1, phrase("Pathfinder", "Even if it leads back"),
                         phrase("Pathfinder", "Followed the wall back to %1."), true}},
         .legend = {{Mark::Current, phrase("Pathfinder", "The walker")},
                    {Mark::Path, phrase("Pathfinder", "Walked")},
                    {Mark::Abandoned, phrase("Pathfinder", "Backed out of")}},
         .parameters = {Parameter::choice(
             "hand", phrase("Pathfinder", "Hand"), phrase("Pathfinder", "The hand that touches the wall."),
             {{"left", phrase("Pathfinder", "Left")}, {"right", phrase("Pathfinder", "Right")}})}},
        [](Search& search) { wall_follower::WallFollower(search).run(); }};
    pathfinder.whyItMayFail =
        phrase("Pathfinder", "The wall led round in a circle, back to where it began. There is a route, but "
                             "this wall does not touch the goal.");
    return pathfinder;
}

} // namespace gridwright
