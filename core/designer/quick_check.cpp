#include "core/designer/quick_check.h"

#include "core/designer/optimiser.h"
#include "core/sokoban/validation.h"

namespace gridwright {

CheckResult quickCheck(const Board& level, const QuickRequest& request)
{
    constexpr Seconds timeForProof{0.03};
    if (const auto problems = problemsOf(level); !problems.empty())
        return {.verdict = Verdict::Invalid, .reason = merged(problems)};

    std::optional<Solution> known;
    for (const std::string& moves : request.worthTrying) {
        if (auto solution = replaySolution(level, moves);
            solution && (!known || isBetter(*solution, *known, Objective::FewestPushes)))
            known = std::move(solution);
    }
    const auto announce = [&](const Solution& solution) {
        if (request.onSolved)
            request.onSolved({.verdict = Verdict::Solved, .solution = solution});
    };
    if (known)
        announce(*known);

    CheckResult result = checkLevel(
        level,
        {.objective = Objective::FewestPushes, .limits = {.time = timeForProof}, .stop = request.stop});
    if (result.verdict == Verdict::Solved && known &&
        isBetter(*known, result.solution, Objective::FewestPushes))
        result.solution = *known;
    if (result.verdict != Verdict::Unknown)
        return result;

    if (!known) {
        result = checkLevel(level, {.limits = {.time = request.time}, .stop = request.stop});
        if (result.verdict != Verdict::Solved)
            return result;
        known = result.solution;
        announce(*known);
    }
    return optimise(level, *known, {.time = request.timeToShorten, .stop = request.stop});
}

} // namespace gridwright
