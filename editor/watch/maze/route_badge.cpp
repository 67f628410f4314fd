#include "editor/watch/maze/route_badge.h"

#include "core/graph/statistics.h"
#include "core/i18n/translation.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/recorder.h"
#include "editor/widgets/live_text.h"

#include <utility>

namespace gridwright {

RouteBadge::RouteBadge(const MazeDocument& document, QWidget* parent) : m_document(document)
{
    setParent(parent);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RouteBadge::start);
    connect(&document, &Document::boardChanged, this, &RouteBadge::forget);
    connect(&document, &Document::strokeEnded, this, &RouteBadge::start);
    showState();
}

void RouteBadge::showEvent(QShowEvent* event)
{
    m_soon.start();
    VerdictCard::showEvent(event);
}

void RouteBadge::forget()
{
    m_job.cancel();
    showState();
    m_soon.start();
}

void RouteBadge::showState()
{
    const Finding problems = merged(problemsOf(m_document.maze()));
    m_isSettled = !problems.text.isEmpty();
    if (m_isSettled)
        showVerdict(Verdict::Invalid, problems.text);
    else
        showThinking();
}

void RouteBadge::start()
{
    if (m_job.isRunning() || m_isSettled || m_document.isMidStroke() || !isVisible())
        return;
    const auto work = [maze = m_document.snapshot()](const JobContext<>& context) {
        Recorder silent(context.stop);
        RouteResult route = findRoute(*maze, shortestPathfinder(*maze, Diagonals::Never), {}, silent);
        constexpr std::size_t mostCellsCounted = 1'000'000; // The count cannot be cancelled.
        return Answer{std::move(route),
                      maze->topology().cellCount() <= mostCellsCounted ? statisticsOf(*maze).components : 1};
    };
    const auto onFailed = [this](const Message& cause) {
        m_isSettled = true;
        showVerdict(Verdict::Unknown, cause);
    };
    m_job.start(work,
                {.onFinished = [this](const Answer& answer) { showAnswer(answer); }, .onFailed = onFailed});
}

void RouteBadge::showAnswer(const Answer& answer)
{
    m_isSettled = true;
    if (answer.route.verdict != Verdict::Solved) {
        showVerdict(answer.route.verdict, answer.route.reason.text, TR("Not reachable"));
        return;
    }
    const auto describe = [moves = static_cast<int>(answer.route.moves()), cost = qRound64(answer.route.cost),
                           cutOff = static_cast<int>(answer.regions - 1),
                           hasTerrain = m_document.maze().hasTerrain()] {
        const QString route =
            hasTerrain ? tr("The cheapest route has %Ln move(s) and costs %L1.", nullptr, moves).arg(cost)
                       : tr("The shortest route has %Ln move(s).", nullptr, moves);
        return cutOff > 0 ? route + '\n' + tr("%Ln region(s) cut off from the start.", nullptr, cutOff)
                          : route;
    };
    showVerdict(Verdict::Solved, describe, TR("Reachable"));
}

} // namespace gridwright
