#include "core/sokoban/game.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright {

Game::Game(Board board, Rules rules)
    : m_board(std::move(board)),
      m_rules(rules),
      m_player(playersOn(m_board).at(0)),
      m_boxesOffGoals(std::ranges::count(m_board, Square{.box = true}))
{
}

bool Game::move(Direction direction, bool pulls)
{
    const bool isPushing = m_rules == Rules::Pushing;
    const Point ahead = m_player + direction;
    const Move wanted{direction, (isPushing || pulls) && holdsBox(boxBeside(direction))};
    if (!isFree(isPushing && wanted.push ? ahead + direction : ahead))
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
        const Point box = boxBeside(last.direction);
        shiftBox(box, box + opposite(last.direction));
        assert(m_pushes > 0);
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
    assert(next.push || isFree(m_player));
    if (next.push) {
        const Point box = boxBeside(next.direction);
        shiftBox(box + opposite(next.direction), box);
        ++m_pushes;
    }
}

void Game::seek(std::size_t moves)
{
    while (m_played > moves)
        undo();
    while (m_played < moves && canRedo())
        redo();
}

Point Game::boxBeside(Direction direction) const
{
    return m_player + (m_rules == Rules::Pushing ? direction : opposite(direction));
}

bool Game::isFree(Point point) const
{
    return m_board.contains(point) && !m_board[point].wall && !m_board[point].box;
}

void Game::placePlayer(Point to)
{
    assert(m_board[m_player].player && m_board.contains(to) && !m_board[to].wall);
    m_board[m_player].player = false;
    m_board[to].player = true;
    m_player = to;
}

void Game::shiftBox(Point from, Point to)
{
    assert(holdsBox(from) && isFree(to));
    m_board[from].box = false;
    m_board[to].box = true;
    m_boxesOffGoals += m_board[from].goal ? 1 : 0;
    assert(m_boxesOffGoals > 0);
    m_boxesOffGoals -= m_board[to].goal ? 1 : 0;
}

} // namespace gridwright
