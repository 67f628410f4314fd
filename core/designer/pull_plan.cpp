#include "core/designer/pull_plan.h"

#include "core/designer/line_search.h"

#include <ranges>

namespace gridwright {
namespace {

// Empty if the player cannot get to one of them.
std::optional<Solution> playedPulls(const Board& position, const std::vector<Push>& pulls)
{
    Game game(position, Rules::Pulling);
    for (const auto [box, direction] : pulls) {
        const auto walk = shortestWalk(game.board(), game.player(), box + direction);
        if (!walk)
            return std::nullopt;
        for (const Direction step : *walk)
            game.move(step);
        game.move(direction, true);
    }
    return Solution{{game.moves().begin(), game.moves().end()}, game.pushes()};
}

// The checker can push from the level's start to this position, but cannot be told where the player must end.
std::optional<Solution> pullsByChecker(Board level, const Board& position, Seconds time,
                                       const std::stop_token& stop)
{
    for (const Point point : pointsOf(level.size()))
        level[point].goal = position[point].box;
    const CheckResult forward = checkLevel(level, {.limits = {.time = time}, .stop = stop});
    std::vector<Push> pulls;
    for (Point player = playersOn(level).front(); const Move move : forward.solution.moves) {
        player = player + move.direction;
        if (move.push)
            pulls.push_back({player + move.direction, opposite(move.direction)});
    }
    std::ranges::reverse(pulls);
    return pulls.empty() ? std::nullopt : playedPulls(position, pulls);
}

} // namespace

CheckResult planPulls(const Board& level, const Board& position, Seconds time, const std::stop_token& stop)
{
    const LineSearchResult found = searchPulls(position, playersOn(level).at(0), {.stop = stop});
    if (found.verdict == Verdict::Unsolvable)
        return {.verdict = Verdict::Unsolvable,
                .reason = {phrase("Designer", "From here the boxes cannot be pulled back.")}};
    const auto plan = found.verdict == Verdict::Solved ? playedPulls(position, found.steps)
                                                       : pullsByChecker(level, position, time, stop);
    if (!plan)
        return {.reason = {phrase("Designer", "No way to pull the boxes back was found in time.")}};
    return {.verdict = Verdict::Solved, .solution = *plan};
}

} // namespace gridwright
