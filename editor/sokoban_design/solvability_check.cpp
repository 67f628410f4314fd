#include "editor/sokoban_design/solvability_check.h"

#include "core/designer/optimiser.h"
#include "core/designer/quick_check.h"
#include "core/i18n/translation.h"
#include "editor/widgets/settings.h"

namespace gridwright {

namespace {

int storedTimeLimit()
{
    const int seconds = settings::checkSeconds.value();
    return seconds >= 1 && seconds <= SolvabilityCheck::longestTimeLimit ? seconds : 30;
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
    endShortening();
    m_search = std::make_unique<SearchPlayback>();
    CheckRequest request{
        .objective = m_objective, .limits = {.time = m_timeLimit}, .threads = m_isWatched ? 1 : 0};
    if (m_isWatched && m_objective == Objective::AnySolution)
        request.only = m_watchedStrategy;
    run([board = m_document.board(), request](const JobContext<Report>& context) {
        return searchThoroughly(board, request, context);
    });
    m_wasAsked = true;
    m_progress = {};
    if (m_result)
        m_earlier = std::exchange(m_result, std::nullopt);
    emit stateChanged();
}

void SolvabilityCheck::cancel()
{
    if (m_shortening.cancel())
        emit stateChanged();
    m_job.receiveProgress();
    holdSolution();
    if (m_job.isRunning())
        settle({.reason = {searchCancelled()}, .nodes = m_progress.nodes, .elapsed = m_progress.elapsed});
}

const Solution* SolvabilityCheck::solution() const
{
    return m_result && m_result->verdict == Verdict::Solved ? &m_result->solution : nullptr;
}

std::vector<Point> SolvabilityCheck::blamed() const
{
    if (!m_result)
        return {};
    return m_result->reason.cells.empty() && lostBoxes() ? lostBoxes()->boxes : m_result->reason.cells;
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
        m_job.cancel();
}

const Solution* SolvabilityCheck::shorterSolution() const
{
    const bool isShorter = solution() && m_shorter.verdict == Verdict::Solved &&
                           isBetter(m_shorter.solution, *solution(), Objective::FewestPushes);
    return isShorter ? &m_shorter.solution : nullptr;
}

void SolvabilityCheck::takeShorterSolution()
{
    if (!shorterSolution())
        return;
    CheckResult result = *m_result;
    result.solution = m_shorter.solution;
    result.proved = m_shorter.proved;
    show(std::move(result));
}

void SolvabilityCheck::endShortening()
{
    takeShorterSolution();
    stopShortening();
    emit shortened();
}

void SolvabilityCheck::setTimeLimit(Seconds limit)
{
    m_timeLimit = limit;
    settings::checkSeconds.set(qRound(limit.count()));
    emit settingsChanged();
}

void SolvabilityCheck::setObjective(Objective objective)
{
    m_objective = objective;
    emit settingsChanged();
}

void SolvabilityCheck::setWatched(bool isWatched, const StrategyInfo* strategy)
{
    m_isWatched = isWatched;
    m_watchedStrategy = strategy;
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
    m_job.cancel();
    m_studying.cancel();
    stopShortening();
    m_study = {};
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
    if (m_job.isRunning() || m_result || m_document.isMidStroke())
        return;
    QuickRequest usual{.worthTrying = {m_lastSolutions[m_document.currentId()]}};
    for (const MoveRecord& record : m_document.level().records)
        usual.worthTrying.push_back(record.moves);
    run([board = m_document.board(), usual](const JobContext<Report>& context) {
        QuickRequest request = usual;
        request.stop = context.stop;
        request.onSolved = [&](const CheckResult& result) {
            context.amend([&](Report& report) { report.firstSolution = result; });
        };
        return quickCheck(board, request);
    });
}

CheckResult SolvabilityCheck::searchThoroughly(const Board& board, CheckRequest request,
                                               const JobContext<Report>& context)
{
    constexpr Seconds betweenReports{0.05};
    constexpr std::size_t mostSampleBytes = 64 * megabyte; // Past this, the search goes on unrecorded.
    std::size_t bytes = 0;
    Seconds lastReport{0};
    request.stop = context.stop;
    request.onSample = [&](SearchSample sample) {
        context.amendQuietly([&](Report& report) {
            bytes += sizeof(sample) + (sample.boxes.size() + sample.deadlock.cells.size()) * sizeof(Point);
            if (bytes < mostSampleBytes)
                report.samples.push_back(std::move(sample));
        });
    };
    request.onProgress = [&](CheckProgress progress) {
        if (progress.elapsed - lastReport >= betweenReports) {
            lastReport = progress.elapsed;
            context.amend([&](Report& report) { report.progress = progress; });
        }
    };
    return checkLevel(board, request);
}

void SolvabilityCheck::run(Job<CheckResult, Report>::Work work)
{
    m_job.start(std::move(work), {.onProgress = [this](Report report) { receive(std::move(report)); },
                                  .onFinished = [this](CheckResult result) { settle(std::move(result)); },
                                  .onFailed = [this](const Message& cause) { settle({.reason = {cause}}); }});
}

void SolvabilityCheck::receive(Report report)
{
    if (report.firstSolution) {
        show(std::move(*report.firstSolution));
        return;
    }
    m_progress = report.progress.value_or(m_progress);
    m_search->append(std::move(report.samples));
    emit progressed();
}

void SolvabilityCheck::settle(CheckResult result)
{
    m_job.cancel();
    if (m_search)
        m_search->finish();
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
    if (m_wasAsked && solution() && m_result->proved == Objective::AnySolution &&
        m_result->elapsed < m_timeLimit)
        shorten();
}

void SolvabilityCheck::shorten()
{
    const auto work = [board = m_document.board(), first = *solution(),
                       time = m_timeLimit - m_result->elapsed](const JobContext<Solution>& context) {
        return optimise(board, first,
                        {.time = time, .stop = context.stop, .onBetter = [&](const Solution& better) {
                             context.report(better);
                         }});
    };
    const auto keep = [this](CheckResult best) {
        if (const auto hardWon = m_hardWonSolutions.find(m_document.currentId());
            hardWon != m_hardWonSolutions.end())
            hardWon->second = lurdOf(best.solution.moves);
        m_shorter = std::move(best);
        emit shortened();
    };
    // The verdict stands without it.
    m_shortening.start(work, {.onProgress =
                                  [keep](Solution better) {
                                      keep({.verdict = Verdict::Solved, .solution = std::move(better)});
                                  },
                              .onFinished = keep,
                              .onFailed = [this](const Message&) { emit shortened(); }});
    emit shortened();
}

void SolvabilityCheck::stopShortening()
{
    m_shortening.cancel();
    m_shorter = {};
}

void SolvabilityCheck::show(CheckResult result)
{
    m_result = std::move(result);
    if (solution())
        expect(*solution());
    study();
    emit stateChanged();
}

// Once for each board. A later solution can only lower a count that is not exact.
void SolvabilityCheck::study()
{
    if (m_study.rating && solution() && twistsOf(*solution()).twists() < m_study.rating->twists())
        m_study.rating = ratingOf(*solution(), m_study.rating->leastTwists);
    const bool isLost = m_result->verdict == Verdict::Unsolvable;
    if (m_studying.isRunning() || m_study.rating || m_study.lostBoxes || (!solution() && !isLost))
        return;
    const auto work = [board = m_document.board(), known = m_result->solution,
                       isLost](const JobContext<>& context) {
        if (isLost)
            return Study{.lostBoxes = lostBoxesOf(board, {30'000'000, context.stop})};
        return Study{rate(board, known, {.stop = context.stop})};
    };
    const auto onFinished = [this](Study found) {
        m_study = std::move(found);
        if (m_result)
            study();
        emit studied();
    };
    // The verdict stands without it.
    m_studying.start(work, {.onFinished = onFinished, .onFailed = [](const Message&) {}});
}

} // namespace gridwright
