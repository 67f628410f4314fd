#include "editor/play/race.h"

#include "core/base/error.h"
#include "core/generators/series.h"

#include <cmath>

namespace gridwright {

namespace {

constexpr int counts = 3;
constexpr double secondsACount = 0.7;
constexpr std::array<std::size_t, 2> bothSeats{0, 1};

} // namespace

void Race::startRound(const CopyOnWrite<Maze>& maze, const Seats& seats)
{
    if (!std::ranges::equal(seats, m_seats, {}, &Seat::algorithm, &Seat::algorithm))
        m_score = {};
    m_seats = seats;
    m_preparing = std::make_unique<Job>([maze, seats, earlier = m_rounds](const JobContext& context) {
        constexpr std::size_t mostCells = 4'000'000;
        if (maze->topology().cellCount() > mostCells)
            throw Error(phrase("Race", "A race takes a maze of at most 4 million cells."));
        Course course{earlier == 0 ? maze : CopyOnWrite(laterInSeries(*maze, earlier, context.stop))};
        if (const auto problems = problemsOf(*course.maze); !problems.empty())
            throw Error(merged(problems).text);
        course.starts = fairStartsIn(*course.maze, context.stop);
        for (const std::size_t seat : bothSeats) {
            if (seats[seat].algorithm)
                course.beats[seat] =
                    beatsOf(*course.maze, *seats[seat].algorithm, course.starts[seat], context.stop);
        }
        return course;
    });
    connect(m_preparing.get(), &Job::finished, this, [this] { begin(m_preparing->takeResult<Course>()); });
    connect(m_preparing.get(), &Job::failed, this, [this](const Message& cause) {
        stop();
        emit failed(cause);
    });
    m_phase = Phase::Preparing;
    emit changed();
}

void Race::stop()
{
    if (m_phase == Phase::Countdown || m_phase == Phase::Running)
        --m_rounds;
    m_preparing.reset();
    setArena(nullptr, Phase::Idle);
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
    if (m_arena)
        m_arena->animate(seconds);
    if (m_phase != Phase::Countdown && m_phase != Phase::Running)
        return;
    m_clock += seconds;
    if (m_clock >= 0) {
        m_phase = Phase::Running;
        runAlgorithms();
    }
    emit changed();
}

void Race::play(std::size_t seat, const std::function<void(Arena&)>& move)
{
    if (m_phase != Phase::Running || m_seats[seat].algorithm)
        return;
    move(*m_arena);
    judge();
    emit changed();
}

int Race::countdown() const
{
    return static_cast<int>(std::ceil(-m_clock / secondsACount - 1e-9));
}

bool Race::hasGivenUp(std::size_t seat) const
{
    return m_arena && m_seats[seat].algorithm && m_beatsDone[seat] == m_beats[seat].size() &&
           !m_arena->hasArrived(seat);
}

void Race::begin(Course course)
{
    m_beats = std::move(course.beats);
    m_beatsDone = {};
    m_clock = -counts * secondsACount;
    m_winner.reset();
    ++m_rounds;
    setArena(std::make_unique<Arena>(m_scene, course.maze, course.starts), Phase::Countdown);
}

// In the order in which they fall due, so that the length of a frame never decides a race.
void Race::runAlgorithms()
{
    const auto dueAt = [this](std::size_t seat) {
        const bool hasMore = m_beatsDone[seat] < m_beats[seat].size();
        return hasMore ? static_cast<double>(m_beatsDone[seat] + 1) / m_seats[seat].cellsASecond : HUGE_VAL;
    };
    judge();
    while (m_phase == Phase::Running) {
        const double due = std::min(dueAt(0), dueAt(1));
        if (due > m_clock)
            return;
        for (const std::size_t seat : bothSeats) {
            if (dueAt(seat) > due)
                continue;
            const auto [cell, isStep] = m_beats[seat][m_beatsDone[seat]++];
            if (isStep)
                m_arena->walk(seat, portBetween(m_arena->maze(), m_arena->positionOf(seat), cell).value());
            else
                m_arena->look(seat, cell);
        }
        judge();
    }
}

void Race::judge()
{
    const bool first = m_arena->hasArrived(0);
    const bool second = m_arena->hasArrived(1);
    if (!first && !second && (!hasGivenUp(0) || !hasGivenUp(1)))
        return;
    m_phase = Phase::Over;
    if (first != second) {
        m_winner = first ? 0 : 1;
        ++m_score[*m_winner];
    }
}

void Race::setArena(std::unique_ptr<Arena> arena, Phase phase)
{
    m_phase = phase;
    std::swap(m_arena, arena); // The old one must last until the scene has let go of it.
    emit arenaChanged();
    emit changed();
}

} // namespace gridwright
