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

std::optional<Shortage> Supply::smallestShortage(const Bitboard& boxes, const Bitboard& available) const
{
    Attempt attempt{Vector<Spot>(m_targets.size()), {}, {}};
    std::optional<Shortage> smallest;
    const auto consider = [&](const Shortage& shortage) {
        const auto sizeOf = [](const Shortage& each) { return each.boxes.count() + each.targets.count(); };
        if (!smallest || sizeOf(shortage) < sizeOf(*smallest))
            smallest = shortage;
    };
    boxes.forEach([&](Spot box) {
        attempt.untried = available;
        attempt.displaced = {};
        if (!place(box, attempt))
            consider({attempt.displaced, available - attempt.untried});
    });
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (attempt.holders[index] == 0 && available.has(m_targets[index].spot))
            consider(shortageRound(m_targets[index], boxes, attempt));
    }
    return smallest;
}

// The matching is a largest one, so every box that could serve these targets already holds one of them.
Shortage Supply::shortageRound(const Target& leftOver, const Bitboard& boxes, const Attempt& attempt) const
{
    Shortage shortage{leftOver.sources & boxes, Bitboard::of(leftOver.spot)};
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        Meter::current().spend(1);
        for (std::size_t index = 0; index < m_targets.size(); ++index) {
            const Target& target = m_targets[index];
            if (shortage.boxes.has(attempt.holders[index]) && !shortage.targets.has(target.spot)) {
                shortage.targets.add(target.spot);
                shortage.boxes |= target.sources & boxes;
                hasGrown = true;
            }
        }
    }
    return shortage;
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
