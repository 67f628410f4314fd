#include "editor/workbench/solvability_check.h"

#include "core/i18n/translation.h"
#include "core/jobs/latest.h"

namespace gridwright {

SolvabilityCheck::SolvabilityCheck(const SokobanDocument& document) : m_document(document)
{
    connect(&document, &Document::boardChanged, this, [this] {
        if (m_job || m_result)
            settle(std::nullopt);
    });
}

void SolvabilityCheck::start()
{
    const auto latest = std::make_shared<Latest<CheckProgress>>();
    CheckRequest settings{.objective = m_objective,
                          .limits = {.time = m_timeLimit},
                          .threads = 0,
                          .onSample = [inbox = m_inbox = std::make_shared<SampleInbox>()](
                                          SearchSample sample) { inbox->add(std::move(sample)); }};
    emit aboutToStart(settings);
    m_search = std::make_unique<SearchPlayback>();
    m_job = std::make_unique<Job>([board = m_document.board(), settings, latest](const JobContext& context) {
        constexpr Seconds betweenReports{0.05};
        CheckRequest request = settings;
        request.stop = context.stop;
        request.onProgress = [&](CheckProgress progress) {
            if (progress.elapsed - latest->get().elapsed >= betweenReports) {
                latest->set(progress);
                context.announce();
            }
        };
        return checkLevel(board, request);
    });
    connect(m_job.get(), &Job::announced, this, [this, latest] {
        m_progress = latest->get();
        m_search->append(m_inbox->take());
        emit progressed();
    });
    connect(m_job.get(), &Job::finished, this, [this] { settle(m_job->takeResult<CheckResult>()); });
    connect(m_job.get(), &Job::failed, this,
            [this](const Message& cause) { settle(CheckResult{.reason = {cause}}); });
    m_progress = {};
    m_result.reset();
    emit stateChanged();
}

void SolvabilityCheck::cancel()
{
    if (m_job)
        settle(CheckResult{
            .reason = {searchCancelled()}, .nodes = m_progress.nodes, .elapsed = m_progress.elapsed});
}

const Solution* SolvabilityCheck::solution() const
{
    return m_result && m_result->verdict == Verdict::Solved ? &m_result->solution : nullptr;
}

void SolvabilityCheck::setTimeLimit(Seconds limit)
{
    m_timeLimit = limit;
    emit settingsChanged();
}

void SolvabilityCheck::setObjective(Objective objective)
{
    m_objective = objective;
    emit settingsChanged();
}

QString SolvabilityCheck::summary() const
{
    if (isRunning())
        return tr("Testing…");
    if (solution())
        return tr("Solvable: %1").arg(translated(countsOf(m_result->solution, m_result->proved)));
    return m_result ? translated(nameOf(m_result->verdict)) : QString();
}

void SolvabilityCheck::settle(std::optional<CheckResult> result)
{
    m_job.reset();
    m_result = std::move(result);
    if (m_result) {
        m_search->append(m_inbox->take());
        m_search->finish();
    } else {
        m_search.reset();
    }
    emit stateChanged();
}

} // namespace gridwright
