#pragma once

#include "core/checker/search/position_tree.h"

#include <atomic>
#include <mutex>

namespace gridwright::checker::ENGINE {

// The positions that any search on any thread has expanded, with a path to each. A search that reaches one
// from the opposite direction has a solution. The positions stay when their search is restarted.
class MeetingTable {
public:
    // For each node of a search's own tree, its id in this table or noNode.
    using Ids = Vector<NodeId>;

    // The table ignores all positions until then, so that an easy level need not pay for it. Call this before
    // other threads start. When the table has about that many bytes, it takes no more positions.
    void open(std::size_t bytes);

    // Whether it has every position that was added this way since it was opened.
    bool isRecording(Way way) const { return m_isOpen && !m_sides[static_cast<std::size_t>(way)]->isFull; }

    // Adds a node and its ancestors.
    void add(const PositionTree& tree, NodeId id, Way way, Ids& ids);

    // The path to a position from the end where searches that way begin. It takes the lock only if a Bloom
    // filter lets the position pass.
    std::optional<Path> pathTo(const Position& position, std::uint32_t hash, Way way)
    {
        if (!m_isOpen)
            return std::nullopt;
        Side& side = *m_sides[static_cast<std::size_t>(way)];
        const auto [word, bits] = side.filterBitsOf(hash);
        return (word.load(std::memory_order_relaxed) & bits) == bits ? side.pathTo(position) : std::nullopt;
    }

private:
    struct Side {
        static constexpr unsigned filterIndexBits = 16;

        Side() : filter(1U << filterIndexBits) {}

        std::pair<std::atomic<std::uint64_t>&, std::uint64_t> filterBitsOf(std::uint32_t positionHash)
        {
            const std::uint64_t hash = positionHash * 0x9e3779b97f4a7c15U;
            const auto bit = [&](unsigned shift) { return std::uint64_t{1} << (hash >> shift & 63U); };
            return {filter[hash >> (64 - filterIndexBits)], bit(30) | bit(36) | bit(42)};
        }
        std::optional<Path> pathTo(const Position& position);

        std::atomic<bool> isFull = false;
        std::mutex mutex;
        PositionTree tree;
        Vector<std::atomic<std::uint64_t>> filter;
    };

    bool m_isOpen = false;
    std::size_t m_mostPositions = 0;
    std::array<std::optional<Side>, 2> m_sides;
};

} // namespace gridwright::checker::ENGINE
