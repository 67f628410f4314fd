#pragma once

#include "core/checker/board/terrain.h"

namespace gridwright::checker::ENGINE {

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

using Path = Vector<Position>; // Each differs from the one before by the place of one box.

// The positions that a search has met, each with the one that led to it. Whole positions are compared: a
// proof cannot rest on a hash alone.
class PositionTree {
public:
    NodeId size() const { return m_nodes.size(); }
    const Position& operator[](NodeId id) const { return m_nodes[id].position; }
    NodeId parentOf(NodeId id) const { return m_nodes[id].parent; }
    void setParent(NodeId id, NodeId parent) { m_nodes[id].parent = parent; }

    NodeId find(const Position& position) const { return m_slots[slotFor(position, hashOf(position))].id; }

    // False if it was known. A new position is numbered size() - 1.
    bool insert(const Position& position, NodeId parent);

    // A position that find() never finds, such as a root that the search must be able to come back to.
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

    static std::uint32_t hashOf(const Position& position)
    {
        return static_cast<std::uint32_t>(Position::Hash()(position));
    }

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

// A whole solution, from the paths of a search in this direction and one in the other to the same position.
Path joined(Path own, const Path& other, Way way);

} // namespace gridwright::checker::ENGINE
