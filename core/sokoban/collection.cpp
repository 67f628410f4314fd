#include "core/sokoban/collection.h"

#include "core/base/text.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr std::string_view standInPrefix = "Level ";

// `word` and `replacement` are in lower case. A capital first letter stays one.
void replaceWord(std::string& title, std::string_view word, std::string_view replacement)
{
    for (std::size_t at = 0; (at = lowerCased(title).find(word, at)) != std::string::npos;
         at += replacement.size()) {
        const bool isCapital = title[at] != word.front();
        title.replace(at, word.size(), replacement);
        if (isCapital)
            title[at] = static_cast<char>(title[at] - 'a' + 'A');
    }
}

} // namespace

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

void correctRecordTitles(Level& level)
{
    // Our rules cannot judge another game, a board that was not understood, or moves that run backwards.
    if (level.records.empty() || playersOn(level.board).size() > 1 || !unreadOn(level.board).empty())
        return;
    Replayer replayer(level.board);
    for (MoveRecord& record : level.records) {
        if (replayer.solution(record.moves))
            replaceWord(record.title, "outdated moves", "solution");
        else if (!holdsAny(record.moves, "[{"))
            replaceWord(record.title, "solution", "outdated moves");
    }
}

std::string standInTitle(std::size_t number)
{
    return std::string(standInPrefix) + std::to_string(number);
}

bool isStandInTitle(std::string_view title)
{
    return title.starts_with(standInPrefix) && parseNumber<std::size_t>(title.substr(standInPrefix.size()));
}

} // namespace gridwright
