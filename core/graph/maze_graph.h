#pragma once

#include "core/graph/diagonals.h"
#include "core/maze/maze.h"

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>

#include <bit>
#include <utility>

namespace gridwright {

// Ports, and above them the corners that a diagonal move may cross.
using ExitMask = std::uint16_t;

struct Edge {
    CellId from = noCell;
    CellId to = noCell;
    Port back = 0; // The port of `to` that leads to `from`.

    bool isDiagonal() const { return back >= firstCorner; }

    friend bool operator==(Edge, Edge) = default;
};

// A maze as a Boost.Graph incidence graph. Edges are read off the walls on demand. It may remember what it
// has read, so threads cannot share one.
class MazeGraph {
public:
    class EdgeIterator : public boost::iterator_facade<EdgeIterator, Edge, std::forward_iterator_tag, Edge> {
    public:
        EdgeIterator() = default;
        EdgeIterator(const MazeGraph* graph, CellId cell, ExitMask exits)
            : m_graph(graph), m_cell(cell), m_exits(exits)
        {
        }

    private:
        friend class boost::iterator_core_access;

        Edge dereference() const
        {
            return m_graph->edge(m_cell, static_cast<Port>(std::countr_zero(m_exits)));
        }
        void increment() { m_exits &= static_cast<ExitMask>(m_exits - 1); }
        bool equal(const EdgeIterator& other) const { return m_exits == other.m_exits; }

        const MazeGraph* m_graph = nullptr;
        CellId m_cell = noCell;
        ExitMask m_exits = 0;
    };

    class CellIterator
        : public boost::iterator_facade<CellIterator, CellId, std::forward_iterator_tag, CellId> {
    public:
        explicit CellIterator(std::size_t index = 0) : m_index(index) {}

    private:
        friend class boost::iterator_core_access;

        CellId dereference() const { return cellId(m_index); }
        void increment() { ++m_index; }
        bool equal(const CellIterator& other) const { return m_index == other.m_index; }

        std::size_t m_index;
    };

    struct Traversal : boost::incidence_graph_tag, boost::vertex_list_graph_tag {};

    using vertex_descriptor = CellId;
    using edge_descriptor = Edge;
    using out_edge_iterator = EdgeIterator;
    using vertex_iterator = CellIterator;
    using degree_size_type = int;
    using vertices_size_type = std::size_t;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = Traversal;

    // Throws if the grid has no diagonals to allow.
    explicit MazeGraph(const Maze& maze, Diagonals diagonals = Diagonals::Never);

    const Maze& maze() const { return m_maze; }
    const Topology& topology() const { return m_topology; }
    Diagonals diagonals() const { return m_diagonals; }
    std::size_t cellCount() const { return m_maze.tiles().size(); }

    ExitMask exits(CellId cell) const
    {
        if (m_exits.size() == 0)
            return m_maze.ports()[cell];
        if (m_exits[cell] == unread)
            m_exits[cell] = readExits(cell);
        return m_exits[cell];
    }

    Edge edge(CellId cell, Port port) const
    {
        const Link link = m_topology.follow(cell, port);
        return {cell, link.cell, link.back};
    }

    Edge reversed(Edge forward) const { return edge(forward.to, forward.back); }
    auto edgesOf(CellId cell) const
    {
        return std::ranges::subrange(EdgeIterator(this, cell, exits(cell)), EdgeIterator());
    }

    // The length of the step, times the cost of the cell that it enters.
    double costOf(Edge edge) const;

    static CellId null_vertex() { return noCell; }
    friend CellId source(Edge edge, const MazeGraph& /*graph*/) { return edge.from; }
    friend CellId target(Edge edge, const MazeGraph& /*graph*/) { return edge.to; }
    friend int out_degree(CellId cell, const MazeGraph& graph)
    {
        const unsigned exits = graph.exits(cell);
        return portsIn(exits).count + portsIn(exits >> firstCorner).count;
    }
    friend std::pair<EdgeIterator, EdgeIterator> out_edges(CellId cell, const MazeGraph& graph)
    {
        return {{&graph, cell, graph.exits(cell)}, {}};
    }
    friend std::size_t num_vertices(const MazeGraph& graph) { return graph.cellCount(); }
    friend std::pair<CellIterator, CellIterator> vertices(const MazeGraph& graph)
    {
        return {CellIterator(), CellIterator(graph.cellCount())};
    }

private:
    static constexpr ExitMask unread = 0xffff;

    ExitMask readExits(CellId cell) const;
    bool canCrossCorner(CellId cell, int side) const;

    const Maze& m_maze;
    const Topology& m_topology;
    Diagonals m_diagonals;
    mutable Plane<ExitMask> m_exits; // A cache. Empty if the exits are just the open ports.
};

} // namespace gridwright
