#pragma once

#include "core/trace/recorder.h"

#include <cassert>
#include <unordered_map>

namespace gridwright {

enum class WorklistKind : std::uint8_t { None, Stack, Queue, Bag, Heap };

// Copies an algorithm's stack, queue, bag or heap into the notes, so that Watch mode can show it.
class Worklist {
public:
    static constexpr std::uint32_t secondHeapBit = 1U << 31U;

    explicit Worklist(Recorder& recorder) : m_recorder(recorder) {}

    void push(CellId cell)
    {
        if (m_recorder.takesNotes())
            append(entryFor(cell, false));
    }
    void popNewest()
    {
        assert(!m_recorder.takesNotes() || m_first < m_end);
        m_recorder.note(Note::Ends, 1, --m_end);
    }
    void popOldest()
    {
        assert(!m_recorder.takesNotes() || m_first < m_end);
        m_recorder.note(Note::Ends, 0, ++m_first);
    }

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

    // For one or two heaps, each of which holds a cell at most once. A priority has 32 bits after the point.
    // The algorithm must take the least priority; of equals, the first heap's; and then the lowest cell.
    void put(CellId cell, std::int64_t priority, bool isInSecondHeap = false);
    void remove(CellId cell, bool isInSecondHeap = false);

private:
    static std::uint32_t entryFor(CellId cell, bool isInSecondHeap)
    {
        return (static_cast<std::uint32_t>(cell) + 1) | (isInSecondHeap ? secondHeapBit : 0);
    }
    void append(std::uint32_t entry);
    void move(std::size_t from, std::size_t to);

    Recorder& m_recorder;
    std::uint32_t m_first = 0;
    std::uint32_t m_end = 0;
    std::unordered_map<std::uint32_t, std::uint32_t> m_slotOf; // By entry.
};

struct WorklistEntry {
    CellId cell;
    std::optional<double> priority;
};

std::size_t worklistSize(const Planes& planes);

// The first few, in the order in which they would be taken. A bag's order means nothing.
std::vector<WorklistEntry> worklistIn(const Planes& planes, WorklistKind kind, std::size_t most);

} // namespace gridwright
