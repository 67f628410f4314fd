#pragma once

#include "core/checker/search/box_moves.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

// Feature values packed into one number, with the first one added in the highest bits. Greater is better.
class Score {
public:
    Score& prefer(int value, unsigned bits = 8)
    {
        assert(bits > 0 && bits < 31 && m_bits >> (64 - bits) == 0);
        m_bits = m_bits << bits | static_cast<std::uint64_t>(std::clamp(value, 0, (1 << bits) - 1));
        m_cell <<= bits;
        m_lastBits = bits;
        return *this;
    }
    Score& avoid(int value, unsigned bits = 8) { return prefer((1 << bits) - 1 - value, bits); }

    // Makes the feature just added one of the dimensions of feature space.
    Score& asDimension()
    {
        m_cell |= m_bits & ((1U << m_lastBits) - 1);
        return *this;
    }

    std::uint64_t value() const { return m_bits; }
    std::uint64_t cell() const { return m_cell; }

private:
    std::uint64_t m_bits = 0;
    std::uint64_t m_cell = 0;
    unsigned m_lastBits = 0;
};

// A generated move, the position after it, and the Evaluator's rating of it.
struct Candidate {
    BoxMove move;
    Position position;
    std::uint32_t hash; // Of the position.
    Score score = {};
    unsigned advisors = 0; // A bit for each advisor that accepts it. Each recommends its best-scoring move.
    int progress = 0;      // The rank given by one extra advisor, greater first. 0 means not accepted.
};

// The search node whose moves are being evaluated.
struct ExpandedNode {
    const PositionTree& tree;
    NodeId id;
    const Position& position;
    const Bitboard& region;
    int regionCount;
};

// Supplies the features and advisors of a FeatureSearch. A feature search never proves a level unsolvable, so
// an evaluator need not be sound.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    // Sets the score and advisors of each candidate. Called once for each expanded node that has new moves.
    virtual void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) = 0;

    // Called before evaluate(). It may relax the problem, by replacing moves with ones that remove a box.
    virtual void relax(const ExpandedNode& /*parent*/, Vector<Candidate>& /*candidates*/) {}
    // Called when a move is added to the tree as node `id`, with the square that its box moved to.
    virtual void noteTaken(NodeId /*id*/, Spot /*landing*/) {}
};

} // namespace gridwright::checker::ENGINE
