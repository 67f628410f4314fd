#pragma once

#include "core/import/endpoints.h"
#include "core/import/legend_order.h"

namespace gridwright {

// Whether at most a third of its edge is open.
bool hasOuterWall(const Maze& maze, std::size_t openings);
// Whether its top left and bottom right cells are floor.
bool hasFloorInCorners(const Maze& maze);

// The facts about the maze that one legend makes, once it has a start and a goal. Its penalty and its doubt
// both follow from them.
struct MazeSurvey {
    const Transcript& transcript;
    const Proposal& proposal;
    const Maze& maze;
    const std::vector<Point>& openings;
    EndpointChoice::Basis basis;
    bool isHalfWalled;       // It was drawn with an outer wall on only two sides.
    std::size_t floor = 0;   // Cells in all.
    std::size_t reached = 0; // Cells that can be reached from the start.
    bool hasRoute = false;

    // Fills in the last three.
    void walk();

    const SymbolGrid& grid() const { return transcript.grids.front(); }
    const Symbol& symbolAt(Point cell) const { return transcript.symbols[grid().symbols[cell]]; }
    Point start() const { return maze.topology().pointOf(*maze.endpoints.start); }
    Point goal() const { return maze.topology().pointOf(maze.endpoints.goals.front()); }
    bool isMarked() const { return basis == EndpointChoice::Basis::Marks; }
    bool isEnclosed() const { return hasOuterWall(maze, openings.size()); }
    // Whether no wall touches the edge.
    bool isOpenAllRound() const;
    bool isWallAt(Point cell) const;
    // Whether it has at most one symbol for walls, and that is seldom floor.
    bool hasFirmWalls() const;
};

std::size_t edgeCellsOf(Size size);

// For how little it is like a maze. In maze_penalties.cpp.
Penalty penaltyForShape(const MazeSurvey& survey);

struct MazeDoubt {
    Message cause = {}; // Empty if it is clear.
    bool isAboutEndpoints = false;
};

// The first reason to ask the user. In maze_doubts.cpp.
MazeDoubt doubtAboutMaze(const MazeSurvey& survey);

} // namespace gridwright
