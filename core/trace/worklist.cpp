#include "core/trace/worklist.h"

#include <cmath>

namespace gridwright {

void Worklist::put(CellId cell, std::int64_t priority, bool isInSecondHeap)
{
    if (!m_recorder.takesNotes())
        return;
    const auto [found, isNew] = m_slotOf.try_emplace(entryFor(cell, isInSecondHeap), m_end);
    if (isNew)
        append(found->first);
    m_recorder.note(Note::Keys, found->second, static_cast<std::uint32_t>(priority >> 32U) + 1);
    m_recorder.note(Note::Fractions, found->second, static_cast<std::uint32_t>(priority));
}

void Worklist::remove(CellId cell, bool isInSecondHeap)
{
    if (const auto found =
            m_recorder.takesNotes() ? m_slotOf.find(entryFor(cell, isInSecondHeap)) : m_slotOf.end();
        found != m_slotOf.end()) {
        const std::uint32_t slot = found->second;
        m_slotOf[m_recorder.planes().word(Note::Slots, m_end - 1)] = slot;
        m_slotOf.erase(found);
        replaceWithNewest(slot);
    }
}

void Worklist::append(std::uint32_t entry)
{
    m_recorder.note(Note::Slots, m_end, entry);
    m_recorder.note(Note::Ends, 1, ++m_end);
}

void Worklist::move(std::size_t from, std::size_t to)
{
    for (const Note note : {Note::Slots, Note::Keys, Note::Fractions})
        m_recorder.note(note, to, m_recorder.planes().word(note, from));
}

std::size_t worklistSize(const Planes& planes)
{
    return planes.word(Note::Ends, 1) - planes.word(Note::Ends, 0);
}

std::vector<WorklistEntry> worklistIn(const Planes& planes, WorklistKind kind, std::size_t most)
{
    const std::size_t first = planes.word(Note::Ends, 0);
    const std::size_t size = worklistSize(planes);
    const auto all =
        std::views::iota(std::size_t{0}, size) | std::views::transform([&](std::size_t position) {
            const std::size_t slot = first + (kind == WorklistKind::Stack ? size - 1 - position : position);
            return std::array{planes.word(Note::Keys, slot), planes.word(Note::Fractions, slot),
                              planes.word(Note::Slots, slot)};
        });
    std::vector<std::array<std::uint32_t, 3>> shown(std::min(most, size));
    if (kind == WorklistKind::Heap)
        std::ranges::partial_sort_copy(all, shown);
    else
        std::ranges::copy_n(all.begin(), std::ssize(shown), shown.begin());

    std::vector<WorklistEntry> entries;
    entries.reserve(shown.size());
    for (const auto [key, fraction, entry] : shown)
        entries.push_back({cellId((entry & ~Worklist::secondHeapBit) - 1),
                           key == 0 ? std::nullopt : std::optional(key - 1 + std::ldexp(fraction, -32))});
    return entries;
}

} // namespace gridwright
