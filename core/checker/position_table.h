#pragma once

#include "core/checker/floor.h"

#include <deque>
#include <span>

namespace gridwright::checker {

using PositionId = std::uint32_t;

// Numbers the positions that a search meets. A position is a key of fixed length, and whole keys are
// compared: a proof cannot rest on a hash alone.
class PositionTable {
public:
    explicit PositionTable(std::size_t keyLength);

    struct Entry {
        PositionId id;
        bool isNew;
    };
    Entry insert(std::span<const Spot> key);

    std::span<const Spot> key(PositionId id) const;

    // Counts the larger index that the next insertion may need.
    std::size_t bytes() const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        PositionId idPlusOne = 0;
    };

    bool isCrowded() const { return 2 * m_count >= m_slots.size(); }
    void grow();

    std::size_t m_keyLength;
    std::size_t m_keysInPage;
    std::size_t m_count = 0;
    std::vector<std::vector<Spot>> m_pages; // Paged, so that growing never copies the keys.
    std::vector<Slot> m_slots;
};

} // namespace gridwright::checker
