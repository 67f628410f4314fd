#include "core/checker/board/lone_box.h"

namespace gridwright::checker::ENGINE {

LoneBox::LoneBox(const LevelMap& map, const Bitboard& open) : m_map(map), m_open(open)
{
    for (const Direction side : allDirections)
        m_hasSide[side] = open & map.before(open, side);
    Bitboard easy;
    open.forEach([&](Spot spot) {
        if (map.isEasyToPass(spot, open))
            easy.add(spot);
        else
            joinSidesOf(spot);
    });
    for (const Direction a : allDirections) {
        for (const Direction b : allDirections)
            m_joins[a][b] |= easy & m_hasSide[a] & m_hasSide[b];
    }
}

Bitboard LoneBox::reach(const Bitboard& from, Way way) const
{
    Bitboard reached = from;
    spread(from, way, [&](int, const States& layer) {
        for (const Bitboard& squares : layer)
            reached |= squares;
    });
    return reached;
}

bool LoneBox::advance(States& layer, States& seen, Way way) const
{
    ThreadBudget::current().spend(1);
    States moved;
    for (const Direction side : allDirections)
        moved[side] =
            m_map.shifted(layer[side], way == Way::Forward ? opposite(side) : side) & m_hasSide[side];
    bool isNew = false;
    for (const Direction side : allDirections) {
        Bitboard& fresh = layer[side] = moved[side];
        for (const Direction other : allDirections)
            fresh |= moved[other] & m_joins[other][side];
        fresh -= seen[side];
        seen[side] |= fresh;
        isNew = isNew || !fresh.isEmpty();
    }
    return isNew;
}

void LoneBox::joinSidesOf(Spot spot)
{
    for (const Direction side : allDirections) {
        if (!m_hasSide[side].has(spot) || m_joins[side][side].has(spot))
            continue;
        const Bitboard region = m_map.flood(m_map.next(spot, side), m_open.without(spot));
        for (const Direction a : allDirections) {
            for (const Direction b : allDirections) {
                if (region.has(m_map.next(spot, a)) && region.has(m_map.next(spot, b)))
                    m_joins[a][b].add(spot);
            }
        }
    }
}

} // namespace gridwright::checker::ENGINE
