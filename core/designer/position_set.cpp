#include "core/designer/position_set.h"

#include <cassert>
#include <utility>

namespace gridwright {

PositionSet::PositionSet(int placeCount)
    : m_wordsEach(placeCount / 64 + 1), m_slots(1024), m_words(m_wordsEach)
{
}

bool PositionSet::contains(Hash boxes, Place player) const
{
    assert(player >= 0 && static_cast<std::size_t>(player) < 64 * m_wordsEach);
    return ((m_words[m_slots[slotOf(boxes)].firstWord + player / 64] >> (player % 64)) & 1U) != 0;
}

void PositionSet::add(Hash boxes, std::span<const Place> players)
{
    if (3 * m_words.size() > m_slots.size() * m_wordsEach) {
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(4 * m_slots.size()))) {
            if (slot.firstWord != 0)
                m_slots[slotOf(slot.boxes)] = slot;
        }
    }
    Slot& slot = m_slots[slotOf(boxes)];
    if (slot.firstWord == 0) {
        slot = {boxes, m_words.size()};
        m_words.resize(m_words.size() + m_wordsEach);
    }
    for (const Place player : players)
        m_words[slot.firstWord + player / 64] |= std::uint64_t{1} << (player % 64);
}

std::size_t PositionSet::slotOf(Hash boxes) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t index = boxes & mask;
    while (m_slots[index].firstWord != 0 && m_slots[index].boxes != boxes)
        index = (index + 1) & mask;
    return index;
}

} // namespace gridwright
