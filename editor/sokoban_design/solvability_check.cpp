#include "editor/sokoban_design/solvability_check.h"

#include "core/designer/quick_check.h"
#include "core/i18n/translation.h"
#include "core/jobs/latest.h"

#include <QSettings>

namespace gridwright {

namespace {

constexpr const char* timeLimitKey = "check/seconds";

int storedTimeLimit()
{
    const int seconds = QSettings().value(timeLimitKey).toInt();
    return seconds >= 1 && seconds <= SolvabilityCheck::longestTimeLimit ? seconds : 30;
}

// It never holds the search back: past its byte cap it keeps no more.
std::function<void(SearchSample)> sampler(std::shared_ptr<Inbox<SearchSample>> inbox)
{
    return [inbox = std::move(inbox), bytes = std::size_t{0}](SearchSample sample) mutable {
        bytes += sizeof(sample) + (sample.boxes.size() + sample.deadlock.cells.size()) * sizeof(Point);
        if (bytes < 64 * megabyte)
            inbox->add(std::move(sample));
    };
}

} // namespace

SolvabilityCheck::SolvabilityCheck(const SokobanDocument& document)
    : m_document(document), m_timeLimit(storedTimeLimit())
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &SolvabilityCheck::startQuickly);
    connect(&document, &Document::boardChanged, this, &SolvabilityCheck::forget);
    connect(&document, &Document::strokeEnded, this, &SolvabilityCheck::startQuickly);
    connect(&document, &SokobanDocument::recordsChanged, this, &SolvabilityCheck::takeBetterRecord);
    m_soon.start();
}

void SolvabilityCheck::start()
{
    const auto latest = std::make_shared<Latest<CheckProgress>>();
    m_samples = std::make_shared<Inbox<SearchSample>>();
    CheckRequest settings{.objective = m_objective,
                          .limits = {.time = m_timeLimit},
                          .threads = 0,
                          .onSample = sampler(m_samples)};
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
        m_search->append(m_samples->take());
        emit progressed();
    });
    settleWhenDone();

    m_wasAsked = true;
    m_progress = {};
    if (m_result)
        m_earlier = std::exchange(m_result, std::nullopt);
    emit stateChanged();
}

void SolvabilityCheck::cancel()
{
    holdSolution();
    if (m_job)
        settle({.reason = {searchCancelled()}, .nodes = m_progress.nodes, .elapsed = m_progress.elapsed});
}

const Solution* SolvabilityCheck::solution() const
{
    return m_result && m_result->verdict == Verdict::Solved ? &m_result->solution : nullptr;
}

bool SolvabilityCheck::isWorthKeeping() const
{
    return solution() && isNewBest(m_document.level(), *solution());
}

std::map<int, Solution> SolvabilityCheck::unkeptSolutions() const
{
    std::map<int, Solution> unkept;
    for (const auto& [id, moves] : m_hardWonSolutions) {
        const auto index = m_document.indexOf(id);
        if (!index)
            continue;
        const Level& level = m_document.collection().levels[*index];
        if (auto solution = replaySolution(level.board, moves); solution && isNewBest(level, *solution))
            unkept[*index] = std::move(*solution);
    }
    return unkept;
}

void SolvabilityCheck::expect(const Solution& solution)
{
    m_lastSolutions[m_document.currentId()] = lurdOf(solution.moves);
}

void SolvabilityCheck::adopt(const Solution& solution)
{
    m_earlier.reset();
    m_wasAsked = false;
    settle({.verdict = Verdict::Solved, .solution = solution});
}

void SolvabilityCheck::holdSolution()
{
    if (solution())
        m_job.reset();
}

void SolvabilityCheck::setTimeLimit(Seconds limit)
{
    m_timeLimit = limit;
    QSettings().setValue(timeLimitKey, qRound(limit.count()));
    emit settingsChanged();
}

void SolvabilityCheck::setObjective(Objective objective)
{
    m_objective = objective;
    emit settingsChanged();
}

QString SolvabilityCheck::summary() const
{
    if (!m_result)
        return isRunning() ? tr("Testing…") : tr("Thinking…");
    return solution() ? tr("Solvable: %1").arg(translated(countsOf(m_result->solution, m_result->proved)))
                      : translated(nameOf(m_result->verdict));
}

void SolvabilityCheck::forget()
{
    const bool hadAnything = m_result || m_wasAsked;
    m_job.reset();
    m_wasAsked = false;
    m_progress = {};
    m_result.reset();
    m_earlier.reset();
    m_search.reset();
    m_soon.start();
    if (hadAnything)
        emit stateChanged();
}

// No more pushes than the fewest are the fewest too, so that proof carries over.
void SolvabilityCheck::takeBetterRecord()
{
    const auto stored = bestSolutionOf(m_document.level(), Objective::FewestPushes);
    if (!stored || !solution() || m_result->proved == Objective::FewestMoves ||
        !isBetter(*stored, *solution(), Objective::FewestPushes))
        return;
    m_wasAsked = false;
    settle({.verdict = Verdict::Solved, .solution = *stored, .proved = m_result->proved});
}

void SolvabilityCheck::startQuickly()
{
    if (m_job || m_result || m_document.isMidStroke())
        return;
    QuickRequest settings{.worthTrying = {m_lastSolutions[m_document.currentId()]}};
    for (const MoveRecord& record : m_document.level().records)
        settings.worthTrying.push_back(record.moves);
    const auto first = std::make_shared<Latest<CheckResult>>();
    m_job = std::make_unique<Job>([board = m_document.board(), settings, first](const JobContext& context) {
        QuickRequest request = settings;
        request.stop = context.stop;
        request.onSolved = [&](const CheckResult& result) {
            first->set(result);
            context.announce();
        };
        return quickCheck(board, request);
    });
    connect(m_job.get(), &Job::announced, this, [this, first] { show(first->get()); });
    settleWhenDone();
}

void SolvabilityCheck::settleWhenDone()
{
    connect(m_job.get(), &Job::finished, this, [this] { settle(m_job->takeResult<CheckResult>()); });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) { settle({.reason = {cause}}); });
}

void SolvabilityCheck::settle(CheckResult result)
{
    m_job.reset();
    if (m_search) {
        m_search->append(m_samples->take());
        m_search->finish();
    }
    // A search for any solution may well find a longer one than was known.
    const auto earlier = std::exchange(m_earlier, std::nullopt);
    if (earlier && earlier->verdict == Verdict::Solved && result.verdict == Verdict::Solved &&
        result.proved == Objective::AnySolution &&
        !isBetter(result.solution, earlier->solution, Objective::FewestPushes)) {
        result.solution = earlier->solution;
        result.proved = earlier->proved;
    }
    // Running out of time takes nothing away from a proof.
    if (earlier && earlier->verdict != Verdict::Unknown && result.verdict == Verdict::Unknown) {
        result = *earlier;
        m_wasAsked = false;
    }
    constexpr std::int64_t longSearch = 100'000; // Positions: about a second.
    if (m_wasAsked && result.verdict == Verdict::Solved && result.nodes >= longSearch)
        m_hardWonSolutions[m_document.currentId()] = lurdOf(result.solution.moves);
    show(std::move(result));
}

void SolvabilityCheck::show(CheckResult result)
{
    m_result = std::move(result);
    if (solution())
        expect(*solution());
    emit stateChanged();
}

} // namespace gridwright
