#include "core/checker/checker.h"

#include "core/base/error.h"
#include "core/checker/engine_per_size.h"
#include "core/sokoban/validation.h"
#include "core/sokoban/walk.h"

#include <algorithm>
#include <thread>

namespace gridwright {
namespace {

using namespace checker;

// Finds boxes or goals that walls separate from the player. Sound because the player can never touch them, so
// a box there stays off the goals and a goal there stays empty.
std::optional<Finding> findSealedOff(const Board& board, const Layout& layout)
{
    const auto sealed = [&](Square square) {
        return pointsWhere(board.size(),
                           [&](Point point) { return board[point] == square && !layout.holds(point); });
    };
    if (const auto cells = sealed({.box = true}); !cells.empty())
        return Finding{
            plural("Checker", "%Ln box(es) walled off from the player.").counting(std::ssize(cells)), cells};
    if (const auto cells = sealed({.goal = true}); !cells.empty())
        return Finding{
            plural("Checker", "%Ln goal(s) walled off from the player.").counting(std::ssize(cells)), cells};
    return std::nullopt;
}

CheckResult decide(const Board& board, const CheckRequest& request, const Budget& budget)
{
    if (const auto problems = problemsOf(board); !problems.empty())
        return {.verdict = Verdict::Invalid, .reason = merged(problems)};
    const Layout layout(board);
    if (auto sealed = findSealedOff(board, layout))
        return {.verdict = Verdict::Unsolvable, .reason = std::move(*sealed)};

    Supervisor supervisor(request, budget);
    const Engine engine = engineFor(layout);
    (*engine)(layout, supervisor, threadCountFor(request));

    const Outcome outcome = supervisor.outcome();
    CheckResult result{.verdict = outcome.verdict,
                       .reason = outcome.reason,
                       .strategy = outcome.strategy,
                       .nodes = supervisor.nodes()};
    if (outcome.verdict != Verdict::Solved)
        return result;
    if (auto solution = solutionFromPushes(board, outcome.pushes)) {
        result.solution = std::move(*solution);
        result.proved = request.objective;
    } else {
        result.verdict = Verdict::Unknown;
        result.reason.text =
            phrase("Checker", "A solution was found but did not replay. Please report this level.");
    }
    return result;
}

} // namespace

CheckResult checkLevel(const Board& board, const CheckRequest& request)
{
    const Budget budget(request.limits, request.stop);
    CheckResult result;
    try {
        result = decide(board, request, budget);
    } catch (const std::bad_alloc&) {
        result.reason.text = outOfMemory();
    }
    result.elapsed = budget.elapsed();
    return result;
}

int threadCountFor(const CheckRequest& request)
{
    return request.threads > 0 ? request.threads
                               : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace gridwright
