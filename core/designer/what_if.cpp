#include "core/designer/what_if.h"

#include "core/base/error.h"
#include "core/checker/checker.h"
#include "core/sokoban/validation.h"

#include <algorithm>
#include <map>

namespace gridwright {
namespace {

bool isSettled(const EditOutcome& outcome)
{
    return outcome.rating ? outcome.rating->isExact() : outcome.verdict != Verdict::Unknown;
}

// The checker decides far larger levels than the search for twists can, but it is slower to start.
void judge(EditOutcome& outcome, const Board& edited, const Effort& effort, Seconds timeForChecker)
{
    if (!problemsOf(edited).empty()) {
        outcome.verdict = Verdict::Invalid;
        return;
    }
    const LineSearchResult fewest = searchFewestTwists(edited, effort);
    std::optional<Solution> solution =
        fewest.verdict == Verdict::Solved ? solutionFromPushes(edited, fewest.steps) : std::nullopt;
    if (!solution && outcome.rating)
        solution = outcome.rating->solution;
    if (fewest.verdict == Verdict::Unsolvable) {
        outcome.verdict = Verdict::Unsolvable;
    } else if (!solution && timeForChecker > Seconds(0)) {
        CheckResult check = checkLevel(edited, {.limits = {.time = timeForChecker}, .stop = effort.stop});
        outcome.verdict = check.verdict;
        if (check.verdict == Verdict::Solved)
            solution = std::move(check.solution);
    }
    if (solution) {
        outcome.verdict = Verdict::Solved;
        outcome.rating = ratingOf(*solution, fewest.leastTwists);
    }
}

Edit shifted(Edit edit, Point by)
{
    return {edit.kind, edit.from + by, edit.to + by};
}

class EditTrials {
public:
    EditTrials(const Board& level, const WhatIfRequest& request) : m_level(level), m_request(request) {}

    std::vector<EditOutcome> run()
    {
        for (const Edit& edit : smallEditsOf(m_level))
            add({edit});
        judgeFrom(0, 0);
        const std::size_t smallEdits = m_outcomes.size();
        for (const Edit& edit : longMovesOf(m_level))
            add({edit});
        judgeFrom(smallEdits, 1);
        const std::size_t singleEdits = m_outcomes.size();
        addPairs(smallEdits);
        judgeFrom(singleEdits, 2);
        return std::move(m_outcomes);
    }

private:
    void add(EditOutcome outcome)
    {
        const Edit last = outcome.second.value_or(outcome.edit);
        if (!m_request.locked.contains(last.from) && !m_request.locked.contains(last.to))
            m_outcomes.push_back(std::move(outcome));
    }

    // A well-made level is often as hard as one edit can make it, and needs more room first.
    void addPairs(std::size_t smallEdits)
    {
        constexpr std::size_t mostPairs = 2500;
        constexpr int furthestApart = 3;
        std::multimap<int, Edit, std::greater<>> firsts;
        for (const EditOutcome& outcome : std::span(m_outcomes).first(smallEdits)) {
            if (outcome.rating && outcome.rating->isExact())
                firsts.emplace(outcome.rating->twists(), outcome.edit);
        }
        std::set<std::array<Edit, 2>> tried;
        for (const auto& [twists, first] : firsts) {
            const GrowingBoard edited = first.appliedTo(m_level);
            for (const Edit& edit :
                 tried.size() < mostPairs ? smallEditsOf(edited.board()) : std::vector<Edit>()) {
                const Edit second = shifted(edit, Point() - edited.shift());
                if (manhattanDistance(first.to, second.to) <= furthestApart && m_level.contains(second.to) &&
                    second.from != first.from &&
                    tried.insert({std::min(first, second), std::max(first, second)}).second)
                    add({first, second});
            }
        }
    }

    // In rounds, with more effort for those that are still in doubt.
    void judgeFrom(std::size_t first, int stage)
    {
        constexpr std::array<std::pair<std::int64_t, double>, 4> rounds{
            {{300'000, 0}, {3'000'000, 0}, {30'000'000, 0.05}, {200'000'000, 0.5}}};
        const Budget budget({.time = m_request.time});
        std::size_t settled = 0;
        for (const auto& [work, seconds] : rounds) {
            for (std::size_t index = first; index < m_outcomes.size() && !budget.reasonToStop(0); ++index) {
                if (m_request.stop.stop_requested())
                    throw Cancelled();
                EditOutcome& outcome = m_outcomes[index];
                if (isSettled(outcome))
                    continue;
                judge(outcome, outcome.appliedTo(m_level).board, {work, m_request.stop}, Seconds(seconds));
                settled += isSettled(outcome) ? 1 : 0;
                m_request.onOutcome(index, outcome);
                const double share =
                    static_cast<double>(settled) / static_cast<double>(m_outcomes.size() - first);
                m_request.onProgress(stage +
                                     std::min(0.99, std::max(share, budget.elapsed() / m_request.time)));
            }
        }
        m_request.onProgress(stage + 1);
    }

    const Board& m_level;
    const WhatIfRequest& m_request;
    std::vector<EditOutcome> m_outcomes;
};

} // namespace

EditedLevel EditOutcome::appliedTo(const Board& level) const
{
    const GrowingBoard once = edit.appliedTo(level);
    if (!second)
        return {once.board(), once.shift()};
    const GrowingBoard twice = shifted(*second, once.shift()).appliedTo(once.board());
    return {twice.board(), once.shift() + twice.shift()};
}

Message EditOutcome::description() const
{
    return second ? phrase("Designer", "%1. %2").arg(edit.description()).arg(second->description())
                  : edit.description();
}

EditOutcome::Effect EditOutcome::effectOn(const Rating& original) const
{
    if (!rating)
        return verdict == Verdict::Unsolvable ? Effect::Unsolvable : Effect::Unknown;
    if (rating->leastTwists > original.twists())
        return Effect::Harder;
    if (rating->twists() < original.leastTwists)
        return Effect::Easier;
    return rating->isExact() && original.isExact() ? Effect::Same : Effect::Solvable;
}

std::vector<EditOutcome> tryEdits(const Board& level, const WhatIfRequest& request)
{
    return EditTrials(level, request).run();
}

std::vector<EditOutcome> harderAmong(const std::vector<EditOutcome>& outcomes, const Rating& original)
{
    std::multimap<int, const EditOutcome*, std::greater<>> byTwists;
    for (const EditOutcome& outcome : outcomes) {
        if (outcome.effectOn(original) == EditOutcome::Effect::Harder)
            byTwists.emplace(outcome.rating->leastTwists, &outcome);
    }
    std::vector<EditOutcome> harder;
    for (const auto& [twists, outcome] : byTwists)
        harder.push_back(*outcome);
    return harder;
}

} // namespace gridwright
