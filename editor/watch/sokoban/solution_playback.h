#pragma once

#include "core/jobs/playback.h"
#include "core/sokoban/lurd.h"

namespace gridwright {

// Plays a solution back. Each move is one step.
class SolutionPlayback : public Playback {
    Q_OBJECT

public:
    SolutionPlayback(const Board& board, Solution solution) : m_game(board), m_solution(std::move(solution))
    {
    }

    const Game& game() const { return m_game; }

    StepCount position() const override { return std::ssize(m_game.moves()); }
    StepCount length() const override { return std::ssize(m_solution.moves); }
    bool isLengthFinal() const override { return true; }

    // Even the longest solution is crossed well within a frame.
    void seek(StepCount target, QDeadlineTimer /*deadline*/) override
    {
        target = std::clamp<StepCount>(target, 0, length());
        if (target == position())
            return;
        while (position() < target)
            m_game.move(m_solution.moves[position()].direction);
        while (position() > target)
            m_game.undo();
        emit changed();
    }

private:
    Game m_game;
    Solution m_solution;
};

} // namespace gridwright
