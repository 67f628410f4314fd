#pragma once

#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {

// Puts each kind of strategy together from searches and guides. It must outlive what it makes.
class Lineup {
public:
    Lineup(Puzzle& puzzle, Objective objective) : m_puzzle(puzzle), m_objective(objective) {}

    // Only the complete search can prove an optimum, or afford a vast level.
    bool suits(StrategyKind kind) const;

    // Setting up the guides cannot be interrupted, and on a wide floor it takes long. The complete search
    // gets about that much work done first.
    Work handicapOf(StrategyKind kind) const;

    std::unique_ptr<Strategy> make(StrategyKind kind);

private:
    std::unique_ptr<Strategy> packing(Sink sink, std::uint64_t seed);
    std::unique_ptr<Strategy> loosening(Way way, Priority priority);
    std::unique_ptr<Strategy> gathering(Priority priority);
    Congestion& congestion();

    Puzzle& m_puzzle;
    Objective m_objective;
    std::optional<Congestion> m_congestion; // Easy levels are over before it is needed.
};

} // namespace gridwright::checker::ENGINE
