#pragma once

#include "core/sokoban/board.h"

#include <span>

namespace gridwright {

struct Move {
    Direction direction = Direction::Up;
    bool push = false;

    friend bool operator==(Move, Move) = default;
};

// The rules of Sokoban, and a history of moves that can be walked both ways.
class Game {
public:
    // The board must hold exactly one player. Its edge stops the player like a wall.
    explicit Game(Board board);

    const Board& board() const { return m_board; }
    Point player() const { return m_player; }

    // The moves that led here.
    std::span<const Move> moves() const { return std::span(m_history).first(m_played); }
    std::size_t pushes() const { return m_pushes; }
    std::size_t boxesOffGoals() const { return m_boxesOffGoals; }

    // A level that starts solved must be disturbed and solved again.
    bool isWon() const { return m_boxesOffGoals == 0 && m_pushes > 0; }

    // False if the way is blocked. A move other than the one that redo() would make drops the undone ones.
    bool move(Direction direction);

    bool canUndo() const { return m_played > 0; }
    bool canRedo() const { return m_played < m_history.size(); }
    void undo();
    void redo();

    // Undoes everything, so that the attempt can still be redone.
    void restart();

private:
    bool isFree(Point point) const;
    void placePlayer(Point to);
    void shiftBox(Point from, Point to);

    Board m_board;
    Point m_player;
    std::vector<Move> m_history;
    std::size_t m_played = 0;
    std::size_t m_pushes = 0;
    std::size_t m_boxesOffGoals = 0;
};

} // namespace gridwright
