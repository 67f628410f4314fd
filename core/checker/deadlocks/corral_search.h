#pragma once

#include "core/checker/board/target_tables.h"

namespace gridwright::checker::ENGINE {

// Detects corral deadlocks. A corral is floor that the player cannot reach, and its barrier is the boxes
// around it. A small search, with all other boxes removed, tries to open the corral. Results are cached.
//
// Sound because a solution stays legal when the other boxes and their pushes are removed, and it still puts
// the barrier's boxes on goals. If a goal inside is empty, the solution also fills it with a barrier box or
// lets the player in, since the player must enter to push another box there. A deadlock is reported only when
// the search has tried every such sequence and found none.
class CorralSearch {
public:
    // Whether the given boxes are the whole position. If not, an omitted box may already fill any goal.
    enum class Boxes : std::uint8_t { All, Some };

    CorralSearch(const LevelMap& map, const TargetTables& forward) : m_map(map), m_forward(forward) {}

    // The barrier and floor of a deadlocked corral whose barrier touches `near`. Empty if none is found.
    Bitboard findDeadlock(const Bitboard& boxes, Boxes known, const Bitboard& region, const Bitboard& near);

private:
    enum class Status : std::uint8_t { Unknown, Opens, Deadlocked };

    struct Entry {
        Status status = Status::Unknown;
        int queries = 0;
    };

    bool isDeadlocked(Bitboard barrier, const Bitboard& boxes, Boxes known, const Bitboard& reached);
    Status search(const Position& start, const Bitboard& area, bool mustFillGoals, int mostNodes);
    bool dropEscapedBoxes(Position& position, Bitboard& region, const Bitboard& area) const;

    const LevelMap& m_map;
    const TargetTables& m_forward;
    std::array<HashMap<Position, Entry, Position::Hash>, 2> m_known; // Indexed by mustFillGoals.
};

} // namespace gridwright::checker::ENGINE
