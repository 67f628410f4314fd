#include "core/checker/search/walk_ledger.h"

namespace gridwright::checker::ENGINE {

bool WalkLedger::open(const Position& position, const Bitboard& region)
{
    const Position key{position.boxes, region.first()};
    m_page = m_pages.find(key);
    const bool isKnown = m_page != noNode;
    if (!isKnown) {
        m_page = m_pages.size();
        m_pages.insert(key, m_lines.size());
    }
    m_line = m_pages.parentOf(m_page);
    return isKnown;
}

void WalkLedger::measureWalks(const Position& position, const Bitboard& region)
{
    Bitboard layer = Bitboard::of(position.player);
    Bitboard rest = region;
    for (int steps = 0; !layer.isEmpty(); ++steps) {
        layer.forEach([&](Spot spot) { m_walks[spot] = steps; });
        rest -= layer;
        layer = m_terrain.neighbours(layer) & rest;
        Meter::current().spend(steps % 4 == 0 ? 1 : 0);
    }
}

WalkLedger::Line& WalkLedger::nextLine()
{
    if (m_line == m_lines.size())
        m_lines.append({});
    return m_lines[m_line++];
}

} // namespace gridwright::checker::ENGINE
