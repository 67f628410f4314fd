#pragma once

#include "core/graph/diagonals.h"
#include "core/maze/maze.h"

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>

#include <bit>
#include <utility>

namespace gridwright {

struct Edge {
    CellId from = noCell;
    CellId to = noCell;
    Port back = 0; // The port of `to` that leads to `from`.
    bool isDiagonal = false;

    friend bool operator==(Edge, Edge) = default;
};

// A maze as a Boost.Graph incidence graph. It stores nothing: edges are read off the walls on demand.
class MazeGraph {
public:
    class EdgeIterator : public boost::iterator_facade<EdgeIterator, Edge, std::forward_iterator_tag, Edge> {
    public:
        EdgeIterator() = default;
        EdgeIterator(const MazeGraph* graph, CellId cell, PortMask ports)
            : m_graph(graph), m_cell(cell), m_ports(ports)
        {
        }

    private:
        friend class boost::iterator_core_access;

        Edge dereference() const
        {
            return m_graph->edge(m_cell, static_cast<Port>(std::countr_zero(m_ports)));
        }
        void increment() { m_ports &= static_cast<PortMask>(m_ports - 1); }
        bool equal(const EdgeIterator& other) const { return m_ports == other.m_ports; }

        const MazeGraph* m_graph = nullptr;
        CellId m_cell = noCell;
        PortMask m_ports = 0;
    };

    using vertex_descriptor = CellId;
    using edge_descriptor = Edge;
    using out_edge_iterator = EdgeIterator;
    using degree_size_type = int;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    explicit MazeGraph(const Maze& maze, Diagonals diagonals = Diagonals::Never)
        : m_maze(&maze), m_diagonals(diagonals)
    {
    }

    const Maze& maze() const { return *m_maze; }
    Diagonals diagonals() const { return m_diagonals; }
    std::size_t cellCount() const { return m_maze->tiles().size(); }

    // The ports through which a move is possible.
    PortMask exits(CellId cell) const;
    Edge edge(CellId cell, Port port) const;

    static CellId null_vertex() { return noCell; }
    friend CellId source(Edge edge, const MazeGraph& /*graph*/) { return edge.from; }
    friend CellId target(Edge edge, const MazeGraph& /*graph*/) { return edge.to; }
    friend int out_degree(CellId cell, const MazeGraph& graph) { return std::popcount(graph.exits(cell)); }
    friend std::pair<EdgeIterator, EdgeIterator> out_edges(CellId cell, const MazeGraph& graph)
    {
        return {{&graph, cell, graph.exits(cell)}, {&graph, cell, 0}};
    }

private:
    bool canCrossCorner(CellId cell, Port corner) const;

    const Maze* m_maze;
    Diagonals m_diagonals;
};

} // namespace gridwright
