#pragma once

#include "core/checker/search/evaluator.h"
#include "core/checker/search/novelty.h"
#include "core/checker/search/search_context.h"

#include <map>
#include <queue>
#include <ranges>
#include <tuple>

namespace gridwright::checker::ENGINE {

// Which moves count towards the weight of a move, if no advisor recommended them.
enum class Weighting : std::uint8_t {
    WholePath, // All from the root to it, so the search soon goes back to earlier choices.
    LastMove,  // Only itself.
    None,      // The search is greedy within each cell.
};

// How a FeatureSearch explores while it finds no better position.
struct Exploration {
    Weighting weighting = Weighting::LastMove;
    // Moves to novel positions go first.
    bool seeksNovelty = false;
    // A relevance cut (Junghanns and Schaeffer, 2001), unless it is 0. A move that gained nothing is followed
    // only by moves of the boxes within so many steps of it, and of those that it has exposed.
    int relevantSteps = 0;
};

// Feature-space search (FESS; Shoham and Schaeffer, 2020) over macro moves, in one direction.
//
// An Evaluator maps each position to a cell of feature space. The search visits the cells in turn, so
// progress in any one feature gets a share of the work. In a cell it takes the move of least weight, and of
// those the one with the best score.
class FeatureSearch {
public:
    // The search starts from the roots, and from every position of `lead`, which is a path from one of them.
    FeatureSearch(SearchContext& context, Way way, Evaluator& evaluator, Exploration exploration,
                  const Path& lead = {});

    // Sets the positions of the opposite search. Reaching one of them gives a solution. Call before step().
    void meet(const PositionTree& other) { m_other = &other; }
    const PositionTree& tree() const { return m_tree; }

    bool isExhausted() const { return m_waiting == 0 && m_nextRoot == m_rootCount; }

    // The best-scoring position so far.
    NodeId best() const { return m_best; }

    // Tries one move. Returns a solution, from the start to the goals, once there is one.
    std::optional<Path> step();

private:
    struct Child {
        std::uint64_t score;
        std::uint32_t cell;
        Spot from;
        Spot to;
        Spot player : 30;
        Spot isAdvised : 1;
        Spot vanishes : 1;

        // The order is total, so that every standard library's heap gives the same child.
        auto rank() const { return std::tuple(isAdvised != 0, score, from, to, Spot{player}); }
    };
    struct Node {
        std::uint64_t bestScore = 0;  // The best score on the path to here.
        std::uint32_t cell = 0;       // The cell of the position with that score.
        std::uint32_t firstChild = 0; // The untried children are a heap, since few are ever tried.
        std::uint32_t endOfChildren = 0;
        int weight = 0; // How many moves on the path were not advised.
        int descendants = 0;
        std::uint8_t proofAttempts = 0;
        bool isDead = false;
    };
    struct QueuedMove {
        int weight;
        NodeId id;
        std::uint64_t score;
        int delays = 0;          // How often it has been put back for lack of novelty.
        std::uint32_t child = 0; // In m_children, once it has left its node's heap.

        friend bool operator<(QueuedMove a, QueuedMove b)
        {
            return std::tie(b.delays, b.weight, a.score, b.id, a.child) <
                   std::tie(a.delays, a.weight, b.score, a.id, b.child);
        }
    };
    using Cell = std::priority_queue<QueuedMove, Vector<QueuedMove>>;

    Cell& chooseCell();
    std::optional<QueuedMove> takeFrom(Cell& cell);
    Position positionAfter(const QueuedMove& move) const;
    std::array<std::uint64_t, 2> noveltyGroupsOf(const QueuedMove& move) const;
    std::uint32_t cellFor(std::uint64_t features);
    auto childrenOf(const Node& node)
    {
        return std::views::iota(node.firstChild, node.endOfChildren) |
               std::views::transform([this](std::uint32_t index) -> Child& { return m_children[index]; });
    }
    void enqueue(NodeId id);
    bool isUnderDeadNode(NodeId id);
    std::optional<Path> expand(NodeId id, Spot moved);
    std::optional<Path> findMeeting(NodeId id);
    Bitboard relevantAmong(const Bitboard& movable, const ExpandedNode& parent) const;
    void generateCandidates(const ExpandedNode& parent);
    void storeChildren(NodeId id);

    SearchContext& m_context;
    const LevelMap& m_map;
    TargetTables& m_tables;
    Evaluator& m_evaluator;
    Exploration m_exploration;
    BoxMoves m_moves;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    MeetingTable::Ids m_sharedIds;
    PagedArray<Node> m_nodes;
    PagedArray<Child> m_children;
    Vector<Candidate> m_candidates;
    Vector<Child> m_newChildren;
    NoveltyTable m_novelty;
    Vector<Cell> m_cells;
    std::map<std::uint64_t, std::uint32_t> m_cellOfFeatures;
    Vector<std::uint32_t> m_cycle; // The cells in use, in the order in which they are visited.
    Vector<bool> m_isInCycle;
    std::size_t m_cycleIndex = 0;
    std::size_t m_waiting = 0;
    NodeId m_rootCount = 0;
    NodeId m_nextRoot = 0;
    NodeId m_best = 0;
    Work m_proofAllowance = 0; // Work left for deadlock proofs. It grows as moves are generated.
    bool m_favoursBest = false;
};

} // namespace gridwright::checker::ENGINE
