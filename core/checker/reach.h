#pragma once

#include "core/checker/freeze.h"

#include <algorithm>

namespace gridwright::checker {

// Where the player can walk, and in how many steps.
class Reach {
public:
    explicit Reach(const Floor& floor) : m_floor(floor), m_steps(floor.spotCount(), unreached) {}

    void fillFrom(Spot player, const BoxFlags& boxes)
    {
        for (const Spot spot : m_spots)
            m_steps[spot] = unreached;
        m_spots.assign(1, player);
        m_steps[player] = 0;
        for (std::size_t head = 0; head < m_spots.size(); ++head) {
            const Spot from = m_spots[head];
            for (const Direction direction : allDirections) {
                const Spot to = m_floor.next(from, direction);
                if (to != wall && boxes[to] == 0 && m_steps[to] == unreached) {
                    m_steps[to] = m_steps[from] + 1;
                    m_spots.push_back(to);
                }
            }
        }
    }

    bool holds(Spot spot) const { return m_steps[spot] != unreached; }
    int stepsTo(Spot spot) const { return m_steps[spot]; }

    // The same wherever in the region the player stands.
    Spot representative() const { return std::ranges::min(m_spots); }

private:
    static constexpr int unreached = -1;

    const Floor& m_floor;
    std::vector<int> m_steps;
    std::vector<Spot> m_spots;
};

} // namespace gridwright::checker
