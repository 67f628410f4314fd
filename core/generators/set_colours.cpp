#include "core/generators/set_colours.h"

namespace gridwright {

void SetColours::join(CellId one, CellId other)
{
    if (m_sets.sizeOf(indexOf(one)) < m_sets.sizeOf(indexOf(other)))
        std::swap(one, other);
    std::vector<CellId> added = treeOf(other, one);
    m_sets.join(indexOf(one), indexOf(other));
    const bool isFirstPair = groupOf(one) == 0;
    if (isFirstPair)
        added.push_back(one);
    paint(added, isFirstPair ? freestGroupFor(added) : groupOf(one));
    settle(one, neighboursOf(added));
}

std::uint32_t SetColours::groupOf(CellId cell) const
{
    return m_carver.recorder.planes().word(Note::Groups, indexOf(cell));
}

std::vector<CellId> SetColours::treeOf(CellId cell, CellId leftOut) const
{
    std::vector<CellId> tree;
    for (std::vector<std::pair<CellId, CellId>> waiting{{cell, leftOut}}; !waiting.empty();) {
        const auto [next, parent] = waiting.back();
        waiting.pop_back();
        tree.push_back(next);
        for (const Port port : portsIn(m_carver.openPorts(next))) {
            if (const CellId child = m_carver.beyond(next, port); child != parent)
                waiting.emplace_back(child, next);
        }
    }
    return tree;
}

// The coloured cells of other sets that share a side with it.
std::vector<CellId> SetColours::neighboursOf(const std::vector<CellId>& tree)
{
    const auto own = m_sets.rootOf(indexOf(tree.front()));
    std::vector<CellId> neighbours;
    for (const CellId cell : tree) {
        for (const Port side : portsIn(m_carver.topology.sides())) {
            if (const Link link = m_carver.topology.link(cell, side);
                link && groupOf(link.cell) != 0 && m_sets.rootOf(indexOf(link.cell)) != own)
                neighbours.push_back(link.cell);
        }
    }
    return neighbours;
}

// One that no neighbour has, or else the one whose largest holder is smallest.
std::uint32_t SetColours::freestGroupFor(const std::vector<CellId>& tree)
{
    std::array<std::size_t, groupColourCount> largest{};
    for (const CellId neighbour : neighboursOf(tree)) {
        std::size_t& size = largest[groupOf(neighbour) - 1];
        size = std::max(size, m_sets.sizeOf(indexOf(neighbour)));
    }
    const auto inTurn = std::views::iota(m_lastGroup, m_lastGroup + groupColourCount) |
                        std::views::transform([](std::uint32_t each) { return each % groupColourCount; });
    return m_lastGroup = 1 + std::ranges::min(inTurn, {}, [&](std::uint32_t each) { return largest[each]; });
}

void SetColours::paint(const std::vector<CellId>& tree, std::uint32_t group)
{
    for (const CellId cell : tree)
        m_carver.recorder.note(Note::Groups, indexOf(cell), group);
}

// Of two sets that touch and look alike, the smaller changes. That may pass the clash on to a still smaller
// one.
void SetColours::settle(CellId cell, const std::vector<CellId>& neighbours, int depth)
{
    constexpr int deepest = 8; // It would take 24 neighbours, all of different colours, at every step.
    for (const CellId neighbour : neighbours) {
        if (groupOf(neighbour) != groupOf(cell) || depth == deepest)
            continue;
        const CellId smaller =
            m_sets.sizeOf(indexOf(neighbour)) <= m_sets.sizeOf(indexOf(cell)) ? neighbour : cell;
        const std::vector<CellId> tree = treeOf(smaller);
        paint(tree, freestGroupFor(tree));
        settle(smaller, neighboursOf(tree), depth + 1);
    }
}

} // namespace gridwright
