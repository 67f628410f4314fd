#include "editor/studio/route_badge.h"

#include "core/i18n/translation.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/recorder.h"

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
        return findRoute(*maze, shortestPathfinder(*maze, Diagonals::Never), {}, silent);
    });
    connect(m_job.get(), &Job::finished, this, [this] {
        const auto result = std::exchange(m_job, nullptr)->takeResult<RouteResult>();
        m_isSettled = true;
        const auto moves = static_cast<int>(result.moves());
        if (result.verdict != Verdict::Solved)
            showVerdict(result.verdict, translated(result.reason.text), tr("Not reachable"));
        else if (m_document.maze().hasTerrain())
            showVerdict(result.verdict,
                        tr("The cheapest route has %Ln move(s) and costs %L1.", nullptr, moves)
                            .arg(qRound64(result.cost)),
                        tr("Reachable"));
        else
            showVerdict(result.verdict, tr("The shortest route has %Ln move(s).", nullptr, moves),
                        tr("Reachable"));
    });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        m_job.reset();
        m_isSettled = true;
        showVerdict(Verdict::Unknown, translated(cause));
    });
}

} // namespace gridwright
