#include "editor/sokoban_collection/collection_check.h"

#include "core/checker/batch.h"
#include "core/designer/optimiser.h"
#include "core/i18n/translation.h"
#include "core/sokoban/duplicates.h"

#include <atomic>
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
    onLanguageChange(this, [this] { emit changed(); });
}

void CollectionCheck::checkAll(Seconds timeForEach)
{
    start(timeForEach, false);
}

void CollectionCheck::optimiseAll(Seconds timeForEach)
{
    start(timeForEach, true);
}

CollectionCheck::Entry CollectionCheck::entryFor(const Level& level, bool optimises,
                                                 const CheckRequest& request)
{
    constexpr std::int64_t workForRating = 20'000'000;
    Entry entry{level.board, verdictOn(level, request)};
    if (entry.result.verdict != Verdict::Solved)
        return entry;
    if (optimises)
        entry.result =
            optimise(level.board, entry.result.solution, {.time = request.limits.time, .stop = request.stop});
    entry.rating = rate(level.board, entry.result.solution, {workForRating, request.stop});
    return entry;
}

void CollectionCheck::keepOptimised()
{
    if (std::exchange(m_isOptimising, false))
        keepSolutions();
}

void CollectionCheck::start(Seconds timeForEach, bool optimises)
{
    m_isOptimising = optimises;
    const auto check = [collection = m_document.snapshot(), ids = m_document.ids(), timeForEach,
                        optimises](const JobContext<Entries>& context) {
        // Each level has one thread and the usual memory, so its result does not depend on the number of
        // cores.
        constexpr int mostAtOnce = 4; // Each may take a gigabyte.
        const int threads = std::min(threadCountFor({.threads = 0}), mostAtOnce);
        const CheckRequest request{.limits = {timeForEach}, .stop = context.stop};
        std::atomic<std::size_t> next = 0;
        runOnThreads(threads, [&](int) {
            for (std::size_t index = next++; index < ids.size() && !context.stop.stop_requested();
                 index = next++) {
                Entry entry = entryFor(collection->levels[index], optimises, request);
                context.amend([&](Entries& entries) { entries[ids[index]] = std::move(entry); });
            }
        });
        return Nothing();
    };
    const auto onProgress = [this](Entries entries) {
        for (const auto& [id, entry] : entries)
            ++m_verdictCounts[static_cast<std::size_t>(entry.result.verdict)];
        m_entries.merge(entries);
        tally();
    };
    const auto onFinished = [this](Nothing) {
        followEdits();
        announceEnd();
    };
    m_comparing.cancel();
    m_checking.start(check, {onProgress, onFinished, [this](const Message& cause) { fail(cause); }});
    m_entries.clear();
    m_verdictCounts = {};
    m_sumsUpVerdicts = true;
    tally();
}

void CollectionCheck::findDuplicates()
{
    const auto compare = [collection = m_document.snapshot(),
                          ids = m_document.ids()](const JobContext<>& context) {
        const std::vector<Level>& levels = collection->levels;
        const std::vector<std::size_t> firsts = firstCopies(levels, context.stop);
        Copies copies;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            if (const std::size_t first = firsts[index]; first != index)
                copies[ids[index]] = {levels[index].board, ids[first], levels[first].board};
        }
        return copies;
    };
    const auto onFinished = [this](Copies copies) {
        m_copies = std::move(copies);
        m_summary = [count = static_cast<int>(m_copies.size())] {
            return count == 0 ? tr("No duplicates.") : tr("%Ln duplicate(s).", nullptr, count);
        };
        announceEnd();
    };
    stop();
    m_comparing.start(compare,
                      {.onFinished = onFinished, .onFailed = [this](const Message& cause) { fail(cause); }});
    m_share = 0;
    m_sumsUpVerdicts = false;
    m_summary = TR("Comparing…");
    emit changed();
}

bool CollectionCheck::stop()
{
    const bool wasRunning = m_checking.cancel() || m_comparing.cancel();
    if (wasRunning)
        announceEnd();
    return wasRunning;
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
    return m_checking.isRunning() ||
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

const Rating* CollectionCheck::ratingOf(int level) const
{
    if (!resultOf(level))
        return nullptr;
    const std::optional<Rating>& rating = m_entries.at(m_document.ids()[level]).rating;
    return rating ? &*rating : nullptr;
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

void CollectionCheck::fail(const Message& cause)
{
    m_summary = cause;
    announceEnd();
}

void CollectionCheck::announceEnd()
{
    keepOptimised();
    emit changed();
    emit finished();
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
    } else if (!isRunning()) {
        m_summary = {};
        emit changed();
    }
}

void CollectionCheck::tally()
{
    const int checked = std::reduce(m_verdictCounts.begin(), m_verdictCounts.end());
    m_share = static_cast<double>(checked) / m_document.levelCount();
    m_summary = [verdictCounts = m_verdictCounts, checked, levels = m_document.levelCount()] {
        QStringList counts;
        for (std::size_t verdict = 0; verdict < verdictCounts.size(); ++verdict) {
            if (verdictCounts[verdict] > 0)
                counts +=
                    tr("%1 %L2").arg(wordFor(static_cast<Verdict>(verdict))).arg(verdictCounts[verdict]);
        }
        return tr("%L1 of %L2. %3").arg(checked).arg(levels).arg(counts.join(", "));
    };
    emit changed();
}

} // namespace gridwright
