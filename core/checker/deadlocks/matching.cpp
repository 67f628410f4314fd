#include "core/checker/deadlocks/matching.h"

namespace gridwright::checker::ENGINE {

struct Supply::Attempt {
    Vector<Spot> holders; // For each target, its box or 0.
    Bitboard untried;
    Bitboard displaced;
};

Supply::Supply(const LoneBox& loneBox, const Bitboard& targets, Way way)
{
    targets.forEach([&](Spot target) {
        m_targets.push_back({target, loneBox.reach(Bitboard::of(target), reversed(way))});
    });
    // Serving the choosiest targets first leaves little for augmenting paths to mend.
    std::ranges::sort(m_targets, {},
                      [](const Target& target) { return std::pair(target.sources.count(), target.spot); });
}

std::optional<Shortage> Supply::findShortage(const Bitboard& boxes, const Bitboard& available) const
{
    Attempt attempt{Vector<Spot>(m_targets.size()), {}, {}};
    Bitboard waiting = boxes;
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (available.has(m_targets[index].spot)) {
            attempt.holders[index] = (waiting & m_targets[index].sources).first();
            waiting.remove(attempt.holders[index]);
        }
    }
    Meter::current().spend(1 + std::ssize(m_targets) / 16);
    for (; !waiting.isEmpty(); waiting.remove(waiting.first())) {
        attempt.untried = available;
        attempt.displaced = {};
        if (!place(waiting.first(), attempt))
            return Shortage{attempt.displaced, available - attempt.untried};
    }
    return std::nullopt;
}

bool Supply::place(Spot box, Attempt& attempt) const
{
    Meter::current().spend(1);
    attempt.displaced.add(box);
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        const Target& target = m_targets[index];
        if (!target.sources.has(box) || !attempt.untried.has(target.spot))
            continue;
        attempt.untried.remove(target.spot);
        if (attempt.holders[index] == 0 || place(attempt.holders[index], attempt)) {
            attempt.holders[index] = box;
            return true;
        }
    }
    return false;
}

} // namespace gridwright::checker::ENGINE
