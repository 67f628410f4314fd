#include "core/pathfinders/estimator.h"

namespace gridwright {

Parameter heuristicParameter()
{
    return Parameter::choice(
        "heuristic", phrase("Pathfinder", "Heuristic"),
        phrase("Pathfinder",
               "How the cost to the goal is guessed. The first never guesses too high on any grid."),
        {{"grid", phrase("Pathfinder", "Best for the grid")},
         {"manhattan", phrase("Pathfinder", "Manhattan")},
         {"octile", phrase("Pathfinder", "Octile")},
         {"euclidean", phrase("Pathfinder", "Euclidean")},
         {"chebyshev", phrase("Pathfinder", "Chebyshev")},
         {"zero", phrase("Pathfinder", "Zero")}});
}

Parameter weightParameter()
{
    return {"weight",
            phrase("Pathfinder", "Weight"),
            phrase("Pathfinder",
                   "Multiplies the guess. Above 1 the search is faster, and the route may be longer."),
            0,
            100,
            1};
}

Estimator::Estimator(const Search& search, Heuristic heuristic, double weight)
    : m_search(search), m_topology(search.graph.topology()), m_heuristic(heuristic), m_weight(weight)
{
    // With many goals an estimate costs more than it saves, and 0 is always admissible.
    constexpr std::size_t mostGoals = 64;
    if (search.goals().size() > mostGoals)
        m_heuristic = Heuristic::Zero;
    if (m_heuristic == Heuristic::Grid && search.graph.diagonals() != Diagonals::Never)
        m_heuristic = Heuristic::Octile;
    for (const CellId goal : search.goals())
        m_goals.push_back(placeOf(goal));
}

Estimator::Estimator(const Search& search)
    : Estimator(search, static_cast<Heuristic>(search.parameter("heuristic")), search.parameter("weight"))
{
}

Cost Estimator::operator()(CellId cell) const
{
    // The lowest bits break ties towards the goal. Without them A* floods open ground.
    const Cost least = lowerBound(cell);
    return least + least / straightCost;
}

Cost Estimator::lowerBound(CellId cell) const
{
    if (m_heuristic == Heuristic::Zero)
        return 0;
    Cost least = unreached;
    if (m_heuristic == Heuristic::Grid) {
        for (const CellId goal : m_search.goals())
            least = std::min(least, m_topology.leastSteps(cell, goal) * straightCost);
    } else {
        for (const Place from = placeOf(cell); const Place goal : m_goals)
            least = std::min(least, between(from, goal));
    }
    return m_weight == 1 ? least : static_cast<Cost>(static_cast<double>(least) * m_weight);
}

Estimator::Place Estimator::placeOf(CellId cell) const
{
    if (!m_topology.isPlainSquare())
        return {m_topology.tiling().centreOf(m_topology.pointOnFloor(cell)), m_topology.floorOf(cell)};
    // The same but for half a cell, and much faster.
    const auto index = static_cast<std::uint32_t>(cell);
    const auto width = static_cast<std::uint32_t>(m_topology.size().width);
    const std::uint32_t row = index / width;
    return {{static_cast<double>(index - row * width), static_cast<double>(row)}, 0};
}

Cost Estimator::between(Place from, Place to) const
{
    const Vector2 apart = to.centre - from.centre;
    const double longer = std::max(std::abs(apart.x), std::abs(apart.y));
    const double shorter = std::min(std::abs(apart.x), std::abs(apart.y));
    double straight = std::abs(to.floor - from.floor);
    if (m_heuristic == Heuristic::Octile)
        return static_cast<Cost>((straight + longer - shorter) * straightCost + shorter * diagonalCost);
    if (m_heuristic == Heuristic::Euclidean)
        straight += apart.length();
    else
        straight += longer + (m_heuristic == Heuristic::Manhattan ? shorter : 0);
    return static_cast<Cost>(straight * straightCost);
}

} // namespace gridwright
