#include "editor/watch/maze/worklist_rows.h"

#include "core/trace/recent_steps.h"
#include "core/trace/rounded_f_g_h.h"
#include "editor/watch/maze/pointed_items.h"
#include "editor/widgets/controls.h"

namespace gridwright {
namespace {

// Longer lists are neither searched nor reordered, which would cost a frame.
constexpr std::size_t mostSearchedEntries = 20'000;

StepCount startOfChanges(const RunGroup::Member& member)
{
    const Trace& trace = member.run->trace();
    return member.spec.hasRounds() && member.spec.info.worklist != WorklistKind::Stack ? startOfRound(trace)
                                                                                       : trace.position() - 1;
}

} // namespace

WorklistRows::WorklistRows(const RunGroup::Member& member, bool hidesOrder)
    : m_spec(member.spec),
      m_planes(member.run->trace().planes()),
      m_changes(worklistChangesIn(RecentSteps(member.run->trace(), startOfChanges(member)))),
      m_hidesOrder(hidesOrder && m_spec.info.worklist != WorklistKind::Stack &&
                   worklistSize(m_planes) <= mostSearchedEntries)
{
}

QString WorklistRows::heading() const
{
    // In the order of WorklistKind.
    const std::array headings{
        QString(),         tr("Stack of %L1, top first"),  tr("Queue of %L1, front first"),
        tr("List of %L1"), tr("Heap of %L1, least first"), tr("%L1 left, lightest first")};
    return (m_hidesOrder ? tr("%L1 waiting, unsorted")
                         : headings[static_cast<std::size_t>(m_spec.info.worklist)])
        .arg(worklistSize(m_planes));
}

QStringList WorklistRows::numberNames() const
{
    if (m_spec.grid)
        return m_spec.info.weighsWalls ? QStringList{tr("weight")} : QStringList();
    if (m_spec.info.worklist != WorklistKind::Heap)
        return {tr("depth")};
    if (!m_planes.has(Note::Estimates))
        return {"g"};
    return m_planes.has(Note::Costs) ? QStringList{"g", "h", "f"} : QStringList{"h"};
}

int WorklistRows::count() const
{
    const std::size_t size = worklistSize(m_planes);
    return m_spec.info.worklist == WorklistKind::Heap && size > mostListedEntries
               ? 0
               : static_cast<int>(std::min(size, mostListedEntries));
}

std::optional<WorklistRows::Row> WorklistRows::taken() const
{
    if (m_changes.left.empty())
        return std::nullopt;
    Row row = rowFor(m_changes.left.front());
    row.change = Change::Left;
    row.remark = tr("taken");
    return row;
}

std::vector<WorklistRows::Row> WorklistRows::rows(int first, int most) const
{
    std::vector<Row> all;
    const std::vector<WorklistEntry> listed = entries(std::min(first + most, count()));
    for (const WorklistEntry& entry : listed | std::views::drop(first))
        all.push_back(rowFor(entry));
    return all;
}

std::optional<int> WorklistRows::indexOf(WorklistItem item) const
{
    if (worklistSize(m_planes) > mostSearchedEntries)
        return std::nullopt;
    const std::vector<WorklistEntry> all = entries(count());
    const auto found = std::ranges::find_if(
        all, [&](const WorklistItem& entry) { return isAt(*m_spec.names.topology, entry, item); });
    return found == all.end() ? std::nullopt : std::optional(static_cast<int>(found - all.begin()));
}

std::vector<WorklistEntry> WorklistRows::entries(std::size_t most) const
{
    if (most == 0)
        return {};
    std::vector<WorklistEntry> listed =
        worklistIn(m_planes, m_spec.info.worklist, m_hidesOrder ? mostSearchedEntries : most);
    if (m_hidesOrder) {
        std::ranges::sort(listed, {},
                          [](const WorklistItem& item) { return std::pair(item.cell, item.port); });
        listed.erase(listed.begin() + static_cast<std::ptrdiff_t>(std::min(most, listed.size())),
                     listed.end());
    }
    return listed;
}

WorklistRows::Row WorklistRows::rowFor(const WorklistEntry& entry) const
{
    Row row{entry, {m_spec.names.of(entry)}};
    const auto numberOf = [&](Note note) {
        return m_planes.number(note, gridwright::indexOf(entry.cell)).value_or(0);
    };
    if (const qsizetype numbers = numberNames().size(); numbers == 3) {
        const ShownSum sum(numberOf(Note::Costs), numberOf(Note::Estimates), 1);
        row.columns << roundedText(sum.g, 1) << roundedText(sum.h, 1) << roundedText(sum.f, 1);
    } else if (numbers == 1) {
        row.columns << roundedText(entry.priority.value_or(numberOf(Note::Distances)), 1);
    }
    const auto isThis = [&](const WorklistItem& item) { return item == entry; };
    if (const auto former = std::ranges::find_if(m_changes.improved, isThis);
        former != m_changes.improved.end()) {
        row.change = Change::Improved;
        row.remark = tr("was %1").arg(roundedText(*former->priority, 1));
    } else if (m_spec.info.worklist != WorklistKind::Sorted &&
               std::ranges::any_of(m_changes.entered, isThis)) {
        row.change = Change::Entered;
        row.remark = tr("new");
    } else if (entry.isInSecondHeap) {
        row.remark = tr("from the goal");
    }
    return row;
}

} // namespace gridwright
