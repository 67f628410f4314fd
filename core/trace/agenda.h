#pragma once

#include "core/trace/recorder.h"

#include <unordered_map>

namespace gridwright {

enum class AgendaKind : std::uint8_t { None, Stack, Queue, Bag, Heap };

// Mirrors an algorithm's stack, queue, bag or heap in the notes, for a watcher to see.
class Agenda {
public:
    explicit Agenda(Recorder& recorder) : m_recorder(recorder) {}

    void push(CellId cell)
    {
        if (m_recorder.takesNotes())
            append(cell);
    }
    void popNewest() { m_recorder.note(Note::Ends, 1, --m_end); }
    void popOldest() { m_recorder.note(Note::Ends, 0, ++m_first); }

    // Positions count from the oldest. The newest or the oldest fills the gap.
    void replaceWithNewest(std::size_t position)
    {
        if (m_recorder.takesNotes())
            move(m_end - 1, m_first + position);
        popNewest();
    }
    void replaceWithOldest(std::size_t position)
    {
        if (m_recorder.takesNotes())
            move(m_first, m_first + position);
        popOldest();
    }

    // For a heap, which holds a cell at most once.
    void put(CellId cell, double priority);
    void remove(CellId cell);

private:
    void append(CellId cell);
    void move(std::size_t from, std::size_t to);

    Recorder& m_recorder;
    std::uint32_t m_first = 0;
    std::uint32_t m_end = 0;
    std::unordered_map<CellId, std::uint32_t> m_slotOf;
};

struct AgendaEntry {
    CellId cell;
    std::optional<double> priority;
};

std::size_t agendaSize(const Planes& planes);

// The first few, in the order in which they would be taken.
std::vector<AgendaEntry> agendaIn(const Planes& planes, AgendaKind kind, std::size_t most);

} // namespace gridwright
