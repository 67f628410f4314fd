#include "core/checker/checker.h"

#include "core/base/error.h"
#include "core/checker/complete_search.h"
#include "core/checker/first_look.h"
#include "core/sokoban/validation.h"
#include "core/sokoban/walk.h"

namespace gridwright {
namespace {

using namespace checker;

// Adds the walks between the pushes, by the rules themselves rather than the search's model of them.
std::optional<Solution> playOut(const Board& board, const Floor& floor, const std::vector<Push>& pushes)
{
    Game game(board);
    for (const Push push : pushes) {
        auto steps =
            shortestWalk(game.board(), game.player(), floor.pointOf(push.box) + opposite(push.direction));
        if (!steps)
            return std::nullopt;
        steps->push_back(push.direction);
        for (const Direction step : *steps)
            game.move(step);
    }
    return replaySolution(board, lurdOf(game.moves()));
}

CheckResult decide(const Board& board, const CheckRequest& request, const Budget& budget)
{
    if (const auto problems = problemsOf(board); !problems.empty())
        return {.verdict = Verdict::Invalid, .reason = merged(problems)};

    const Floor floor(board);
    if (auto obstacle = findObstacleAtFirstLook(board, floor))
        return {.verdict = Verdict::Unsolvable, .reason = std::move(*obstacle)};

    const SearchOutcome outcome = searchCompletely(floor, request, budget);
    if (outcome.verdict != Verdict::Solved)
        return {.verdict = outcome.verdict, .reason = {outcome.reason}, .nodes = outcome.nodes};

    auto solution = playOut(board, floor, outcome.pushes);
    if (!solution) {
        return {.reason = {phrase("Checker",
                                  "A solution was found but did not replay. Please report this level.")},
                .nodes = outcome.nodes};
    }
    return {.verdict = Verdict::Solved,
            .solution = std::move(*solution),
            .proved = request.objective,
            .nodes = outcome.nodes};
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

} // namespace gridwright
