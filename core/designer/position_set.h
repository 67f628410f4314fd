#pragma once

#include "core/base/random.h"
#include "core/sokoban/floor_map.h"

namespace gridwright {

// The positions that a search has finished with: for each arrangement of boxes, the squares that the player
// has stood on. An arrangement is known only by its hash, so this can guide a search but prove nothing.
class PositionSet {
public:
    using Hash = std::uint64_t;

    // An arrangement's hash is the sum of those of its boxes.
    static constexpr Hash hashOf(Place box) { return Random(box).next(); }

    explicit PositionSet(int placeCount);

    bool contains(Hash boxes, Place player) const;
    void add(Hash boxes, std::span<const Place> players);

private:
    struct Slot {
        Hash boxes = 0;
        std::size_t firstWord = 0; // Zero while the slot is empty.
    };

    std::size_t slotOf(Hash boxes) const;

    std::size_t m_wordsEach;
    std::vector<Slot> m_slots;
    std::vector<std::uint64_t> m_words; // The first arrangement's worth stays clear, for empty slots.
};

} // namespace gridwright
