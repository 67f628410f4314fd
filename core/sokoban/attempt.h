#pragma once

#include "core/sokoban/lurd.h"

namespace gridwright {

// A game in progress whose moves are grouped into actions, such as taking a box across the room. It is undone
// and redone an action at a time.
class Attempt {
public:
    Attempt(Board start, Rules rules) : m_start(std::move(start)), m_game(m_start, rules) {}

    const Board& start() const { return m_start; }
    const Game& game() const { return m_game; }
    std::size_t position() const { return m_game.moves().size(); }

    // Adds moves to the redo history, up to the first illegal one, and returns how many were added. The
    // current position does not change.
    std::size_t plan(std::span<const Move> moves, bool asOneAction);
    void seek(std::size_t position) { m_game.seek(position); }

    // Where undoing or redoing one action leads.
    std::size_t previousStop() const;
    std::size_t nextStop() const;

private:
    Board m_start;
    Game m_game;
    std::vector<bool> m_continues; // For each move, whether it belongs to the action of the one before.
};

} // namespace gridwright
