#pragma once

#include "core/base/random.h"
#include "core/sokoban/floor_map.h"

namespace gridwright {

// The closed set of a search: for each arrangement of boxes, the player squares already visited. Arrangements
// are compared by hash only, so it must not be used for proofs.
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
    std::vector<std::uint64_t> m_words; // The first m_wordsEach words stay zero, for empty slots.
};

} // namespace gridwright
