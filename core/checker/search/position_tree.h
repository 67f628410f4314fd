#pragma once

#include "core/base/memory.h"
#include "core/checker/board/level_map.h"

namespace gridwright::checker::ENGINE {

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

using Path = Vector<Position>; // Consecutive positions differ in the square of one box.

// A transposition table that also stores each position's parent. It compares whole positions, because a hash
// collision could otherwise give a false proof.
class PositionTree {
public:
    NodeId size() const { return m_nodes.size(); }
    const Position& operator[](NodeId id) const { return m_nodes[id].position; }
    NodeId parentOf(NodeId id) const { return m_nodes[id].parent; }
    void setParent(NodeId id, NodeId parent) { m_nodes[id].parent = parent; }

    static std::uint32_t hashOf(const Position& position)
    {
        return static_cast<std::uint32_t>(Position::Hash()(position));
    }

    NodeId find(const Position& position) const { return find(position, hashOf(position)); }
    NodeId find(const Position& position, std::uint32_t hash) const
    {
        return m_slots[slotFor(position, hash)].id;
    }

    // Starts to load what find() will read.
    void prefetch(std::uint32_t hash) const { gridwright::prefetch(&m_slots[hash & (m_slots.size() - 1)]); }

    // Returns false if the position was already stored. A new position gets the id size() - 1.
    bool insert(const Position& position, NodeId parent);

    // Adds a position that find() will not return, such as a root that the search must be able to reach
    // again.
    void insertHidden(const Position& position, NodeId parent = noNode)
    {
        m_nodes.append({position, parent});
    }

    // From its root to `id`.
    Path pathTo(NodeId id) const;

private:
    struct Node {
        Position position;
        NodeId parent;
    };
    struct Slot {
        std::uint32_t hash = 0;
        NodeId id = noNode;
    };

    std::size_t slotFor(const Position& position, std::uint32_t hash) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = hash & mask;
        while (m_slots[at].id != noNode && (m_slots[at].hash != hash || (*this)[m_slots[at].id] != position))
            at = (at + 1) & mask;
        return at;
    }

    void grow();

    PagedArray<Node> m_nodes;
    Vector<Slot> m_slots = Vector<Slot>(128);
};

// Joins the paths of two opposite searches that end in the same position into one path from start to goals.
// `way` is the direction of `own`.
Path joined(Path own, const Path& other, Way way);

} // namespace gridwright::checker::ENGINE
