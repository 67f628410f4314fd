#pragma once

#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

// The transposition table of a search for fewest moves. That search reaches the same boxes many times, with
// the player on different squares of one region. For each such position, the table stores the lowest cost at
// which each push has been made. It also measures the walks to the pushes.
class MoveCostTable {
public:
    // What is known about one push from one position.
    struct PushEntry {
        int cost = std::numeric_limits<int>::max(); // The fewest moves so far, including the push.
        NodeId child = noNode;
    };

    explicit MoveCostTable(const LevelMap& map) : m_map(map), m_walks(map.layout.spotCount()) {}

    // Makes these boxes and this region the current position. Returns false if it is new.
    bool select(const Position& position, const Bitboard& region);

    // Records that the current position is deadlocked.
    void markDeadlocked() { m_positions.setParent(m_position, m_nextEntry = deadlocked); }
    bool isDeadlocked() const { return m_nextEntry == deadlocked; }

    void measureWalks(const Position& position, const Bitboard& region);
    int walkTo(Spot spot) const { return m_walks[spot]; }

    // The entry for the current position's next push. Every visit to a position must ask for the same pushes
    // in the same order.
    PushEntry& nextEntry();

private:
    static constexpr std::uint32_t deadlocked = std::numeric_limits<std::uint32_t>::max();

    const LevelMap& m_map;
    Vector<int> m_walks;
    PositionTree m_positions; // The parent field holds the index of the position's first entry.
    PagedArray<PushEntry> m_entries;
    NodeId m_position = 0;
    std::uint32_t m_nextEntry = 0;
};

} // namespace gridwright::checker::ENGINE
