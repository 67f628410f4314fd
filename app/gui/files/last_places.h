#pragma once

#include "app/gui/pages/page.h"

// Where the user last was in each file.
namespace gridwright {

// It stands for a path, since those levels have none.
inline const QString starterLevelsPlace = ":starter";

// Takes the page to its last level and mode, and keeps track of both from then on. `place` is for a page
// that has no file.
void followLastPlace(Page& page, const QString& place = {});

struct LastGame {
    QString place;
    int level = 0; // From 0.
};

// The Sokoban level that was last on show in Play.
std::optional<LastGame> lastGame();
// Makes its file open at that level, in Play.
void returnToLastGame();

} // namespace gridwright
