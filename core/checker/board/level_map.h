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
    [[gnu::always_inline]] Bitboard shifted(const Bitboard& squares, Direction direction) const
    {
        switch (direction) { // Constant distances give much shorter code.
        case Direction::Up:
            return squares.lowered(m_stride);
        case Direction::Right:
            return squares.raised(1);
        case Direction::Down:
            return squares.raised(m_stride);
        case Direction::Left:
            break;
        }
        return squares.lowered(1);
    }

    // The squares that have one of `squares` next to them in `direction`.
    [[gnu::always_inline]] Bitboard before(const Bitboard& squares, Direction direction) const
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
        return squares.raised(1) | squares.lowered(1) | squares.raised(m_stride) | squares.lowered(m_stride);
    }

    Bitboard flood(Spot from, const Bitboard& open) const
    {
        m_budget.spend(1);
        return open.floodedFrom(from, m_stride);
    }

    // The same from many squares, which saves most of the work if they are most of the result.
    Bitboard flood(const Bitboard& from, const Bitboard& open) const
    {
        m_budget.spend(1);
        return open.floodedFrom(from, m_stride);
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
    bool isEasyToPass(Spot spot, const Bitboard& open) const
    {
        return joinedBlocks[open.threeFrom(next(spot, Direction::Up) - 1) | open.threeFrom(spot - 1) << 3U |
                            open.threeFrom(next(spot, Direction::Down) - 1) << 6U];
    }

    // The boxes that a player in `region` can move one square in `direction`, onto a square in `landings`.
    [[gnu::always_inline]] Bitboard movable(const Bitboard& boxes, const Bitboard& region,
                                            const Bitboard& landings, Direction direction, Way way) const
    {
        if (way == Way::Forward)
            return boxes & shifted(region, direction) & before(landings - boxes, direction);
        return boxes & before(region & landings & before(region, direction), direction);
    }

    std::vector<Point> pointsOf(const Bitboard& squares) const;

    const Layout& layout;
    Bitboard floor;
    Bitboard goals;
    Position start; // The player's spot is not normalised.

private:
    // For each pattern of a block of three by three squares, one bit each in reading order: whether the open
    // sides of its centre are connected around it.
    static constexpr std::array<bool, 512> joinedBlocks = [] {
        constexpr std::array<unsigned, 8> clockwise{1, 2, 5, 8, 7, 6, 3, 0};
        std::array<bool, 512> joined{};
        for (unsigned block = 0; block < joined.size(); ++block) {
            int arcs = 0;
            for (unsigned side = 0; side < 8; side += 2) {
                const auto isOpen = [&](unsigned step) {
                    return (block >> clockwise[(side + step) % 8] & 1U) != 0;
                };
                arcs += isOpen(0) && !(isOpen(1) && isOpen(2)) ? 1 : 0;
            }
            joined[block] = arcs <= 1;
        }
        return joined;
    }();

    ThreadBudget& m_budget = ThreadBudget::current();
    unsigned m_stride = layout.stride();
    PerDirection<int> m_offsets;
};

} // namespace gridwright::checker::ENGINE
