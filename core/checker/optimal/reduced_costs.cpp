#include "core/checker/optimal/reduced_costs.h"

#include "core/checker/board/assignment.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

ReducedCosts::ReducedCosts(SearchContext& context)
    : m_map(context.map), m_loneBox(context.loneBox), m_potentials(m_map.layout.spotCount())
{
    const Distances& distances = context.tables(Way::Forward).distances();
    Assignment assignment(distances);
    m_base = assignment.solve(m_map.start);
    m_map.floor.forEach([&](Spot box) {
        ThreadBudget::current().spend(1);
        for (const Direction side : allDirections)
            m_potentials[box][side] = assignment.potentialOf(distances.row(box, side));
    });
    for (const Bitboard& squares : {m_map.start.boxes, m_map.goals}) {
        for (const Point point : m_map.pointsOf(squares))
            m_parity ^= (point.x + point.y) % 2;
    }
}

int ReducedCosts::of(Spot from, Direction direction, Way way) const
{
    const Spot to = m_map.next(from, direction);
    if (way == Way::Backward)
        return of(to, opposite(direction), Way::Forward);
    const Direction side = opposite(direction);
    const int cost =
        m_waived[direction].has(from) ? 0 : 1 + m_potentials[to][side] - m_potentials[from][side];
    assert(cost >= 0);
    return cost;
}

int ReducedCosts::of(const BoxMove& move, Spot player) const
{
    return move.length + m_potentials[move.to][m_loneBox.sideFacing(move.to, move.region.first())] -
           m_potentials[move.from][m_loneBox.sideFacing(move.from, player)];
}

void ReducedCosts::waive(const Pushes& pushes)
{
    m_waived = pushes;
}

} // namespace gridwright::checker::ENGINE
