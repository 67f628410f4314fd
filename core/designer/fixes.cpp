#include "core/designer/fixes.h"

#include "core/base/text.h"
#include "core/designer/optimiser.h"
#include "core/sokoban/validation.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <tuple>

namespace gridwright {

namespace {

constexpr std::size_t mostCandidates = 20'000;
constexpr std::size_t mostSubjects = 400;
constexpr int mostForOneSubject = 2;

struct Candidate {
    int remoteness;
    Fix fix;

    auto order() const { return std::tuple(remoteness, fix.kind, fix.from, fix.to); }
};

// The walls, boxes and goals that might be at fault, the likeliest first.
std::vector<Candidate> subjectsOf(const Board& level, const Grid<bool>& area, std::span<const Point> blamed)
{
    blamed = blamed.first(std::min<std::size_t>(blamed.size(), 50));
    std::vector<Candidate> subjects;
    const auto add = [&](Fix::Kind kind, Point point) {
        int remoteness = blamed.empty() ? 0 : std::numeric_limits<int>::max();
        for (const Point cell : blamed)
            remoteness = std::min(remoteness, manhattanDistance(cell, point));
        subjects.push_back({remoteness, {{kind, point, point}}});
    };
    for (const Point point : pointsOf(level.size())) {
        const Square square = level[point];
        if (square.box && (area[point] || !square.goal))
            add(Fix::Kind::MoveBox, point);
        if (square.goal && (area[point] || !square.box))
            add(Fix::Kind::MoveGoal, point);
        if (square.wall && !level.size().isOnBorder(point) &&
            std::ranges::any_of(allDirections, [&](Direction direction) { return area[point + direction]; }))
            add(Fix::Kind::RemoveWall, point);
    }
    std::ranges::sort(subjects, {}, &Candidate::order);
    subjects.resize(std::min(subjects.size(), mostSubjects));
    return subjects;
}

// The edits to try, smallest first, since those keep most of the design.
std::vector<Candidate> candidatesFor(const Board& level, std::span<const Point> blamed)
{
    const Grid<bool> area = areaAround(level, playersOn(level).at(0));
    const std::vector<Point> floor = pointsWhere(level.size(), [&](Point point) { return area[point]; });
    const std::vector<Candidate> subjects = subjectsOf(level, area, blamed);
    std::vector<Candidate> candidates;
    for (const auto& [remoteness, fix] : subjects) {
        if (fix.kind == Fix::Kind::RemoveWall) {
            candidates.push_back({remoteness, fix});
            continue;
        }
        const auto first = std::ssize(candidates);
        for (const Point to : floor) {
            if (fix.kind == Fix::Kind::MoveBox ? !level[to].box && !level[to].player : !level[to].goal)
                candidates.push_back(
                    {remoteness + manhattanDistance(fix.from, to), {{fix.kind, fix.from, to}}});
        }
        const auto kept = std::min(std::ssize(candidates),
                                   first + static_cast<std::ptrdiff_t>(mostCandidates / subjects.size()));
        std::ranges::partial_sort(candidates.begin() + first, candidates.begin() + kept, candidates.end(), {},
                                  &Candidate::order);
        candidates.resize(kept);
    }
    std::ranges::sort(candidates, {}, &Candidate::order);
    return candidates;
}

std::vector<Fix> findFixes(const Board& level, const FixRequest& request)
{
    const Budget budget({.time = request.time}, request.stop);
    std::vector<Fix> fixes;
    std::map<std::pair<Fix::Kind, Point>, int> fixesFor;
    std::vector<Candidate> open = candidatesFor(level, request.blamed);
    // Each round gives more time to the edits that are still undecided, and reaches further down the list.
    for (int round = 0; !open.empty(); ++round) {
        std::vector<Candidate> undecided;
        for (auto& [remoteness, fix] : open) {
            if (fixes.size() == request.mostFixes || budget.reasonToStop(0))
                return fixes;
            int& count = fixesFor[{fix.kind, fix.from}];
            if (count == mostForOneSubject)
                continue;
            if (undecided.size() >= 20 + 10 * static_cast<std::size_t>(round)) {
                undecided.push_back({remoteness, fix});
                continue;
            }
            const Seconds allowed =
                std::min(Seconds(0.02) * (1 << std::min(2 * round, 20)), request.time - budget.elapsed());
            CheckResult result =
                checkLevel(fix.appliedTo(level).board(), {.limits = {.time = allowed}, .stop = request.stop});
            if (result.verdict == Verdict::Unknown) {
                undecided.push_back({remoteness, fix});
            } else if (result.verdict == Verdict::Solved) {
                ++count;
                fix.solution = std::move(result.solution);
                fixes.push_back(fix);
                if (request.onFix)
                    request.onFix(fixes.size() - 1, fix);
            }
            if (request.onProgress)
                request.onProgress(budget.elapsed() / request.time);
        }
        open = std::move(undecided);
    }
    return fixes;
}

// The first solution found may be twice as long as the best, and its length would mislead a user who compares
// fixes.
void shorten(Fix& fix, const Board& level, const std::stop_token& stop)
{
    const Board mended = fix.appliedTo(level).board();
    CheckResult result = checkLevel(
        mended, {.objective = Objective::FewestPushes, .limits = {.time = Seconds(0.7)}, .stop = stop});
    if (result.verdict != Verdict::Solved)
        result = optimise(mended, fix.solution, {.time = Seconds(0.3), .stop = stop});
    fix.solution = std::move(result.solution);
    fix.hasFewestPushes = result.proved == Objective::FewestPushes;
}

} // namespace

Message Fix::figures() const
{
    const Message pushes =
        plural("Sokoban", "%Ln push(es)").counting(static_cast<std::int64_t>(solution.pushes));
    return (hasFewestPushes ? phrase("Sokoban", "%1 (fewest)") : phrase("Designer", "At most %1"))
        .arg(pushes);
}

std::vector<Fix> suggestFixes(const Board& level, const FixRequest& request)
{
    if (!problemsOf(level).empty())
        return {};
    std::vector<Fix> fixes = findFixes(level, request);
    for (std::size_t index = 0; index < fixes.size() && !request.stop.stop_requested(); ++index) {
        shorten(fixes[index], level, request.stop);
        if (request.onFix)
            request.onFix(index, fixes[index]);
    }
    return fixes;
}

} // namespace gridwright
