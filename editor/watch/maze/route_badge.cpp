#include "editor/watch/maze/route_badge.h"

#include "core/graph/statistics.h"
#include "core/i18n/translation.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/recorder.h"

#include <utility>

namespace gridwright {

namespace {

struct Answer {
    RouteResult route;
    std::int64_t regions;
};

} // namespace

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
    m_job.reset();
    showState();
    m_soon.start();
}

void RouteBadge::showState()
{
    const Finding problems = merged(problemsOf(m_document.maze()));
    m_isSettled = !problems.text.isEmpty();
    if (m_isSettled)
        showVerdict(Verdict::Invalid, translated(problems.text));
    else
        showThinking();
}

void RouteBadge::start()
{
    if (m_job || m_isSettled || m_document.isMidStroke() || !isVisible())
        return;
    m_job = std::make_unique<Job>([maze = m_document.snapshot()](const JobContext& context) {
        Recorder silent(context.stop);
        RouteResult route = findRoute(*maze, shortestPathfinder(*maze, Diagonals::Never), {}, silent);
        constexpr std::size_t mostCellsCounted = 1'000'000; // The count cannot be cancelled.
        return Answer{std::move(route),
                      maze->topology().cellCount() <= mostCellsCounted ? statisticsOf(*maze).components : 1};
    });
    connect(m_job.get(), &Job::finished, this, [this] {
        const auto [route, regions] = std::exchange(m_job, nullptr)->takeResult<Answer>();
        m_isSettled = true;
        if (route.verdict != Verdict::Solved) {
            showVerdict(route.verdict, translated(route.reason.text), tr("Not reachable"));
            return;
        }
        const auto moves = static_cast<int>(route.moves());
        QString text = m_document.maze().hasTerrain()
                           ? tr("The cheapest route has %Ln move(s) and costs %L1.", nullptr, moves)
                                 .arg(qRound64(route.cost))
                           : tr("The shortest route has %Ln move(s).", nullptr, moves);
        if (regions > 1)
            text +=
                '\n' + tr("%Ln region(s) cut off from the start.", nullptr, static_cast<int>(regions - 1));
        showVerdict(route.verdict, text, tr("Reachable"));
    });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        m_job.reset();
        m_isSettled = true;
        showVerdict(Verdict::Unknown, translated(cause));
    });
}

} // namespace gridwright
