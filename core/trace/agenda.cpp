#include "core/trace/agenda.h"

namespace gridwright {

void Agenda::put(CellId cell, double priority)
{
    if (!m_recorder.takesNotes())
        return;
    const auto [entry, isNew] = m_slotOf.try_emplace(cell, m_end);
    if (isNew)
        append(cell);
    m_recorder.note(Note::Keys, entry->second, Planes::wordFor(priority));
}

void Agenda::remove(CellId cell)
{
    if (const auto entry = m_recorder.takesNotes() ? m_slotOf.find(cell) : m_slotOf.end();
        entry != m_slotOf.end()) {
        const std::uint32_t slot = entry->second;
        m_slotOf[cellId(m_recorder.planes().word(Note::Slots, m_end - 1) - 1)] = slot;
        m_slotOf.erase(entry);
        replaceWithNewest(slot);
    }
}

void Agenda::append(CellId cell)
{
    m_recorder.note(Note::Slots, m_end, static_cast<std::uint32_t>(cell) + 1);
    m_recorder.note(Note::Ends, 1, ++m_end);
}

void Agenda::move(std::size_t from, std::size_t to)
{
    for (const Note note : {Note::Slots, Note::Keys})
        m_recorder.note(note, to, m_recorder.planes().word(note, from));
}

std::size_t agendaSize(const Planes& planes)
{
    return planes.word(Note::Ends, 1) - planes.word(Note::Ends, 0);
}

std::vector<AgendaEntry> agendaIn(const Planes& planes, AgendaKind kind, std::size_t most)
{
    const std::size_t first = planes.word(Note::Ends, 0);
    const std::size_t size = agendaSize(planes);
    std::vector<AgendaEntry> entries(std::min(most, size));
    const auto all =
        std::views::iota(std::size_t{0}, size) | std::views::transform([&](std::size_t position) {
            const std::size_t slot = first + (kind == AgendaKind::Stack ? size - 1 - position : position);
            return AgendaEntry{cellId(planes.word(Note::Slots, slot) - 1), planes.number(Note::Keys, slot)};
        });
    if (kind != AgendaKind::Heap) {
        std::ranges::copy_n(all.begin(), std::ssize(entries), entries.begin());
        return entries;
    }
    // Of equals, a search takes the one that seems nearest to the goal.
    const auto rank = [&](const AgendaEntry& entry) {
        return std::pair(entry.priority, planes.number(Note::Estimates, indexOf(entry.cell)));
    };
    std::ranges::partial_sort_copy(all, entries, {}, rank, rank);
    return entries;
}

} // namespace gridwright
