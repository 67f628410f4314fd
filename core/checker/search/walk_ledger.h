#pragma once

#include "core/checker/search/position_tree.h"

namespace gridwright::checker::ENGINE {

// Counts the walking in a search for fewest moves. Such a search meets the same boxes again and again with
// the player on another square, and the ledger tells which pushes it has already made as cheaply.
class WalkLedger {
public:
    // One push from one page.
    struct Line {
        int cost = std::numeric_limits<int>::max(); // The least so far, once the push is made.
        NodeId child = noNode;
    };

    explicit WalkLedger(const Terrain& terrain) : m_terrain(terrain), m_walks(terrain.layout.spotCount()) {}

    // Turns to the page for these boxes and this region. False if it is new.
    bool open(const Position& position, const Bitboard& region);

    // Closes a new page for good, since its position is lost.
    void strikeOut() { m_pages.setParent(m_page, m_line = struckOut); }
    bool isStruckOut() const { return m_line == struckOut; }

    void measureWalks(const Position& position, const Bitboard& region);
    int walkTo(Spot spot) const { return m_walks[spot]; }

    // Every visit to a page must go through the same pushes in the same order.
    Line& nextLine();

private:
    static constexpr std::uint32_t struckOut = std::numeric_limits<std::uint32_t>::max();

    const Terrain& m_terrain;
    Vector<int> m_walks;
    PositionTree m_pages; // In place of its parent, each has its first line, and so one fetch brings both.
    PagedArray<Line> m_lines;
    NodeId m_page = 0;
    std::uint32_t m_line = 0;
};

} // namespace gridwright::checker::ENGINE
