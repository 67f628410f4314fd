#include "editor/sokoban_collection/collection_check.h"

#include "core/i18n/translation.h"
#include "core/jobs/inbox.h"
#include "core/sokoban/duplicates.h"

#include <numeric>
#include <utility>

namespace gridwright {

namespace {

// A stored solution that replays is proof enough.
CheckResult verdictOn(const Level& level, const CheckRequest& request)
{
    if (auto stored = bestSolutionOf(level, Objective::FewestPushes))
        return {.verdict = Verdict::Solved, .solution = std::move(*stored)};
    return checkLevel(level.board, request);
}

} // namespace

CollectionCheck::CollectionCheck(SokobanDocument& document) : m_document(document)
{
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &CollectionCheck::followEdits);
}

void CollectionCheck::checkAll(Seconds timeForEach)
{
    const auto inbox = std::make_shared<Inbox<std::pair<LevelId, Entry>>>();
    run([collection = m_document.snapshot(), ids = m_document.ids(), timeForEach,
         inbox](const JobContext& context) {
        for (std::size_t index = 0; index < ids.size() && !context.stop.stop_requested(); ++index) {
            const Level& level = collection->levels[index];
            inbox->add(
                {ids[index],
                 {level.board, verdictOn(level, {.limits = {.time = timeForEach}, .stop = context.stop})}});
            context.announce();
        }
        return std::any();
    });
    m_entries.clear();
    m_verdictCounts = {};
    m_sumsUpVerdicts = true;
    const auto collect = [this, inbox] {
        for (auto& [id, entry] : inbox->take()) {
            ++m_verdictCounts[static_cast<std::size_t>(entry.result.verdict)];
            m_entries[id] = std::move(entry);
        }
        tally();
    };
    connect(m_job.get(), &Job::announced, this, collect);
    connect(m_job.get(), &Job::finished, this, [this, collect] {
        collect();
        followEdits();
        stop();
    });
    collect();
}

void CollectionCheck::findDuplicates()
{
    run([collection = m_document.snapshot(), ids = m_document.ids()](const JobContext& context) {
        const std::vector<Level>& levels = collection->levels;
        const std::vector<std::size_t> firsts = firstCopies(levels, context.stop);
        std::map<LevelId, Copy> copies;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            if (const std::size_t first = firsts[index]; first != index)
                copies[ids[index]] = {levels[index].board, ids[first], levels[first].board};
        }
        return copies;
    });
    connect(m_job.get(), &Job::finished, this, [this] {
        m_copies = m_job->takeResult<std::map<LevelId, Copy>>();
        m_summary = m_copies.empty() ? tr("No duplicates.")
                                     : tr("%Ln duplicate(s).", nullptr, static_cast<int>(m_copies.size()));
        stop();
    });
    m_sumsUpVerdicts = false;
    m_summary = tr("Comparing…");
    emit changed();
}

bool CollectionCheck::stop()
{
    if (!std::exchange(m_job, nullptr))
        return false;
    emit changed();
    emit finished();
    return true;
}

void CollectionCheck::keepSolutions()
{
    std::map<int, Solution> solutions;
    for (int level = 0; level < m_document.levelCount(); ++level) {
        if (const CheckResult* result = resultOf(level); result && result->verdict == Verdict::Solved)
            solutions[level] = result->solution;
    }
    m_document.keepSolutions(solutions);
}

bool CollectionCheck::hasUnkeptSolutions() const
{
    return (isRunning() && m_sumsUpVerdicts) ||
           std::ranges::any_of(std::views::iota(0, m_document.levelCount()), [this](int level) {
               const CheckResult* result = resultOf(level);
               return result && result->verdict == Verdict::Solved && result->strategy &&
                      isNewBest(m_document.collection().levels[level], result->solution);
           });
}

QString CollectionCheck::wordFor(Verdict verdict)
{
    return verdict == Verdict::Solved ? tr("Solvable") : translated(nameOf(verdict));
}

const CheckResult* CollectionCheck::resultOf(int level) const
{
    const auto found = m_entries.find(m_document.ids()[level]);
    return found != m_entries.end() && found->second.board == m_document.collection().levels[level].board
               ? &found->second.result
               : nullptr;
}

std::optional<int> CollectionCheck::originalOf(int level) const
{
    const auto found = m_copies.find(m_document.ids()[level]);
    if (found == m_copies.end())
        return std::nullopt;
    const auto& [copy, originalId, original] = found->second;
    const std::vector<Level>& levels = m_document.collection().levels;
    const auto index = m_document.indexOf(originalId);
    return index && levels[level].board == copy && levels[*index].board == original ? index : std::nullopt;
}

void CollectionCheck::run(Job::Work work)
{
    m_job = std::make_unique<Job>(std::move(work));
    m_share = 0;
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        m_summary = translated(cause);
        stop();
    });
}

void CollectionCheck::followEdits()
{
    m_verdictCounts = {};
    for (int level = 0; level < m_document.levelCount() && !m_entries.empty(); ++level) {
        if (const CheckResult* result = resultOf(level))
            ++m_verdictCounts[static_cast<std::size_t>(result->verdict)];
    }
    if (m_sumsUpVerdicts) {
        tally();
    } else if (!m_job) {
        m_summary.clear();
        emit changed();
    }
}

void CollectionCheck::tally()
{
    const int checked = std::reduce(m_verdictCounts.begin(), m_verdictCounts.end());
    m_share = static_cast<double>(checked) / m_document.levelCount();
    QStringList counts;
    for (std::size_t verdict = 0; verdict < m_verdictCounts.size(); ++verdict) {
        if (m_verdictCounts[verdict] > 0)
            counts += tr("%1 %L2").arg(wordFor(static_cast<Verdict>(verdict))).arg(m_verdictCounts[verdict]);
    }
    m_summary = tr("%L1 of %L2. %3").arg(checked).arg(m_document.levelCount()).arg(counts.join(", "));
    emit changed();
}

} // namespace gridwright
