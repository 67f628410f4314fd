#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Proves that a corral can never be opened, by a small search over its fence alone.
//
// Sound because any solution, with the pushes of all other boxes struck out, is still a legal way to get the
// fence onto goals. If a goal inside is empty, that way also fills it or lets the player in, since whoever
// pushes another box there stands beside it. The search tries every such way, and finds none.
class CorralSearch {
public:
    // Whether the boxes are all of a position's. If some are left out, any goal may be filled already.
    enum class Boxes : std::uint8_t { All, Some };

    CorralSearch(const Terrain& terrain, const Course& forward) : m_terrain(terrain), m_forward(forward) {}

    // The boxes and the floor of a hopeless corral whose fence touches `near`. Empty if none is known.
    Bitboard findHopeless(const Bitboard& boxes, Boxes known, const Bitboard& region, const Bitboard& near);

private:
    enum class Prospect : std::uint8_t { Unknown, Opens, Hopeless };

    struct Entry {
        Prospect prospect = Prospect::Unknown;
        int queries = 0;
    };

    bool isHopeless(Bitboard fence, const Bitboard& boxes, Boxes known, Spot player);
    Prospect search(const Position& start, const Bitboard& area, bool mustFillGoals, int mostNodes);
    bool dropEscapedBoxes(Position& position, Bitboard& region, const Bitboard& area) const;

    const Terrain& m_terrain;
    const Course& m_forward;
    std::array<HashMap<Position, Entry, Position::Hash>, 2> m_known; // By whether goals must be filled.
};

} // namespace gridwright::checker::ENGINE
