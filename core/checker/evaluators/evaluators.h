#pragma once

#include "core/base/random.h"
#include "core/checker/evaluators/congestion.h"
#include "core/checker/search/evaluator.h"
#include "core/checker/search/single_moves.h"

// Each evaluator is defined in a file of its own.
namespace gridwright::checker::ENGINE {

// The sink squares of a backward search: a box that is pulled to one is removed from the board.
enum class Sink : std::uint8_t {
    LargestGroup, // The largest group of starting squares between which a box can move.
    AnyStart,
};

// Which feature an evaluator ranks first.
enum class Priority : std::uint8_t {
    Room,     // Connectivity: few separate regions of free floor.
    Boxes,    // The number of boxes that have reached a target.
    Nearness, // Connectivity, and then the pushes that are left instead of the boxes.
};

// What each feature of a position is worth to a search that spreads the boxes out.
struct MobilityWeights {
    int reach = 3;    // For each square that the player can walk to.
    int twoAxes = 2;  // For each box that can move both across and along.
    int immobile = 6; // The rest count against it: each box that cannot move,
    int deadEnds = 5; // free square with at most one free neighbour,
    int regions = 6;  // region of free floor,
    int links = 6;    // broken link between rooms,
    int unmoved = 1;  // box on a square where the search began,
    int distance = 1; // and push of the assignment to the other end.
};

// For a backward search that removes the boxes from the goals one by one. Its best path, reversed, gives the
// packing order. Seed 0 gives the best general settings, and other seeds vary them.
std::unique_ptr<Evaluator> unpackingEvaluator(SearchContext& context, Congestion& congestion, Sink sink,
                                              std::uint64_t seed);

// For a forward search that fills the goals in the order given by `unpacking`. The seed works as above.
std::unique_ptr<Evaluator> packingEvaluator(SearchContext& context, Congestion& congestion,
                                            const Path& unpacking, std::uint64_t seed);

// For either direction. It favours spreading the boxes out until the player can walk everywhere. Without
// weights, it first gets the boxes off the squares where they began. The seed works as above.
std::unique_ptr<Evaluator> mobilityEvaluator(SearchContext& context, Congestion& congestion, Way way,
                                             const std::optional<MobilityWeights>& weights,
                                             std::uint64_t seed);

// For either direction. It favours bringing the boxes to `targets`, in any order.
std::unique_ptr<Evaluator> distanceEvaluator(SearchContext& context, Way way, const Bitboard& targets,
                                             Priority priority);

// The explorer advisor. It recommends a move that lets the player make a push or pull of another box that was
// impossible before.
class ExplorerAdvisor {
public:
    ExplorerAdvisor(const LevelMap& map, const TargetTables& tables, const ExpandedNode& parent)
        : m_map(map),
          m_tables(tables),
          m_parent(parent),
          m_moves(liveMoves(map, tables, parent.position.boxes, parent.region))
    {
    }

    bool recommends(const Candidate& candidate) const
    {
        const Bitboard gained = candidate.move.region - m_parent.region;
        if (gained.without(candidate.move.from).isEmpty())
            return false;
        const Bitboard others = candidate.position.boxes.without(candidate.move.to);
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const Bitboard landings = m_tables.live.without(candidate.move.to);
            return !m_moves[direction].covers(
                m_map.movable(others, candidate.move.region, landings, direction, m_tables.way));
        });
    }

private:
    const LevelMap& m_map;
    const TargetTables& m_tables;
    const ExpandedNode& m_parent;
    Pushes m_moves;
};

// Packs one condition for each advisor into the bits of Candidate::advisors.
constexpr unsigned advisorsFor(std::initializer_list<bool> conditions)
{
    unsigned advisors = 0;
    for (const bool holds : conditions)
        advisors = advisors << 1U | (holds ? 1U : 0U);
    return advisors;
}

} // namespace gridwright::checker::ENGINE
