#pragma once

#include "core/sokoban/board.h"

#include <span>

namespace gridwright {

struct Move {
    Direction direction = Direction::Up;
    bool push = false; // It takes a box along: ahead of the player, or behind it in a pulling game.

    friend bool operator==(Move, Move) = default;
};

// Pulling is the game played backwards.
enum class Rules : std::uint8_t { Pushing, Pulling };

// A game of Sokoban: applies the rules to moves, and keeps a history for undo and redo.
class Game {
public:
    // The board must hold exactly one player. Its edge stops the player like a wall.
    explicit Game(Board board, Rules rules = Rules::Pushing);

    Rules rules() const { return m_rules; }

    const Board& board() const { return m_board; }
    Point player() const { return m_player; }

    // The moves that led here.
    std::span<const Move> moves() const { return std::span(m_history).first(m_played); }
    // Those moves, followed by the ones that redo() would make.
    std::span<const Move> history() const { return m_history; }
    std::size_t pushes() const { return m_pushes; }
    std::size_t boxesOffGoals() const { return m_boxesOffGoals; }

    // A level that starts solved must be disturbed and solved again.
    bool isWon() const { return m_boxesOffGoals == 0 && m_pushes > 0; }

    // False if the way is blocked. A move other than the one that redo() would make drops the undone ones.
    // Only a pulling game heeds `pulls`, and then only if there is a box behind the player.
    bool move(Direction direction, bool pulls = false);

    bool canUndo() const { return m_played > 0; }
    bool canRedo() const { return m_played < m_history.size(); }
    void undo();
    void redo();

    // Undoes or redoes until this many moves are made, or all are.
    void seek(std::size_t moves);
    // Undoes everything, so that the attempt can still be redone.
    void restart() { seek(0); }

private:
    bool isFree(Point point) const;
    bool holdsBox(Point point) const { return m_board.contains(point) && m_board[point].box; }
    // Where the box is, before or after a move that takes it along.
    Point boxBeside(Direction direction) const;
    void placePlayer(Point to);
    void shiftBox(Point from, Point to);

    Board m_board;
    Rules m_rules;
    Point m_player;
    std::vector<Move> m_history;
    std::size_t m_played = 0;
    std::size_t m_pushes = 0;
    std::size_t m_boxesOffGoals = 0;
};

} // namespace gridwright
