#pragma once

#include "core/checker/optimal/reduced_costs.h"

namespace gridwright::checker::ENGINE {

// Finds free boxes: those that the player can take to a target with no penalty, while the others stand still.
// After pushing one, the player must also be able to walk back.
class FreeRoutes {
public:
    FreeRoutes(const LevelMap& map, const TargetTables& tables, const ReducedCosts& costs);

    // One of `candidates` that is free, or 0.
    Spot findFreeBox(const Bitboard& candidates, const Bitboard& boxes, const Bitboard& region);

private:
    bool reachesTarget(Spot box, const Bitboard& boxes, const Bitboard& region);

    const LevelMap& m_map;
    const TargetTables& m_tables;
    PerDirection<Bitboard> m_free; // The squares from which a move in each direction has no reduced cost.
    Vector<std::pair<Spot, Direction>> m_stack;
};

} // namespace gridwright::checker::ENGINE
