#pragma once

#include "core/pathfinders/search.h"

namespace gridwright {

Parameter heuristicParameter();
Parameter weightParameter();

// The heuristic of an informed search: estimates the cost from a cell to the nearest goal.
class Estimator {
public:
    enum class Heuristic : std::uint8_t { Grid, Manhattan, Octile, Euclidean, Chebyshev, Zero };

    Estimator(const Search& search, Heuristic heuristic, double weight);

    // Takes the heuristic and weight from the search's parameters.
    explicit Estimator(const Search& search);

    Cost operator()(CellId cell) const;
    // The same without the bits that break ties.
    Cost lowerBound(CellId cell) const;

private:
    struct Place {
        Vector2 centre;
        int floor;
    };

    Place placeOf(CellId cell) const;
    Cost between(Place from, Place to) const;

    const Search& m_search;
    const Topology& m_topology;
    Heuristic m_heuristic;
    double m_weight;
    std::vector<Place> m_goals;
};

} // namespace gridwright
