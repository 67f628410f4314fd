#include "core/checker/freeze.h"

#include <algorithm>

namespace gridwright::checker {

// Suspect the whole cluster, then acquit each box that the remaining suspects do not pin. None of those
// left can be the first of them to move.
const std::vector<Spot>& FreezeDetector::frozenAround(Spot box, const BoxFlags& boxes)
{
    m_suspects.assign(1, box);
    m_isSuspect[box] = 1;
    for (std::size_t head = 0; head < m_suspects.size(); ++head) {
        for (const Direction direction : allDirections) {
            const Spot neighbour = m_floor.next(m_suspects[head], direction);
            if (boxes[neighbour] != 0 && m_isSuspect[neighbour] == 0) {
                m_isSuspect[neighbour] = 1;
                m_suspects.push_back(neighbour);
            }
        }
    }

    m_toRecheck = m_suspects;
    while (!m_toRecheck.empty()) {
        const Spot suspect = m_toRecheck.back();
        m_toRecheck.pop_back();
        if (m_isSuspect[suspect] == 0 || !canMove(suspect, m_isSuspect))
            continue;
        m_isSuspect[suspect] = 0;
        for (const Direction direction : allDirections)
            m_toRecheck.push_back(m_floor.next(suspect, direction));
    }

    std::erase_if(m_suspects, [&](Spot suspect) { return m_isSuspect[suspect] == 0; });
    for (const Spot frozen : m_suspects)
        m_isSuspect[frozen] = 0;
    return m_suspects;
}

bool FreezeDetector::isDeadlock(Spot box, const BoxFlags& boxes)
{
    return !canMove(box, boxes) && !std::ranges::all_of(frozenAround(box, boxes),
                                                        [&](Spot frozen) { return m_floor.isGoal(frozen); });
}

bool FreezeDetector::canMove(Spot box, const BoxFlags& blockers) const
{
    const auto isFree = [&](Spot spot) { return spot != wall && blockers[spot] == 0; };
    const auto canMoveAlong = [&](Direction direction) {
        const Spot ahead = m_floor.next(box, direction);
        const Spot behind = m_floor.next(box, opposite(direction));
        return isFree(ahead) && isFree(behind) && !(m_floor.isDead(ahead) && m_floor.isDead(behind));
    };
    return canMoveAlong(Direction::Up) || canMoveAlong(Direction::Right);
}

} // namespace gridwright::checker
