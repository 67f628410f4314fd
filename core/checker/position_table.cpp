#include "core/checker/position_table.h"

#include <algorithm>
#include <utility>

namespace gridwright::checker {
namespace {

constexpr std::size_t spotsInPage = 16384;

std::uint32_t hashOf(std::span<const Spot> key)
{
    std::uint64_t hash = 0;
    for (const Spot spot : key)
        hash = (hash ^ (hash >> 29U) ^ spot) * 0x9e3779b97f4a7c15U;
    return static_cast<std::uint32_t>(hash >> 32U);
}

} // namespace

PositionTable::PositionTable(std::size_t keyLength)
    : m_keyLength(keyLength), m_keysInPage(spotsInPage / keyLength + 1), m_slots(256)
{
}

PositionTable::Entry PositionTable::insert(std::span<const Spot> key)
{
    if (isCrowded())
        grow();
    const std::uint32_t hash = hashOf(key);
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    for (; m_slots[at].idPlusOne != 0; at = (at + 1) & mask) {
        const PositionId id = m_slots[at].idPlusOne - 1;
        if (m_slots[at].hash == hash && std::ranges::equal(key, this->key(id)))
            return {id, false};
    }
    if (m_count % m_keysInPage == 0)
        m_pages.emplace_back().reserve(m_keysInPage * m_keyLength);
    m_pages.back().insert(m_pages.back().end(), key.begin(), key.end());
    const auto id = static_cast<PositionId>(m_count++);
    m_slots[at] = {hash, id + 1};
    return {id, true};
}

std::span<const Spot> PositionTable::key(PositionId id) const
{
    return std::span(m_pages[id / m_keysInPage]).subspan(id % m_keysInPage * m_keyLength, m_keyLength);
}

std::size_t PositionTable::bytes() const
{
    return m_pages.size() * m_keysInPage * m_keyLength * sizeof(Spot) +
           m_slots.size() * sizeof(Slot) * (isCrowded() ? 3 : 1);
}

void PositionTable::grow()
{
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const std::size_t mask = m_slots.size() - 1;
    for (const Slot slot : old) {
        if (slot.idPlusOne == 0)
            continue;
        std::size_t at = slot.hash & mask;
        while (m_slots[at].idPlusOne != 0)
            at = (at + 1) & mask;
        m_slots[at] = slot;
    }
}

} // namespace gridwright::checker
