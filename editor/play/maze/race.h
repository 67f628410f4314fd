#pragma once

#include "core/jobs/job.h"
#include "core/walking/racing.h"
#include "editor/play/maze/maze_game.h"

namespace gridwright {

// Rounds of two racers through one maze after another, and the score. It has no clock of its own.
class Race : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Idle, Preparing, Countdown, Running, Over };

    struct Racer {
        const Pathfinder* algorithm = nullptr; // Null for a person.
        double cellsASecond = 5;
    };
    using Racers = std::array<Racer, 2>;

    // The first round is in the maze itself, and each later one in the next of its series. The score starts
    // again if the racers have changed.
    void startRound(const CopyOnWrite<Maze>& maze, const Racers& racers);

    // Gives up the round in hand, so that the next is in the same maze. The score stays.
    void stop();
    void reset();

    // Lets this much time pass.
    void advance(double seconds);

    // `move` gets the game only if the race is on and this racer is a person.
    void play(std::size_t racer, const std::function<void(MazeGame&)>& move);

    Phase phase() const { return m_phase; }
    // From the call of startRound() until the round is decided or stopped.
    bool isOn() const { return m_phase != Phase::Idle && m_phase != Phase::Over; }
    const std::shared_ptr<MazeGame>& game() const { return m_game; } // Null before the countdown.
    const Racers& racers() const { return m_racers; }
    int round() const { return m_rounds; }
    int countdown() const;
    double seconds() const { return std::max(0.0, m_clock); }
    std::optional<std::size_t> winner() const { return m_winner; } // Empty after a draw.
    bool hasGivenUp(std::size_t racer) const;
    const std::array<int, 2>& score() const { return m_score; }

signals:
    void gameChanged();
    void changed();
    void failed(const gridwright::Message& cause);

private:
    struct RaceMaze {
        CopyOnWrite<Maze> maze;
        std::array<CellId, 2> starts = {};
        std::array<std::vector<RacerTurn>, 2> turns = {};
    };

    void begin(RaceMaze course);
    void runAlgorithms();
    void judge();
    void setGame(std::shared_ptr<MazeGame> game, Phase phase);

    Phase m_phase = Phase::Idle;
    Racers m_racers;
    Job<RaceMaze> m_preparing;
    std::shared_ptr<MazeGame> m_game;
    std::array<std::vector<RacerTurn>, 2> m_turns;
    std::array<std::size_t, 2> m_turnsDone{};
    double m_clock = 0; // Negative during the countdown.
    int m_rounds = 0;
    std::optional<std::size_t> m_winner;
    std::array<int, 2> m_score{};
};

} // namespace gridwright
