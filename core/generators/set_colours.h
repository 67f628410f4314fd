#pragma once

#include "core/generators/carver.h"
#include "core/graph/disjoint_sets.h"

namespace gridwright {

// Colours the disjoint trees of a growing maze for Watch mode, so that adjacent trees differ in colour.
class SetColours {
public:
    explicit SetColours(Carver& carver) : m_carver(carver), m_sets(carver.topology.cellCount()) {}

    // Call after carving the wall between the two cells. The larger tree keeps its colour if it can.
    void join(CellId one, CellId other);

private:
    std::uint32_t groupOf(CellId cell) const;
    // Without the branch that starts at the neighbour `leftOut`.
    std::vector<CellId> treeOf(CellId cell, CellId leftOut = noCell) const;
    std::vector<CellId> neighboursOf(const std::vector<CellId>& tree);
    std::uint32_t freestGroupFor(const std::vector<CellId>& tree);
    void paint(const std::vector<CellId>& tree, std::uint32_t group);
    void settle(CellId cell, const std::vector<CellId>& neighbours, int depth = 0);

    Carver& m_carver;
    DisjointSets m_sets;
    std::uint32_t m_lastGroup = 0;
};

} // namespace gridwright
