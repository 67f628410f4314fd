#pragma once

#include "core/content/source.h"
#include "core/import/transcript.h"

#include <QString>

namespace gridwright {

// One way to take the coordinates that a text gives for the start and the goal.
struct Placing {
    std::optional<Point> start = {};
    std::optional<Point> goal = {};
    Penalty penalty = 0;
    Message remark = {};
};

struct StatedPlaces {
    std::vector<Placing> placings = {}; // Empty if it states none.
    bool hasOtherNumbers = false;       // They are not the size, and may be about the endpoints.
};

// `bare` are the lines right above and below the grid, where numbers need no name. In `prose` they need one.
StatedPlaces placesStatedIn(Lines bare, const QString& prose, const Transcript& transcript);
// Whether the prose has two numbers for some floor cell other than the guessed start and goal.
bool mentionsOtherCell(const QString& prose, const Transcript& transcript, const Maze& maze);

} // namespace gridwright
