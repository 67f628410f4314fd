#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Proves that a corral can never be opened, by a small search over its fence alone. Leaving boxes out only
// ever helps the player, so a fence that is hopeless alone is hopeless in any position.
class CorralSearch {
public:
    CorralSearch(const Terrain& terrain, const Course& forward) : m_terrain(terrain), m_forward(forward) {}

    // The boxes and the floor of a hopeless corral whose fence touches `near`. Empty if none is known.
    Bitboard findHopeless(const Bitboard& boxes, const Bitboard& region, const Bitboard& near);

private:
    enum class Prospect : std::uint8_t { Unknown, Opens, Hopeless };

    struct Entry {
        Prospect prospect = Prospect::Unknown;
        int queries = 0;
    };

    bool isHopeless(Bitboard fence, const Bitboard& boxes, Spot player);
    Prospect search(const Position& start, const Bitboard& area, int mostNodes);
    bool dropEscapedBoxes(Position& position, Bitboard& region, const Bitboard& area) const;

    const Terrain& m_terrain;
    const Course& m_forward;
    HashMap<Position, Entry, Position::Hash> m_known;
};

} // namespace gridwright::checker::ENGINE
