#pragma once

#include "core/checker/search/box_moves.h"

namespace gridwright::checker::ENGINE {

// Features packed into one number, the weightiest in the highest bits. Greater is better.
class Score {
public:
    Score& prefer(int value, unsigned bits = 8)
    {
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

// A move, and what a guide makes of it.
struct Offer {
    BoxMove move;
    Position position;
    Score score = {};
    unsigned advisors = 0; // A bit for each advisor that would take it. Each takes its best-scoring.
    int progress = 0; // For one more advisor, which ranks moves in its own way, greater first. 0 declines.
};

// The position whose moves are being rated.
struct Scene {
    const PositionTree& tree;
    NodeId id;
    const Position& position;
    const Bitboard& region;
    int regionCount;
};

// Tells a feature search what progress looks like. A guide only orders moves: it has no part in proofs.
class Guide {
public:
    virtual ~Guide() = default;

    virtual void rate(const Scene& scene, Vector<Offer>& offers) = 0;

    // A guide may relax the game, by letting boxes vanish.
    virtual void relax(const Scene& /*scene*/, Vector<Offer>& /*offers*/) {}
    virtual void noteTaken(NodeId /*id*/, Spot /*landing*/) {}
};

} // namespace gridwright::checker::ENGINE
