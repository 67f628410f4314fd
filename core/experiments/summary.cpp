#include "core/experiments/summary.h"

#include <cmath>

namespace gridwright {
namespace {

Spread spreadOfValues(std::vector<double> values)
{
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                         place - std::floor(place));
    };
    return {values.front(), quantile(0.25), quantile(0.5), quantile(0.75), values.back()};
}

Summary summaryOf(std::span<const Trial* const> trials)
{
    Summary summary{.group = {}, .solver = {}, .runs = std::ssize(trials)};
    std::array<std::vector<double>, 4> values;
    for (const Trial* trial : trials) {
        summary.right += trial->isRight() ? 1 : 0;
        summary.cheapest += trial->isCheapest ? 1 : 0;
        if (trial->verdict != Verdict::Solved)
            continue;
        ++summary.solved;
        const std::array figures{static_cast<double>(trial->expanded), static_cast<double>(trial->moves),
                                 trial->cost, 1000 * trial->seconds};
        for (std::size_t measure = 0; measure < figures.size(); ++measure)
            values[measure].push_back(figures[measure]);
    }
    std::ranges::transform(values, summary.spreads.begin(), spreadOfValues);
    summary.worst = *std::ranges::min(trials, {}, [](const Trial* trial) {
        return std::tuple(trial->isRight(), trial->isCheapest || trial->verdict != Verdict::Solved,
                          trial->maze);
    });
    return summary;
}

} // namespace

std::span<const MeasureInfo> measures()
{
    static const std::array all{
        MeasureInfo{"expanded", Measure::Expanded, phrase("Experiment", "Cells expanded")},
        MeasureInfo{"moves", Measure::Moves, phrase("Experiment", "Moves of the route")},
        MeasureInfo{"cost", Measure::Cost, phrase("Experiment", "Cost of the route")},
        MeasureInfo{"time", Measure::Milliseconds, phrase("Experiment", "Time in milliseconds")}};
    return all;
}

std::vector<Summary> summariesOf(const Experiment& experiment, std::span<const Trial> trials,
                                 bool byGenerator)
{
    const bool isGrouped =
        byGenerator && experiment.generators.size() + (experiment.given.empty() ? 0 : 1) > 1;
    std::map<std::pair<const Entrant<Generator>*, std::size_t>, std::vector<const Trial*>> groups;
    for (const Trial& trial : trials)
        groups[{isGrouped ? experiment.generatorOf(trial.maze) : nullptr, trial.solver}].push_back(&trial);
    std::vector<Summary> summaries;
    for (const auto& [key, members] : groups) {
        Summary& summary = summaries.emplace_back(summaryOf(members));
        summary.solver = experiment.solvers[key.second].name;
        if (isGrouped)
            summary.group = key.first ? key.first->name : phrase("Experiment", "Your mazes");
    }
    return summaries;
}

} // namespace gridwright
