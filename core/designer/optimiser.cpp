#include "core/designer/optimiser.h"

#include "core/designer/optimiser/replanner.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr int overriding = 1000;
constexpr MoveCosts pushesAlone{.push = 1, .step = 0};
constexpr MoveCosts pushesFirst{.push = overriding, .step = 1};
constexpr MoveCosts movesFirst{.push = overriding + 1, .step = overriding};

constexpr int briefPatience = 150;
constexpr int endlessPatience = std::numeric_limits<int>::max();

class Optimiser {
public:
    Optimiser(const Board& level, const Solution& solution, const OptimiseRequest& request)
        : m_level(level),
          m_request(request),
          m_budget({.time = request.time}, request.stop),
          m_result{.verdict = Verdict::Solved, .solution = solution}
    {
    }

    void run()
    {
        const bool isForMoves = m_request.objective == Objective::FewestMoves;
        replan(pushesAlone, 0.1, briefPatience);
        prove(0.15);
        if (m_result.proved == Objective::AnySolution)
            replan(pushesAlone, isForMoves ? 0.35 : 0.9, endlessPatience);
        replan(isForMoves ? movesFirst : pushesFirst, 1,
               m_result.proved == Objective::AnySolution ? endlessPatience : briefPatience);
    }

    CheckResult result()
    {
        m_result.elapsed = m_budget.elapsed();
        return m_result;
    }

private:
    // Replans random segments until the share `until` of the time has passed, or `patience` tries in a row
    // have gained nothing.
    void replan(MoveCosts costs, double until, int patience)
    {
        const std::size_t places = m_level.size().area();
        // Fewer pushes usually lead to fewer moves later, so continue from the latest solution even if it is
        // not the best yet.
        Plan plan(m_level, costs.step == 0 || m_result.proved != Objective::AnySolution
                               ? m_result.solution
                               : m_latest.value_or(m_result.solution));
        for (int fruitless = 0; fruitless < patience && isBefore(until); ++fruitless) {
            const Segment segment = randomSegment(plan, m_random);
            const std::size_t effort = (500 + 2 * static_cast<std::size_t>(fruitless)) << m_random.below(3);
            Replanner replanner(plan, segment, costs, m_random);
            const auto pushes = replanner.search(std::min(effort, 10'000'000 / places));
            m_result.nodes += static_cast<std::int64_t>(replanner.positionsTried());
            if (!pushes)
                continue;
            plan.replace(segment.firstRun, segment.endRun, *pushes);
            if (replanner.hasGained()) {
                fruitless = 0;
                consider(solutionFromPushes(m_level, plan.pushes()));
            }
        }
    }

    void prove(double until)
    {
        if (!isBefore(until))
            return;
        CheckResult best =
            checkLevel(m_level, {.objective = m_request.objective,
                                 .limits = {.time = m_request.time * until - m_budget.elapsed()},
                                 .stop = m_request.stop,
                                 .onProgress = [this](CheckProgress) { report(); }});
        m_result.nodes += best.nodes;
        if (best.verdict == Verdict::Solved) {
            consider(std::move(best.solution));
            m_result.proved = best.proved;
        }
    }

    void consider(std::optional<Solution> solution)
    {
        if (!solution)
            return;
        m_latest = std::move(solution);
        if (isBetter(*m_latest, m_result.solution, m_request.objective)) {
            m_result.solution = *m_latest;
            if (m_request.onBetter)
                m_request.onBetter(m_result.solution);
        }
    }

    bool isBefore(double share) const
    {
        report();
        return !m_request.stop.stop_requested() && m_budget.elapsed() < m_request.time * share;
    }

    void report() const
    {
        if (m_request.onProgress)
            m_request.onProgress({m_result.nodes, m_budget.elapsed()});
    }

    const Board& m_level;
    const OptimiseRequest& m_request;
    Budget m_budget;
    Random m_random{1};
    CheckResult m_result;
    std::optional<Solution> m_latest;
};

} // namespace

CheckResult optimise(const Board& level, const Solution& solution, const OptimiseRequest& request)
{
    Optimiser optimiser(level, solution, request);
    try {
        optimiser.run();
    } catch (const std::bad_alloc&) {
        return optimiser.result();
    }
    return optimiser.result();
}

} // namespace gridwright
