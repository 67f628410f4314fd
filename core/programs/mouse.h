#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// A micromouse in a maze of squares, as the mms simulator moves it. Places are counted in half cells from the
// top left corner of the board, so a cell's centre has two odd coordinates and the middle of an edge has one.
class Mouse {
public:
    // In eighths of a turn, clockwise from up.
    using Heading = int;

    // What is in the way of a half-step. The cell is noCell for a post.
    struct Obstacle {
        CellId cell = noCell;
        Direction side = Direction::Up;
    };

    // Why no mouse can run here. Empty if one can.
    static Message objectionTo(const Maze& maze);

    explicit Mouse(const Maze& maze);

    // A program takes its start for the bottom left corner, and faces north. These four translate, so that
    // the start can lie in any corner of the board.
    Size sizeForProgram() const;
    CellId cellForProgram(Point point) const; // noCell off the grid.
    Point pointForProgram() const;            // Of its own cell.
    Direction directionForProgram(Direction compass) const;

    Point place() const { return m_place; }
    Heading heading() const { return m_heading; }
    // The cell that it entered last.
    CellId cell() const { return m_cell; }

    // The first obstacle within so many half-steps, looking `turn` eighths to the right.
    std::optional<Obstacle> look(Heading turn, int halfSteps) const;
    // The way must be free.
    void advance();
    void turn(Heading eighths) { m_heading = (m_heading + eighths + 8) % 8; }
    void returnToStart();

private:
    std::optional<Obstacle> obstacleAt(Point place, Heading heading) const;
    CellId cellAhead(Point place, Heading heading) const;

    const Maze& m_maze;
    int m_quarters = 0; // How far the program's north is turned clockwise from up.
    Point m_place;
    Heading m_heading = 0;
    CellId m_cell = noCell;
};

} // namespace gridwright
