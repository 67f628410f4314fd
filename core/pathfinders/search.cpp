#include "core/pathfinders/search.h"

namespace gridwright {

Search::Search(SearchTables& shared, const Endpoints& endpoints, const ParameterValues& parameters,
               Recorder& steps)
    : tables(shared),
      graph(shared.graph),
      recorder(steps),
      worklist(steps),
      m_parameters(parameters),
      m_start(*endpoints.start),
      m_goals(endpoints.goals)
{
    std::ranges::sort(m_goals);
}

void Search::setOut(CellId cell)
{
    recorder.noteNumber(Note::Distances, cell, 0);
}

void Search::noteDistance(CellId from, CellId to, int moves)
{
    recorder.noteNumber(Note::Distances, to,
                        recorder.planes().number(Note::Distances, indexOf(from)).value_or(0) + moves);
}

void Search::arrive(CellId goal)
{
    std::vector<Edge> edges;
    for (CellId cell = goal; cell != m_start; cell = edges.back().from)
        edges.push_back(graph.reversed(edgeToParent(cell)));
    std::ranges::reverse(edges);
    arrive(std::move(edges));
}

} // namespace gridwright
