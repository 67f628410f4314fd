#include "core/checker/board/lone_box.h"

namespace gridwright::checker::ENGINE {

LoneBox::LoneBox(const LevelMap& map, const Bitboard& open) : m_map(map), m_tree(map.layout.spotCount())
{
    for (const Direction side : allDirections)
        m_hasSide[side] = open & map.before(open, side);
    for (const Direction a : allDirections) {
        for (const Direction b : allDirections)
            m_joins[a][b] = m_hasSide[a] & m_hasSide[b];
    }
    findCuts(open);
    Work work = 0; // A flood fill for each part that a box may cut the floor into.
    open.forEach([&](Spot spot) {
        if (map.isEasyToPass(spot, open))
            return;
        m_hardToPass.add(spot);
        const TreeNode& node = m_tree[spot];
        work += std::popcount(node.cutSides) + (node.isRoot ? 0 : 1);
    });
    ThreadBudget::current().spend(work);
}

Bitboard LoneBox::reach(const Bitboard& from, Way way) const
{
    Bitboard reached = from;
    if constexpr (ENGINE_WORDS == 0) {
        spread(from, way, [&](Spot box, Direction, int) { reached.add(box); });
        return reached;
    }
    // On a small board it is faster to move all the states at once.
    States seen;
    for (const Direction side : allDirections)
        seen[side] = from & m_hasSide[side];
    for (States layer = seen;;) {
        ThreadBudget::current().spend(1);
        States moved;
        for (const Direction side : allDirections)
            moved[side] = m_map.shifted(layer[side], heading(side, way)) & m_hasSide[side];
        Bitboard fresh;
        for (const Direction side : allDirections) {
            layer[side] = {};
            for (const Direction other : allDirections)
                layer[side] |= moved[other] & m_joins[other][side];
            seen[side] |= layer[side] -= seen[side];
            fresh |= layer[side];
        }
        if (fresh.isEmpty())
            return reached;
        reached |= fresh;
    }
}

// Hopcroft and Tarjan's depth-first search for cut vertices. If no edge leads from a subtree to a square
// above its parent, a box on the parent separates the sides in that subtree from the others.
void LoneBox::findCuts(const Bitboard& open)
{
    struct Frame {
        Spot spot;
        std::uint32_t low;
        std::uint32_t sidesTried = 0;
    };
    Vector<Frame> stack;
    std::uint32_t count = 0;
    const auto enter = [&](Spot spot, Direction toParent) {
        m_tree[spot] = {.first = ++count, .toParent = toParent, .isRoot = stack.empty()};
        stack.push_back({spot, count});
    };
    const auto advance = [&] {
        Frame& top = stack.back();
        while (top.sidesTried < allDirections.size()) {
            const Direction side = allDirections[top.sidesTried++];
            const Spot next = m_map.next(top.spot, side);
            if (m_tree[next].first != 0) {
                top.low = std::min(top.low, m_tree[next].first);
            } else if (open.has(next)) {
                enter(next, opposite(side));
                return;
            }
        }
        const Frame done = top;
        m_tree[done.spot].last = count;
        stack.pop_back();
        if (stack.empty())
            return;
        stack.back().low = std::min(stack.back().low, done.low);
        if (done.low >= m_tree[stack.back().spot].first)
            cutOff(done.spot);
    };
    open.forEach([&](Spot root) {
        if (m_tree[root].first == 0)
            enter(root, {});
        while (!stack.empty())
            advance();
    });
}

// Call when the child's subtree has just been finished, so that it holds the highest numbers.
void LoneBox::cutOff(Spot child)
{
    const Spot cut = m_map.next(child, m_tree[child].toParent);
    m_tree[cut].cutSides |=
        static_cast<std::uint8_t>(1U << static_cast<unsigned>(opposite(m_tree[child].toParent)));
    const auto isInside = [&](Direction side) {
        return m_tree[m_map.next(cut, side)].first >= m_tree[child].first;
    };
    for (const Direction a : allDirections) {
        for (const Direction b : allDirections) {
            if (isInside(a) != isInside(b))
                m_joins[a][b].remove(cut);
        }
    }
}

} // namespace gridwright::checker::ENGINE
