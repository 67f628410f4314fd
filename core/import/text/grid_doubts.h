#pragma once

#include "core/content/source.h"
#include "core/import/inference.h"
#include "core/import/text/token_grid.h"

namespace gridwright {

// Why the first grid may not be the whole of what its text holds. Empty if it is.
Message doubtAboutGrid(const std::vector<TokenGrid>& grids, Lines lines);
// Why this line, next to the first grid, looks like a row that was left out of it. Empty if it does not.
Message doubtAboutLine(const std::vector<TokenGrid>& grids, Lines lines, std::size_t at);
// Names a cell that has lost its value, unless the user has said what it is.
Message doubtAboutMissingCell(const Transcript& transcript);
// For a maze whose start and goal were both guessed from gaps at the ends of rows.
Message doubtAboutShortRows(const Transcript& transcript, const Reading& reading);
// For a maze whose start and goal are stated beside it, and which so needs only a wall and a floor. More
// symbols may stand for costs, or for the sides of cells, and so may a sign for floor that would have to be
// the wall.
Message doubtAboutGround(const Transcript& transcript, const Reading& reading);

} // namespace gridwright
