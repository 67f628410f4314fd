#pragma once

#include "core/trace/recorder.h"

#include <cassert>
#include <unordered_map>

namespace gridwright {

class RecentSteps;

// A sorted list is a queue that is filled in the order of its priorities.
enum class WorklistKind : std::uint8_t { None, Stack, Queue, Bag, Heap, Sorted };

// A cell, or one of its walls.
struct WorklistItem {
    explicit(false) WorklistItem(CellId own, std::optional<std::uint8_t> wall = {}) : cell(own), port(wall) {}

    CellId cell;
    std::optional<std::uint8_t> port;
    bool isInSecondHeap = false;

    friend bool operator==(const WorklistItem&, const WorklistItem&) = default;
};

// Copies an algorithm's stack, queue, bag or heap into the notes, so that Watch mode can show it.
class Worklist {
public:
    explicit Worklist(Recorder& recorder) : m_recorder(recorder) {}

    void push(CellId cell)
    {
        if (m_recorder.takesNotes())
            append(cell);
    }
    // For a sorted list. A priority has 32 bits after the point.
    void push(WorklistItem item, std::int64_t priority);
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

    // For one or two heaps, each of which holds an item at most once. The algorithm must take the least
    // priority; of equals, the first heap's; and then the lowest cell.
    void put(WorklistItem item, std::int64_t priority);
    void remove(WorklistItem item);

private:
    void append(WorklistItem item);
    void setPriority(std::size_t slot, std::int64_t priority);
    void move(std::size_t from, std::size_t to);

    Recorder& m_recorder;
    std::uint32_t m_first = 0;
    std::uint32_t m_end = 0;
    std::unordered_map<std::uint32_t, std::uint32_t> m_slotOf; // By the word in the slot.
};

struct WorklistEntry : WorklistItem {
    std::optional<double> priority;
};

struct WorklistChanges {
    std::vector<WorklistEntry> left;
    std::vector<WorklistEntry> entered;
    std::vector<WorklistEntry> improved; // With the priorities that they had.
};

// More than this would take a frame to put in order.
inline constexpr std::size_t mostListedEntries = 200'000;

std::size_t worklistSize(const Planes& planes);

// The first few, in the order in which they would be taken. A bag's order means nothing.
std::vector<WorklistEntry> worklistIn(const Planes& planes, WorklistKind kind, std::size_t most);

WorklistChanges worklistChangesIn(const RecentSteps& steps);

} // namespace gridwright
