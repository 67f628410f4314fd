#include "core/checker/search/move_cost_table.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

bool MoveCostTable::select(const Position& position, const Bitboard& region)
{
    const Position key{position.boxes, region.first()};
    m_position = m_positions.find(key);
    const bool isKnown = m_position != noNode;
    if (!isKnown) {
        m_position = m_positions.size();
        m_positions.insert(key, m_entries.size());
    }
    m_nextEntry = m_positions.parentOf(m_position);
    return isKnown;
}

void MoveCostTable::measureWalks(const Position& position, const Bitboard& region)
{
    assert(region.has(position.player));
    Bitboard layer = Bitboard::of(position.player);
    Bitboard rest = region;
    for (int steps = 0; !layer.isEmpty(); ++steps) {
        layer.forEach([&](Spot spot) { m_walks[spot] = steps; });
        rest -= layer;
        layer = m_map.neighbours(layer) & rest;
        ThreadBudget::current().spend(steps % 4 == 0 ? 1 : 0);
    }
}

MoveCostTable::PushEntry& MoveCostTable::nextEntry()
{
    assert(!isDeadlocked() && m_nextEntry <= m_entries.size());
    if (m_nextEntry == m_entries.size())
        m_entries.append({});
    return m_entries[m_nextEntry++];
}

} // namespace gridwright::checker::ENGINE
