#include "core/sokoban/game.h"

#include <algorithm>
#include <utility>

namespace gridwright {

Game::Game(Board board)
    : m_board(std::move(board)),
      m_player(playersOn(m_board).at(0)),
      m_boxesOffGoals(std::ranges::count(m_board, Square{.box = true}))
{
}

bool Game::move(Direction direction)
{
    const Point ahead = m_player + direction;
    const Move wanted{direction, m_board.contains(ahead) && m_board[ahead].box};
    if (!isFree(wanted.push ? ahead + direction : ahead))
        return false;
    if (!canRedo() || m_history[m_played] != wanted) {
        m_history.resize(m_played);
        m_history.push_back(wanted);
    }
    redo();
    return true;
}

void Game::undo()
{
    if (!canUndo())
        return;
    const Move last = m_history[--m_played];
    if (last.push) {
        shiftBox(m_player + last.direction, m_player);
        --m_pushes;
    }
    placePlayer(m_player + opposite(last.direction));
}

void Game::redo()
{
    if (!canRedo())
        return;
    const Move next = m_history[m_played++];
    placePlayer(m_player + next.direction);
    if (next.push) {
        shiftBox(m_player, m_player + next.direction);
        ++m_pushes;
    }
}

void Game::restart()
{
    while (canUndo())
        undo();
}

bool Game::isFree(Point point) const
{
    return m_board.contains(point) && !m_board[point].wall && !m_board[point].box;
}

void Game::placePlayer(Point to)
{
    m_board[m_player].player = false;
    m_board[to].player = true;
    m_player = to;
}

void Game::shiftBox(Point from, Point to)
{
    m_board[from].box = false;
    m_board[to].box = true;
    m_boxesOffGoals += m_board[from].goal ? 1 : 0;
    m_boxesOffGoals -= m_board[to].goal ? 1 : 0;
}

} // namespace gridwright
