#include "core/checker/search/meeting_table.h"

namespace gridwright::checker::ENGINE {

void MeetingTable::open(std::size_t bytes)
{
    if (bytes < 2 * megabyte) // The filters alone take half of that.
        return;
    // More positions would fill a filter, and then the threads would queue for the lock.
    constexpr std::size_t mostForFilter = 600'000;
    m_mostPositions = std::min(mostForFilter, bytes / 2 / (8 * ThreadBudget::current().wordCount() + 64));
    for (std::optional<Side>& side : m_sides)
        side.emplace();
    m_isOpen = true;
}

void MeetingTable::add(const PositionTree& tree, NodeId id, Way way, Ids& ids)
{
    if (!isRecording(way))
        return;
    Side& side = *m_sides[static_cast<std::size_t>(way)];
    const std::scoped_lock lock(side.mutex);
    if (side.tree.size() >= m_mostPositions)
        side.isFull = true;
    ids.resize(tree.size(), noNode);
    Vector<NodeId> missing;
    for (; id != noNode && ids[id] == noNode; id = tree.parentOf(id))
        missing.push_back(id);
    NodeId parent = id == noNode ? noNode : ids[id];
    for (const NodeId node : std::views::reverse(missing)) {
        const Position& position = tree[node];
        if (parent == noNode && tree.find(position) != node) {
            side.tree.insertHidden(position);
            parent = side.tree.size() - 1;
        } else {
            parent = side.tree.insert(position, parent) ? side.tree.size() - 1 : side.tree.find(position);
            const auto [word, bits] = side.filterBitsOf(PositionTree::hashOf(position));
            word.fetch_or(bits, std::memory_order_relaxed);
        }
        ids[node] = parent;
    }
}

std::optional<Path> MeetingTable::Side::pathTo(const Position& position)
{
    const std::scoped_lock lock(mutex);
    const NodeId id = tree.find(position);
    return id == noNode ? std::nullopt : std::optional(tree.pathTo(id));
}

} // namespace gridwright::checker::ENGINE
