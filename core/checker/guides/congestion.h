#pragma once

#include "core/checker/search/puzzle.h"

namespace gridwright::checker::ENGINE {

// Measures how far boxes are in the way: of the player between rooms, and of other boxes bound for goals.
class Congestion {
public:
    explicit Congestion(Puzzle& puzzle);

    // Call before asking about the moves from a position.
    void survey(const Bitboard& boxes);

    // The pairs of neighbouring rooms that boxes keep apart.
    int brokenLinks() const { return std::popcount(m_broken); }
    int brokenLinksAfter(Spot from, Spot to);

    // The boxes that keep some other box from a goal.
    int hotspots(const Bitboard& boxes) const;

    // Whether a lone box could be pushed from one square to the other.
    bool canTravel(Spot from, Spot to) const { return m_reach[from].has(to); }

    bool shareRoom(Spot a, Spot b) const { return m_roomOf[a] != 0 && m_roomOf[a] == m_roomOf[b]; }

private:
    struct Link {
        Bitboard rooms;
        Bitboard area; // With the corridors between them.
    };
    using Links = std::uint64_t; // A bit for each.

    void findLinks();
    void findHotspots(Puzzle& puzzle);
    Links brokenAmong(Links links, const Bitboard& boxes) const;

    const Terrain& m_terrain;
    Vector<Link> m_links;
    Vector<Links> m_linksAt;
    Vector<int> m_roomOf;
    Vector<Bitboard> m_reach;
    Vector<Bitboard> m_obstructed; // For each square, those that lose a goal to a box on it.
    Bitboard m_obstructive;

    Bitboard m_boxes;
    Links m_broken = 0;
    Spot m_lifted = 0;
    Links m_brokenWhenLifted = 0;
};

} // namespace gridwright::checker::ENGINE
