#pragma once

#include "core/checker/search/evaluator.h"
#include "core/checker/search/search_context.h"

#include <map>
#include <queue>
#include <tuple>

namespace gridwright::checker::ENGINE {

// Feature-space search (FESS; Shoham and Schaeffer, 2020) over macro moves, in one direction.
//
// An Evaluator maps each position to a cell of feature space. The search visits the cells in turn, so
// progress in any one feature gets a share of the work. In a cell it takes the move of least weight, where
// weight counts the moves on the path that no advisor recommended.
class FeatureSearch {
public:
    FeatureSearch(SearchContext& context, Way way, Evaluator& evaluator);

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
    };
    struct Node {
        std::uint64_t bestScore = 0; // The best score on the path to here.
        std::uint32_t cell = 0;      // The cell of the position with that score.
        std::uint32_t nextChild = 0;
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

        friend bool operator<(QueuedMove a, QueuedMove b)
        {
            return std::tie(b.weight, a.score, b.id) < std::tie(a.weight, b.score, a.id);
        }
    };
    using Cell = std::priority_queue<QueuedMove, Vector<QueuedMove>>;

    Cell& chooseCell();
    std::uint32_t cellFor(std::uint64_t features);
    void enqueue(NodeId id);
    bool isUnderDeadNode(NodeId id);
    std::optional<Path> expand(NodeId id, Spot moved);
    void generateCandidates(const ExpandedNode& parent);
    void storeChildren(NodeId id);

    SearchContext& m_context;
    const LevelMap& m_map;
    TargetTables& m_tables;
    Evaluator& m_evaluator;
    BoxMoves m_moves;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    PagedArray<Node> m_nodes;
    PagedArray<Child> m_children;
    Vector<Candidate> m_candidates;
    Vector<Child> m_sorted;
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
