#pragma once

#include "core/content/source.h"
#include "core/maze/maze.h"

namespace gridwright {

// Takes the title and the author from the text round a drawing, which is some of the source's lines. Other
// text gets a warning, except for bare numbers, which some programs write for the size.
void readCaptions(Maze& maze, Source& source, Lines drawing);

// For a file whose signature is on the line with this index.
void noteTextAbove(Source& source, std::size_t signature);

} // namespace gridwright
