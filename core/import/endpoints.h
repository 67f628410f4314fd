#pragma once

#include "core/maze/maze.h"

// The start and the goal of a square maze whose source does not mark them.
namespace gridwright {

// The floor tiles on the edge of a tile maze, or beside a cell outside its shape, in reading order.
std::vector<Point> openingsOf(const Maze& tiles);

// The cells of one way through the outer wall, however wide.
using WallGap = std::vector<Point>;

// Joins the cells where the outer wall is open into gaps. There are none if the maze has no outer wall.
// Those of one side that has lost its wall are left out, if that leaves two.
std::vector<WallGap> gapsAmong(const Maze& maze, const std::vector<Point>& openings);

struct EndpointChoice {
    enum class Basis : std::uint8_t {
        Marks,  // Nothing was missing.
        Gaps,   // There was one for each that was missing.
        Custom, // No gap and no mark says otherwise, and custom has it run from top left to bottom right.
        Chance, // Others would do as well.
    };

    Basis basis = Basis::Marks;
    Message announcement = {};
};

// Fills in whichever is missing, from the gaps or else from the first and the last floor cell. Of two gaps,
// the start is in the first, unless the second holds the `entrance`.
EndpointChoice chooseMissingEndpoints(Maze& maze, const std::vector<Point>& openings,
                                      std::optional<Point> entrance = {});

// Tells the user of endpoints that the source did not state.
Message guessedEndpoints(const Maze& maze, bool isStartGuessed = true, bool isGoalGuessed = true);

// The same for two marks that do not say which is which.
Message guessedDirection(Point start);

// Why the user is asked for them.
Message noEndpointsShown();

} // namespace gridwright
