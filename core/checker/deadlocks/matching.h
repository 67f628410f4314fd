#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Boxes that have too few targets between them, or targets that have too few boxes.
struct Shortage {
    Bitboard boxes;
    Bitboard targets;
};

// Which squares can still supply each target, once some boxes have become walls.
//
// Sound because a solution gives each box a target of its own, by a way that the box could also take alone.
class Supply {
public:
    Supply(const LoneBox& loneBox, const Bitboard& targets, Way way);

    // Empty if each box can be given a target of its own, out of those in `available`.
    std::optional<Shortage> findShortage(const Bitboard& boxes, const Bitboard& available) const;
    // Slower, and for showing: of those round each box or target that is left over, the fewest squares.
    std::optional<Shortage> smallestShortage(const Bitboard& boxes, const Bitboard& available) const;

private:
    struct Target {
        Spot spot;
        Bitboard sources;
    };
    struct Attempt;

    Shortage shortageRound(const Target& leftOver, const Bitboard& boxes, const Attempt& attempt) const;
    bool place(Spot box, Attempt& attempt) const;

    Vector<Target> m_targets;
};

} // namespace gridwright::checker::ENGINE
