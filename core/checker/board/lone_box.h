#pragma once

#include "core/checker/board/level_map.h"

namespace gridwright::checker::ENGINE {

// Computes where a box can go when there are no other boxes. It allows for the box blocking the player's walk
// from one of its sides to another.
class LoneBox {
public:
    LoneBox(const LevelMap& map, const Bitboard& open);

    // A breadth-first search, in time linear in the floor. Calls `visit(box, side, moves)` once for each
    // square that a box on one of `from` can reach and each side of it that the player can then be on.
    template <typename Function>
    void spread(const Bitboard& from, Way way, Function visit) const;

    // Every square that a box on one of `from` can reach, including `from`.
    Bitboard reach(const Bitboard& from, Way way) const;

    // Whether the player can walk from one side of a box to another.
    bool joins(Spot box, Direction a, Direction b) const { return m_joins[a][b].has(box); }

    // The squares for which LevelMap::isEasyToPass() is false.
    const Bitboard& hardToPass() const { return m_hardToPass; }

    // A side of the box that the player can walk to. It is the same one from wherever the player can walk.
    Direction sideFacing(Spot box, Spot player) const;

private:
    // A square in a depth-first tree of the floor. Its subtree has the numbers from `first` to `last`.
    struct TreeNode {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        Direction toParent = {};
        bool isRoot = false;
        std::uint8_t cutSides = 0; // A bit for each child whose subtree a box here cuts off.
    };

    // For each direction, the box's squares with the player on that side of it.
    using States = PerDirection<Bitboard>;

    // The direction in which a player on `side` moves the box.
    static Direction heading(Direction side, Way way) { return way == Way::Forward ? opposite(side) : side; }

    void findCuts(const Bitboard& open);
    void cutOff(Spot child);

    const LevelMap& m_map;
    States m_hasSide;
    PerDirection<States> m_joins;
    Bitboard m_hardToPass;
    Vector<TreeNode> m_tree;
};

inline Direction LoneBox::sideFacing(Spot box, Spot player) const
{
    const std::uint32_t number = m_tree[player].first;
    for (unsigned sides = m_tree[box].cutSides; sides != 0; sides &= sides - 1) {
        const auto side = static_cast<Direction>(std::countr_zero(sides));
        if (const TreeNode& child = m_tree[m_map.next(box, side)];
            child.first <= number && number <= child.last)
            return side;
    }
    return m_tree[box].toParent;
}

template <typename Function>
void LoneBox::spread(const Bitboard& from, Way way, Function visit) const
{
    States unseen = m_hasSide;
    Vector<std::pair<Spot, Direction>> layer;
    Vector<std::pair<Spot, Direction>> nextLayer;
    const auto arrive = [&](Spot box, Direction side) {
        if (!unseen[side].has(box))
            return;
        for (const Direction other : allDirections) {
            if (joins(box, side, other)) {
                unseen[other].remove(box);
                nextLayer.emplace_back(box, other);
            }
        }
    };
    from.forEach([&](Spot box) {
        for (const Direction side : allDirections)
            arrive(box, side);
    });
    for (int moves = 0; moves == 0 || !nextLayer.empty(); ++moves) {
        ThreadBudget::current().spend(1);
        layer.swap(nextLayer);
        nextLayer.clear();
        for (const auto& [box, side] : layer) {
            visit(box, side, moves);
            arrive(m_map.next(box, heading(side, way)), side);
        }
    }
}

} // namespace gridwright::checker::ENGINE
