#include "core/checker/search/position_tree.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

bool PositionTree::insert(const Position& position, NodeId parent)
{
    if (2 * std::size_t{size()} >= m_slots.size())
        grow();
    const std::uint32_t hash = hashOf(position);
    Slot& slot = m_slots[slotFor(position, hash)];
    if (slot.id != noNode)
        return false;
    m_nodes.append({position, parent});
    slot = {hash, size() - 1};
    return true;
}

Path PositionTree::pathTo(NodeId id) const
{
    Path path;
    for (; id != noNode; id = parentOf(id))
        path.push_back((*this)[id]);
    std::ranges::reverse(path);
    return path;
}

void PositionTree::grow()
{
    Vector<Slot> larger(2 * m_slots.size());
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : m_slots) {
        if (slot.id == noNode)
            continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].id != noNode)
            at = (at + 1) & mask;
        larger[at] = slot;
    }
    m_slots = std::move(larger);
}

Path joined(Path own, const Path& other, Way way)
{
    assert(!own.empty() && !other.empty() && own.back() == other.back());
    own.insert(own.end(), other.rbegin() + 1, other.rend());
    if (way == Way::Backward)
        std::ranges::reverse(own);
    return own;
}

} // namespace gridwright::checker::ENGINE
