#pragma once

#include "core/checker/board/level_map.h"

namespace gridwright::checker::ENGINE {

// The rotations and reflections that map a level onto itself: its floor, goals and boxes, and the player's
// region. A position and its images are equally far from the goals, so a search needs only one of them.
class Symmetries {
public:
    using Id = std::uint8_t;
    static constexpr Id identity = 0;

    explicit Symmetries(const LevelMap& map);

    auto all() const { return std::views::iota(identity, static_cast<Id>(m_images.size() + 1)); }

    Spot image(Id symmetry, Spot spot) const
    {
        return symmetry == identity ? spot : m_images[symmetry - 1][spot];
    }
    Bitboard image(Id symmetry, const Bitboard& squares) const;
    Position image(Id symmetry, const Position& position) const;
    void apply(Id symmetry, std::span<Position> path) const;

    // Takes all the images of a position to the same one. For that one, it is the identity.
    Id toCanonical(const Bitboard& boxes, const Bitboard& region) const;

    bool fixes(Id symmetry, const Position& position, const Bitboard& region) const;

private:
    Vector<Vector<Spot>> m_images; // For each symmetry but the identity, where it takes each spot.
};

} // namespace gridwright::checker::ENGINE
