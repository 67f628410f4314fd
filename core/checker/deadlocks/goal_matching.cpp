#include "core/checker/deadlocks/goal_matching.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

struct GoalMatching::State {
    Vector<Spot> boxOfTarget; // For each target, its box or 0.
    Bitboard untried;
    Bitboard visitedBoxes;
};

GoalMatching::GoalMatching(const LoneBox& loneBox, const Bitboard& targets, Way way)
{
    targets.forEach([&](Spot target) {
        m_targets.push_back({target, loneBox.reach(Bitboard::of(target), reversed(way))});
    });
    // Matching the most constrained targets first leaves less work for the augmenting paths.
    std::ranges::sort(m_targets, {},
                      [](const Target& target) { return std::pair(target.sources.count(), target.spot); });
}

std::optional<HallViolator> GoalMatching::findViolator(const Bitboard& boxes, const Bitboard& available) const
{
    State state{Vector<Spot>(m_targets.size()), {}, {}};
    Bitboard waiting = boxes;
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (available.has(m_targets[index].spot)) {
            state.boxOfTarget[index] = (waiting & m_targets[index].sources).first();
            waiting.remove(state.boxOfTarget[index]);
        }
    }
    ThreadBudget::current().spend(1 + std::ssize(m_targets) / 16);
    for (; !waiting.isEmpty(); waiting.remove(waiting.first())) {
        state.untried = available;
        state.visitedBoxes = {};
        if (!augment(waiting.first(), state))
            return HallViolator{state.visitedBoxes, available - state.untried};
    }
    assert(matchesAll(boxes, state));
    return std::nullopt;
}

std::optional<HallViolator> GoalMatching::smallestViolator(const Bitboard& boxes,
                                                           const Bitboard& available) const
{
    State state{Vector<Spot>(m_targets.size()), {}, {}};
    std::optional<HallViolator> smallest;
    const auto consider = [&](const HallViolator& violator) {
        const auto sizeOf = [](const HallViolator& each) {
            return each.boxes.count() + each.targets.count();
        };
        if (!smallest || sizeOf(violator) < sizeOf(*smallest))
            smallest = violator;
    };
    boxes.forEach([&](Spot box) {
        state.untried = available;
        state.visitedBoxes = {};
        if (!augment(box, state))
            consider({state.visitedBoxes, available - state.untried});
    });
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        if (state.boxOfTarget[index] == 0 && available.has(m_targets[index].spot))
            consider(violatorAround(m_targets[index], boxes, state));
    }
    return smallest;
}

// Collects the targets and boxes on alternating paths from an unmatched target. The matching is maximum, so
// all those boxes are matched, and there is one target more than there are boxes.
HallViolator GoalMatching::violatorAround(const Target& unmatched, const Bitboard& boxes,
                                          const State& state) const
{
    HallViolator violator{unmatched.sources & boxes, Bitboard::of(unmatched.spot)};
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        ThreadBudget::current().spend(1);
        for (std::size_t index = 0; index < m_targets.size(); ++index) {
            const Target& target = m_targets[index];
            if (violator.boxes.has(state.boxOfTarget[index]) && !violator.targets.has(target.spot)) {
                violator.targets.add(target.spot);
                violator.boxes |= target.sources & boxes;
                hasGrown = true;
            }
        }
    }
    assert(violator.targets.count() == violator.boxes.count() + 1);
    return violator;
}

// For assertions: whether each box is matched to exactly one target, which it can reach.
bool GoalMatching::matchesAll(const Bitboard& boxes, const State& state) const
{
    Bitboard matched;
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        const Spot box = state.boxOfTarget[index];
        if (box == 0)
            continue;
        if (matched.has(box) || !m_targets[index].sources.has(box))
            return false;
        matched.add(box);
    }
    return matched == boxes;
}

// Matches `box` along an augmenting path, if there is one.
bool GoalMatching::augment(Spot box, State& state) const
{
    ThreadBudget::current().spend(1);
    state.visitedBoxes.add(box);
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        const Target& target = m_targets[index];
        if (!target.sources.has(box) || !state.untried.has(target.spot))
            continue;
        state.untried.remove(target.spot);
        if (state.boxOfTarget[index] == 0 || augment(state.boxOfTarget[index], state)) {
            state.boxOfTarget[index] = box;
            return true;
        }
    }
    return false;
}

} // namespace gridwright::checker::ENGINE
