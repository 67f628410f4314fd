#include "core/trace/worklist.h"

#include "core/trace/recent_steps.h"

#include <cmath>
#include <ranges>
#include <set>

namespace gridwright {
namespace {

// A slot's word has the cell plus one, above it the port plus one, and at the top the heap.
constexpr unsigned portShift = 25;
constexpr unsigned heapShift = 31;

// The words of a slot, in the order that decides which is taken first.
using SlotWords = std::array<std::uint32_t, 3>;
constexpr std::array slotNotes{Note::Keys, Note::Fractions, Note::Slots};

std::uint32_t wordOf(WorklistItem item)
{
    assert(indexOf(item.cell) + 1 < 1U << portShift);
    return (static_cast<std::uint32_t>(item.cell) + 1) | (item.port ? *item.port + 1U : 0U) << portShift |
           (item.isInSecondHeap ? 1U : 0U) << heapShift;
}

WorklistEntry entryOf(SlotWords words)
{
    const auto [key, fraction, word] = words;
    WorklistEntry entry{cellId((word & ((1U << portShift) - 1)) - 1), {}};
    if (const std::uint32_t port = word >> portShift & 0xfU; port != 0)
        entry.port = static_cast<std::uint8_t>(port - 1);
    entry.isInSecondHeap = word >> heapShift != 0;
    if (key != 0)
        entry.priority = key - 1 + std::ldexp(fraction, -32);
    return entry;
}

// Those that hold something else now, or that have come into use or gone out of it.
std::set<std::size_t> changedSlots(const RecentSteps& steps)
{
    std::set<std::size_t> slots;
    for (const Note note : slotNotes)
        std::ranges::copy(steps.changedIn(note), std::inserter(slots, slots.end()));
    for (const std::size_t end : {0, 1}) {
        const auto [low, high] =
            std::minmax({steps.before(Note::Ends, end), steps.now().word(Note::Ends, end)});
        std::ranges::copy(std::views::iota(low, high), std::inserter(slots, slots.end()));
    }
    return slots;
}

} // namespace

void Worklist::push(WorklistItem item, std::int64_t priority)
{
    append(item);
    setPriority(m_end - 1, priority);
}

void Worklist::put(WorklistItem item, std::int64_t priority)
{
    if (!m_recorder.takesNotes())
        return;
    const auto [found, isNew] = m_slotOf.try_emplace(wordOf(item), m_end);
    if (isNew)
        append(item);
    setPriority(found->second, priority);
}

void Worklist::remove(WorklistItem item)
{
    if (const auto found = m_recorder.takesNotes() ? m_slotOf.find(wordOf(item)) : m_slotOf.end();
        found != m_slotOf.end()) {
        const std::uint32_t slot = found->second;
        m_slotOf[m_recorder.planes().word(Note::Slots, m_end - 1)] = slot;
        m_slotOf.erase(found);
        replaceWithNewest(slot);
    }
}

void Worklist::append(WorklistItem item)
{
    m_recorder.note(Note::Slots, m_end, wordOf(item));
    m_recorder.note(Note::Ends, 1, ++m_end);
}

void Worklist::setPriority(std::size_t slot, std::int64_t priority)
{
    m_recorder.note(Note::Keys, slot, static_cast<std::uint32_t>(priority >> 32U) + 1);
    m_recorder.note(Note::Fractions, slot, static_cast<std::uint32_t>(priority));
}

void Worklist::move(std::size_t from, std::size_t to)
{
    for (const Note note : slotNotes)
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
    std::vector<SlotWords> shown(std::min(most, size));
    if (kind == WorklistKind::Heap)
        std::ranges::partial_sort_copy(all, shown);
    else
        std::ranges::copy_n(all.begin(), std::ssize(shown), shown.begin());

    std::vector<WorklistEntry> entries;
    entries.reserve(shown.size());
    std::ranges::transform(shown, std::back_inserter(entries), entryOf);
    return entries;
}

WorklistChanges worklistChangesIn(const RecentSteps& steps)
{
    WorklistChanges changes;
    std::vector<WorklistEntry> present;
    const auto collect = [](std::vector<WorklistEntry>& entries, std::size_t slot, auto word) {
        if (slot >= word(Note::Ends, 0) && slot < word(Note::Ends, 1))
            entries.push_back(
                entryOf({word(Note::Keys, slot), word(Note::Fractions, slot), word(Note::Slots, slot)}));
    };
    for (const std::size_t slot : changedSlots(steps)) {
        collect(changes.left, slot, std::bind_front(&RecentSteps::before, &steps));
        collect(present, slot, std::bind_front(&Planes::word, &steps.now()));
    }
    // An entry that has only moved to another slot is in both lists.
    for (const WorklistEntry& entry : present) {
        const auto former =
            std::ranges::find_if(changes.left, [&](const WorklistItem& item) { return item == entry; });
        if (former == changes.left.end()) {
            changes.entered.push_back(entry);
            continue;
        }
        if (former->priority != entry.priority)
            changes.improved.push_back(*former);
        changes.left.erase(former);
    }
    return changes;
}

} // namespace gridwright
