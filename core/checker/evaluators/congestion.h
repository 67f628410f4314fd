#pragma once

#include "core/checker/search/search_context.h"

namespace gridwright::checker::ENGINE {

// Computes two FESS features. Room connectivity counts the links between rooms that boxes block. Hotspots are
// boxes that block another box's route to a goal.
class Congestion {
public:
    explicit Congestion(SearchContext& context);

    // Sets the position that brokenLinks() and brokenLinksAfter() refer to.
    void setPosition(const Bitboard& boxes);

    // The number of pairs of neighbouring rooms that boxes disconnect.
    int brokenLinks() const { return std::popcount(m_broken); }
    int brokenLinksAfter(Spot from, Spot to);

    // The number of boxes that block another box's route to a goal.
    int hotspots(const Bitboard& boxes) const;

    // Whether a lone box could be pushed from one square to the other.
    bool canTravel(Spot from, Spot to) const { return m_reach[from].has(to); }

    bool shareRoom(Spot a, Spot b) const { return m_roomOf[a] != 0 && m_roomOf[a] == m_roomOf[b]; }

private:
    struct Link {
        Bitboard rooms;
        Bitboard area; // The two rooms and the corridors between them.
    };
    using Links = std::uint64_t; // A set of indices into m_links.

    void findLinks();
    void findHotspots(SearchContext& context);
    Links brokenAmong(Links links, const Bitboard& boxes) const;

    const LevelMap& m_map;
    Vector<Link> m_links;
    Vector<Links> m_linksAt;
    Vector<int> m_roomOf;
    Vector<Bitboard> m_reach;
    Vector<Bitboard> m_obstructed; // For each square, the squares that a box on it cuts off from a goal.
    Bitboard m_obstructive;

    Bitboard m_boxes;
    Links m_broken = 0;
    Spot m_lifted = 0;
    Links m_brokenWhenLifted = 0;
};

} // namespace gridwright::checker::ENGINE
