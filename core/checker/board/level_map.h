#pragma once

#include "core/checker/board/bitboard.h"

namespace gridwright::checker::ENGINE {

// Forward searches push boxes from the start. Backward ones pull them from the goals.
enum class Way : std::uint8_t { Forward, Backward };

constexpr Way reversed(Way way)
{
    return way == Way::Forward ? Way::Backward : Way::Forward;
}

template <typename T>
struct PerDirection : std::array<T, 4> {
    using std::array<T, 4>::operator[];
    T& operator[](Direction direction) { return (*this)[static_cast<std::size_t>(direction)]; }
    const T& operator[](Direction direction) const { return (*this)[static_cast<std::size_t>(direction)]; }
};

struct Position {
    Bitboard boxes;
    Spot player = 0; // Normalised to the first spot of its region, unless moves are being counted.

    bool operator==(const Position&) const = default;

    struct Hash {
        std::size_t operator()(const Position& position) const
        {
            return position.boxes.hash() + static_cast<std::uint32_t>(position.player * 0x9e3779b1U);
        }
    };
};

// A level's floor, goals and start as bitboards, with the flood fills and move generation that every search
// uses.
class LevelMap {
public:
    explicit LevelMap(const Layout& levelLayout);

    Spot next(Spot spot, Direction direction) const { return spot + m_offsets[direction]; }
    Bitboard shifted(const Bitboard& squares, Direction direction) const
    {
        return squares.shifted(m_offsets[direction]);
    }

    // The squares that have one of `squares` next to them in `direction`.
    Bitboard before(const Bitboard& squares, Direction direction) const
    {
        return shifted(squares, opposite(direction));
    }

    // A direction in which `spot` has one of `squares` next to it.
    std::optional<Direction> sideIn(const Bitboard& squares, Spot spot) const
    {
        for (const Direction side : allDirections) {
            if (squares.has(next(spot, side)))
                return side;
        }
        return std::nullopt;
    }

    Bitboard neighbours(const Bitboard& squares) const
    {
        return squares.shifted(1) | squares.shifted(-1) | squares.shifted(layout.stride()) |
               squares.shifted(-layout.stride());
    }

    Bitboard flood(Spot from, const Bitboard& open) const
    {
        m_budget.spend(1);
        return open.floodedFrom(from, layout.stride());
    }

    Bitboard regionOf(const Position& position) const
    {
        return flood(position.player, floor - position.boxes);
    }

    template <typename Function>
    void forEachRegion(Bitboard open, Function visit) const
    {
        while (const Spot seed = open.first()) {
            const Bitboard region = flood(seed, open);
            open -= region;
            visit(region);
        }
    }

    int countRegions(const Bitboard& open) const;

    // Whether the open neighbours of `spot` are connected through the eight squares around it. If so, a box
    // there cannot split a region, which saves a flood fill.
    bool isEasyToPass(Spot spot, const Bitboard& open) const;

    // The boxes that a player in `region` can move one square in `direction`, onto a square in `landings`.
    Bitboard movable(const Bitboard& boxes, const Bitboard& region, const Bitboard& landings,
                     Direction direction, Way way) const;

    std::vector<Point> pointsOf(const Bitboard& squares) const;

    const Layout& layout;
    Bitboard floor;
    Bitboard goals;
    Position start; // The player's spot is not normalised.

private:
    ThreadBudget& m_budget = ThreadBudget::current();
    PerDirection<int> m_offsets;
};

} // namespace gridwright::checker::ENGINE
