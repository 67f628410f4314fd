#include "editor/watch/sokoban/solution_optimiser.h"

#include "core/designer/optimiser.h"
#include "core/i18n/translation.h"

namespace gridwright {

SolutionOptimiser::SolutionOptimiser(SokobanDocument& document, const SolvabilityCheck& check)
    : m_document(document), m_check(check)
{
    connect(&document, &Document::boardChanged, this, [this] {
        if (m_level == m_document.currentId() && m_board != m_document.board()) {
            m_job.reset();
            m_report.clear();
        }
        emit changed();
    });
    connect(&document, &SokobanDocument::recordsChanged, this, &SolutionOptimiser::changed);
    connect(&check, &SolvabilityCheck::stateChanged, this, &SolutionOptimiser::changed);
}

std::optional<Solution> SolutionOptimiser::startingPoint(Objective objective) const
{
    const auto stored = bestSolutionOf(m_document.level(), objective);
    return stored || !m_check.solution() ? stored : *m_check.solution();
}

void SolutionOptimiser::start(Objective objective)
{
    stop();
    const auto original = startingPoint(objective);
    if (!original)
        return;
    m_level = m_document.currentId();
    m_board = m_document.board();
    m_original = *original;
    m_best = std::make_shared<Latest<Solution>>();
    m_best->set(m_original);
    m_share = std::make_shared<Latest<double>>();
    m_job = std::make_unique<Job>([board = m_board, objective, time = m_check.timeLimit(), best = m_best,
                                   share = m_share](const JobContext& context) {
        const auto onProgress = [&](CheckProgress progress) {
            if (progress.elapsed / time - share->get() > 0.005) {
                share->set(progress.elapsed / time);
                context.announce();
            }
        };
        return optimise(
            board, best->get(),
            {objective, time, context.stop, onProgress, [&](const Solution& better) { best->set(better); }});
    });
    const auto showBest = [this] {
        m_report = tr("So far: %1").arg(translated(countsOf(m_best->get())));
        emit changed();
    };
    connect(m_job.get(), &Job::announced, this, showBest);
    connect(m_job.get(), &Job::finished, this, [this] { finish(m_job->takeResult<CheckResult>()); });
    connect(m_job.get(), &Job::failed, this, &SolutionOptimiser::stop);
    showBest();
}

void SolutionOptimiser::stop()
{
    if (m_job)
        finish({.verdict = Verdict::Solved, .solution = m_best->get()});
}

void SolutionOptimiser::finish(const CheckResult& result)
{
    m_job.reset();
    const QString counts = translated(countsOf(result.solution, result.proved));
    if (result.solution != m_original)
        m_report = tr("Shortened from %1 to %2.").arg(translated(countsOf(m_original)), counts);
    else
        m_report = tr("Found nothing shorter than %1.").arg(counts);
    if (const auto index = m_document.indexOf(m_level))
        m_document.keepSolutions({{*index, result.solution}});
    emit changed();
}

} // namespace gridwright
