#pragma once

#include "core/checker/board/course.h"

namespace gridwright::checker::ENGINE {

// Boxes that have too few targets between them.
struct Shortage {
    Bitboard boxes;
    Bitboard targets;
};

// Which squares can still supply each target, once some boxes have become walls.
class Supply {
public:
    Supply(const LoneBox& loneBox, const Bitboard& targets, Way way);

    // Empty if each box can be given a target of its own, out of those in `available`.
    std::optional<Shortage> findShortage(const Bitboard& boxes, const Bitboard& available) const;

private:
    struct Target {
        Spot spot;
        Bitboard sources;
    };
    struct Attempt;

    bool place(Spot box, Attempt& attempt) const;

    Vector<Target> m_targets;
};

} // namespace gridwright::checker::ENGINE
