#include "editor/watch/sokoban/solution_optimiser.h"

#include "core/designer/optimiser.h"
#include "core/i18n/translation.h"

namespace gridwright {

SolutionOptimiser::SolutionOptimiser(SokobanDocument& document, SolvabilityCheck& check)
    : m_document(document), m_check(check)
{
    connect(&document, &Document::boardChanged, this, [this] {
        if (m_level == m_document.currentId() && m_board != m_document.board()) {
            m_job.cancel();
            m_report = {};
        }
        emit changed();
    });
    connect(&document, &SokobanDocument::recordsChanged, this, &SolutionOptimiser::changed);
    connect(&check, &SolvabilityCheck::stateChanged, this, &SolutionOptimiser::changed);
    onLanguageChange(this, [this] { emit changed(); });
}

std::optional<Solution> SolutionOptimiser::startingPoint(Objective objective) const
{
    const auto stored = bestSolutionOf(m_document.level(), objective);
    return stored || !m_check.solution() ? stored : *m_check.solution();
}

void SolutionOptimiser::start(Objective objective)
{
    stop();
    m_check.endShortening(); // This takes its place.
    const auto original = startingPoint(objective);
    if (!original)
        return;
    m_level = m_document.currentId();
    m_board = m_document.board();
    m_original = *original;
    const auto work = [board = m_board, solution = m_original, objective,
                       time = m_check.timeLimit()](const JobContext<Report>& context) {
        constexpr double leastReportedStep = 0.005;
        double share = 0;
        const auto onProgress = [&](CheckProgress progress) {
            if (progress.elapsed / time - share > leastReportedStep) {
                share = progress.elapsed / time;
                context.amend([&](Report& report) { report.share = share; });
            }
        };
        const auto onBetter = [&](const Solution& better) {
            context.amend([&](Report& report) { report.better = better; });
        };
        return optimise(board, solution, {objective, time, context.stop, onProgress, onBetter});
    };
    const auto onFailed = [this](const Message& cause) {
        finish({.verdict = Verdict::Solved, .solution = m_best});
        m_report = cause;
        emit changed();
    };
    m_job.start(work, {.onProgress = [this](Report report) { receive(std::move(report)); },
                       .onFinished = [this](const CheckResult& result) { finish(result); },
                       .onFailed = onFailed});
    receive({0, m_original});
}

void SolutionOptimiser::stop()
{
    m_job.receiveProgress();
    if (m_job.cancel())
        finish({.verdict = Verdict::Solved, .solution = m_best});
}

void SolutionOptimiser::receive(Report report)
{
    m_share = report.share.value_or(m_share);
    if (report.better)
        m_best = std::move(*report.better);
    m_report = TR("So far: %1").arg(countsOf(m_best));
    emit changed();
}

void SolutionOptimiser::finish(const CheckResult& result)
{
    const Message counts = countsOf(result.solution, result.proved);
    if (result.solution != m_original)
        m_report = TR("Shortened from %1 to %2.").arg(countsOf(m_original)).arg(counts);
    else
        m_report = TR("Found nothing shorter than %1.").arg(counts);
    if (const auto index = m_document.indexOf(m_level))
        m_document.keepSolutions({{*index, result.solution}});
    emit changed();
}

} // namespace gridwright
