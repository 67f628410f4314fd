#include "core/checker/search/estimator.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

Estimator::Estimator(SearchContext& context, Way way, Objective objective)
    : m_map(context.map),
      m_loneBox(context.loneBox),
      m_tables(context.tables(way)),
      m_solvesAfresh(objective == Objective::FewestPushes &&
                     ThreadBudget::current().supervisor().runsOneStrategy())
{
    if (!m_tables.isTooLarge())
        m_assignment.emplace(m_tables.distances());
}

int Estimator::after(const Position& parent, const Bitboard& region, Spot from, Direction direction)
{
    if (!m_parentEstimate)
        m_parentEstimate = estimateOf(parent, region);
    const Spot to = m_map.next(from, direction);
    if (!m_assignment)
        return *m_parentEstimate - m_tables.nearest(from) + m_tables.nearest(to);
    const Direction side = m_tables.way == Way::Forward ? opposite(direction) : direction;
    const int estimate = m_assignment->costAfter(from, m_tables.distances().row(to, side));
    assert(estimate >= *m_parentEstimate - 1);
    return estimate;
}

int Estimator::estimateOf(const Position& position, const Bitboard& region)
{
    if (!m_assignment) {
        int estimate = 0;
        position.boxes.forEach([&](Spot box) { estimate += m_tables.nearest(box); });
        return estimate;
    }
    // The level generator runs this search alone. Its walls depend on which direction finishes first, and so
    // on how the work is counted. Repairing the assignment would change the levels of some recipes.
    if (m_solvesAfresh) {
        m_assignment->forget();
        // For finding the player's side of each of these boxes.
        ThreadBudget::current().spend(
            ((position.boxes & m_loneBox.hardToPass()) - m_map.neighbours(region)).count());
    }
    return m_assignment->solve(position);
}

} // namespace gridwright::checker::ENGINE
