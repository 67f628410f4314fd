#pragma once

#include "core/checker/search/guide.h"
#include "core/checker/search/puzzle.h"

#include <map>
#include <queue>
#include <tuple>

namespace gridwright::checker::ENGINE {

// Feature-space search (FESS; Shoham and Schaeffer, 2020) over box moves, in one direction.
//
// Positions are filed in cells by their features, and the cells take turns, so that progress on any one
// feature gets its share of attention. Within a cell, moves that advisors like come first.
class FeatureSearch {
public:
    FeatureSearch(Puzzle& puzzle, Way way, Guide& guide);

    // A solution is found by reaching a position of the search in the other direction.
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
        std::uint64_t record = 0; // The best score on the path to here.
        std::uint32_t cell = 0;   // That of the position which had it.
        std::uint32_t nextChild = 0;
        std::uint32_t endOfChildren = 0;
        int weight = 0; // How many moves on the path were not advised.
        int descendants = 0;
        std::uint8_t studies = 0;
        bool isDead = false;
    };
    struct Turn {
        int weight;
        NodeId id;
        std::uint64_t score;

        friend bool operator<(Turn a, Turn b)
        {
            return std::tie(b.weight, a.score, b.id) < std::tie(a.weight, b.score, a.id);
        }
    };
    using Cell = std::priority_queue<Turn, Vector<Turn>>;

    Cell& chooseCell();
    std::uint32_t cellFor(std::uint64_t features);
    void enqueue(NodeId id);
    bool isUnderDeadNode(NodeId id);
    std::optional<Path> expand(NodeId id, Spot moved);
    void gatherOffers(const Scene& scene);
    void keepOffers(NodeId id);

    Puzzle& m_puzzle;
    const Terrain& m_terrain;
    Course& m_course;
    Guide& m_guide;
    BoxMoves m_moves;
    PositionTree m_tree;
    const PositionTree* m_other = nullptr;
    PagedArray<Node> m_nodes;
    PagedArray<Child> m_children;
    Vector<Offer> m_offers;
    Vector<Child> m_sorted;
    Vector<Cell> m_cells;
    std::map<std::uint64_t, std::uint32_t> m_cellOfFeatures;
    Vector<std::uint32_t> m_rota; // The cells in use, in the order in which they take turns.
    Vector<bool> m_isOnRota;
    std::size_t m_turn = 0;
    std::size_t m_waiting = 0;
    NodeId m_rootCount = 0;
    NodeId m_nextRoot = 0;
    NodeId m_best = 0;
    Work m_studyAllowance = 0; // Earned by searching, so that studies never crowd the search out.
    bool m_favoursBest = false;
};

} // namespace gridwright::checker::ENGINE
