#include "core/sokoban/collection.h"

#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

Level blankLevel()
{
    return {.board = walledRoom({10, 8})};
}

std::vector<Solution> solutionsOf(const Level& level)
{
    std::vector<Solution> solutions;
    if (level.records.empty())
        return solutions;
    Replayer replayer(level.board);
    for (const MoveRecord& record : level.records) {
        if (auto solution = replayer.solution(record.moves))
            solutions.push_back(std::move(*solution));
    }
    return solutions;
}

std::optional<Solution> bestSolutionOf(const Level& level, Objective objective)
{
    std::optional<Solution> best;
    for (Solution& solution : solutionsOf(level)) {
        if (!best || isBetter(solution, *best, objective))
            best = std::move(solution);
    }
    return best && problemsOf(level.board).empty() ? best : std::nullopt;
}

bool isNewBest(const Level& level, const Solution& solution)
{
    const std::vector<Solution> stored = solutionsOf(level);
    const auto beatsAllBy = [&](Objective objective) {
        return std::ranges::all_of(
            stored, [&](const Solution& other) { return isBetter(solution, other, objective); });
    };
    return beatsAllBy(Objective::FewestMoves) || beatsAllBy(Objective::FewestPushes);
}

void storeSolution(Level& level, const Solution& solution)
{
    const auto isSame = [&](const Solution& stored) { return stored.moves == solution.moves; };
    if (std::ranges::any_of(solutionsOf(level), isSame))
        return;
    // Other programs look for this title, so it is not translated.
    const std::string title =
        "Solution " + std::to_string(solution.moves.size()) + '/' + std::to_string(solution.pushes);
    level.records.push_back({.title = title, .moves = lurdOf(solution.moves)});
}

} // namespace gridwright
