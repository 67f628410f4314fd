#include "editor/play/marble/marble_game.h"

#include "core/generators/maze_series.h"
#include "core/model/own_tiles.h"
#include "editor/model_view/model_form.h"
#include "editor/model_view/props.h"
#include "editor/widgets/settings.h"

#include <QCryptographicHash>

namespace gridwright {
namespace {

// It depends on all that makes a course, and not on its title or its file. Stored times depend on it.
QByteArray bestTimeKeyOf(const Course& course)
{
    const Maze& maze = course.maze;
    const Topology& topology = maze.topology();
    QByteArray text = QString("%1 %2 %3 %4 %5 %6")
                          .arg(QString::fromUtf8(topology.id()))
                          .arg(maze.size().width)
                          .arg(maze.size().height)
                          .arg(topology.floors())
                          .arg(static_cast<int>(course.style))
                          .arg(indexOf(*maze.endpoints.start))
                          .toUtf8();
    for (const CellId goal : maze.endpoints.goals)
        text += ' ' + QByteArray::number(qulonglong{indexOf(goal)});
    for (const CellId cell : topology.cells())
        text.append(static_cast<char>(maze.ports()[cell]))
            .append(static_cast<char>(maze.isFloor(cell) ? maze.costOf(cell) : 0));
    return QByteArray(settings::marbleTimes) + '/' +
           QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(32);
}

// The 3D view and the export say what is wrong with the user's tiles. Here that must not stop the game.
Model sceneryOf(const Course& course, const QString& tileFolder)
{
    try {
        return withOwnTiles(course.model, course.maze, tileFolder).model;
    } catch (const Error&) {
        return course.model;
    }
}

std::optional<double> storedTime(const QByteArray& key)
{
    const double seconds = Setting<double>{key.constData()}.value();
    return seconds > 0 ? std::optional(seconds) : std::nullopt;
}

} // namespace

MarbleGame::MarbleGame(const MazeDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::boardChanged, this, [this] {
        m_mazesLater = 0;
        dropCourse();
    });
    connect(&ModelPreferences::instance(), &ModelPreferences::changed, this, &MarbleGame::dropCourse);
}

void MarbleGame::prepare()
{
    if (m_built || !m_failure.isEmpty() || m_building.isRunning())
        return;
    const auto work = [maze = m_document.snapshot(), later = m_mazesLater,
                       settings = ModelPreferences::value()](const JobContext<>& context) {
        const bool isOwnMaze = later == 0 || maze->topology().cellCount() > mostCellsInModel;
        return build(isOwnMaze ? *maze : *CopyOnWrite(laterInSeries(*maze, later, context.stop)), settings,
                     context.stop);
    };
    const auto onFinished = [this](Built built) {
        m_built = std::move(built);
        restart();
    };
    const auto onFailed = [this](const Message& cause) {
        m_failure = cause;
        emit runChanged();
    };
    m_building.start(work, {.onFinished = onFinished, .onFailed = onFailed});
}

void MarbleGame::restart()
{
    if (!m_built)
        return;
    m_run = std::make_unique<MarbleRun>(m_built->course);
    m_best = storedTime(m_built->bestTimeKey);
    m_isNewBest = false;
    emit runChanged();
}

void MarbleGame::goToNextMaze()
{
    ++m_mazesLater;
    dropCourse();
}

void MarbleGame::advance(double seconds, Vector2 push)
{
    if (!m_run)
        return;
    const bool hadArrived = m_run->phase() == MarbleRun::Phase::Arrived;
    m_run->steer(push);
    m_run->advance(seconds);
    emit advanced();
    if (!hadArrived && m_run->phase() == MarbleRun::Phase::Arrived) {
        keepTime();
        emit arrived();
    }
}

void MarbleGame::takeLift(bool prefersUp)
{
    if (const bool isUp = m_run && m_run->canTakeLift(prefersUp) ? prefersUp : !prefersUp;
        m_run && m_run->canTakeLift(isUp)) {
        m_lastLiftWentUp = isUp;
        m_run->takeLift(isUp);
    }
}

MarbleGame::Built MarbleGame::build(const Maze& maze, const ModelSettings& settings,
                                    const std::stop_token& stop)
{
    const auto course = std::make_shared<const Course>(courseOf(maze, settings, stop));
    const auto shared = [](Model model) { return std::make_shared<const Model>(std::move(model)); };
    return {course,
            {shared(endpointProps(maze)), shared(checkpointProps(maze, course->checkpoints)),
             shared(sceneryOf(*course, settings.tileFolder))},
            boundsOf(course->model),
            bestTimeKeyOf(*course)};
}

void MarbleGame::dropCourse()
{
    m_building.cancel();
    m_run.reset();
    m_built.reset();
    m_failure = {};
    emit runChanged();
}

void MarbleGame::keepTime()
{
    m_best = storedTime(m_built->bestTimeKey); // Another tab may have beaten it meanwhile.
    m_isNewBest = !m_best || m_run->seconds() < *m_best;
    if (m_isNewBest) {
        m_best = m_run->seconds();
        Setting<double>{m_built->bestTimeKey.constData()}.set(*m_best);
    }
}

} // namespace gridwright
