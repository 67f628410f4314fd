#pragma once

#include "core/import/endpoints.h"
#include "core/import/transcript.h"

// Why the reading of a picture is put to the user.
namespace gridwright {

inline Message nothingFound()
{
    return phrase("Import", "No maze or level was found in the picture.");
}

inline Message unclearWalls()
{
    return phrase("Import", "Some walls are faint, or do not keep to the grid.");
}

inline Message unclearTones()
{
    return phrase("Import", "It is not clear what is wall and what is floor.");
}

inline Message unclearExtent()
{
    return phrase("Import", "It is not clear where the maze ends.");
}

inline Message tooManyMarks()
{
    return phrase("Import", "It is not clear which marks are the start and the goal.");
}

} // namespace gridwright
