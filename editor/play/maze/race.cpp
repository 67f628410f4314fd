#include "editor/play/maze/race.h"

#include "core/base/error.h"
#include "core/generators/maze_series.h"

#include <cmath>

namespace gridwright {

namespace {

constexpr int counts = 3;
constexpr double secondsACount = 0.7;
constexpr std::array<std::size_t, 2> bothRacers{0, 1};

} // namespace

void Race::startRound(const CopyOnWrite<Maze>& maze, const Racers& racers)
{
    if (!std::ranges::equal(racers, m_racers, {}, &Racer::algorithm, &Racer::algorithm))
        m_score = {};
    m_racers = racers;
    const auto prepare = [maze, racers, earlier = m_rounds](const JobContext<>& context) {
        constexpr std::size_t mostCells = 4'000'000;
        if (maze->topology().cellCount() > mostCells)
            throw Error(phrase("Race", "A race takes a maze of at most 4 million cells."));
        RaceMaze course{earlier == 0 ? maze : CopyOnWrite(laterInSeries(*maze, earlier, context.stop))};
        if (const auto problems = problemsOf(*course.maze); !problems.empty())
            throw Error(merged(problems).text);
        course.starts = fairStartsIn(*course.maze, context.stop);
        for (const std::size_t racer : bothRacers) {
            if (racers[racer].algorithm)
                course.turns[racer] =
                    turnsOf(*course.maze, *racers[racer].algorithm, course.starts[racer], context.stop);
        }
        return course;
    };
    const auto onFailed = [this](const Message& cause) {
        stop();
        emit failed(cause);
    };
    m_preparing.start(
        prepare, {.onFinished = [this](RaceMaze course) { begin(std::move(course)); }, .onFailed = onFailed});
    m_phase = Phase::Preparing;
    emit changed();
}

void Race::stop()
{
    if (m_phase == Phase::Countdown || m_phase == Phase::Running)
        --m_rounds;
    m_preparing.cancel();
    setGame(nullptr, Phase::Idle);
}

void Race::reset()
{
    m_phase = Phase::Idle;
    m_rounds = 0;
    m_score = {};
    stop();
}

void Race::advance(double seconds)
{
    if (m_phase != Phase::Countdown && m_phase != Phase::Running)
        return;
    m_clock += seconds;
    if (m_clock >= 0) {
        m_phase = Phase::Running;
        runAlgorithms();
    }
    emit changed();
}

void Race::play(std::size_t racer, const std::function<void(MazeGame&)>& move)
{
    if (m_phase != Phase::Running || m_racers[racer].algorithm)
        return;
    move(*m_game);
    judge();
    emit changed();
}

int Race::countdown() const
{
    return static_cast<int>(std::ceil(-m_clock / secondsACount - 1e-9));
}

bool Race::hasGivenUp(std::size_t racer) const
{
    return m_game && m_racers[racer].algorithm && m_turnsDone[racer] == m_turns[racer].size() &&
           !m_game->hasArrived(racer);
}

void Race::begin(RaceMaze course)
{
    m_turns = std::move(course.turns);
    m_turnsDone = {};
    m_clock = -counts * secondsACount;
    m_winner.reset();
    ++m_rounds;
    setGame(std::make_shared<MazeGame>(course.maze, course.starts), Phase::Countdown);
}

// In the order in which they fall due, so that the length of a frame never decides a race.
void Race::runAlgorithms()
{
    const auto dueAt = [this](std::size_t racer) {
        const bool hasMore = m_turnsDone[racer] < m_turns[racer].size();
        return hasMore ? static_cast<double>(m_turnsDone[racer] + 1) / m_racers[racer].cellsASecond
                       : HUGE_VAL;
    };
    judge();
    while (m_phase == Phase::Running) {
        const double due = std::min(dueAt(0), dueAt(1));
        if (due > m_clock)
            return;
        for (const std::size_t racer : bothRacers) {
            if (dueAt(racer) > due)
                continue;
            const auto [cell, isStep] = m_turns[racer][m_turnsDone[racer]++];
            if (isStep)
                m_game->walk(racer, portBetween(m_game->maze(), m_game->positionOf(racer), cell).value());
            else
                m_game->look(racer, cell);
        }
        judge();
    }
}

void Race::judge()
{
    const bool first = m_game->hasArrived(0);
    const bool second = m_game->hasArrived(1);
    if (!first && !second && (!hasGivenUp(0) || !hasGivenUp(1)))
        return;
    m_phase = Phase::Over;
    if (first != second) {
        m_winner = first ? 0 : 1;
        ++m_score[*m_winner];
    }
}

void Race::setGame(std::shared_ptr<MazeGame> game, Phase phase)
{
    m_phase = phase;
    m_game = std::move(game);
    emit gameChanged();
    emit changed();
}

} // namespace gridwright
