#pragma once

#include "core/maze/maze.h"

namespace gridwright {

// By the rules of the contest: from the bottom left to the one, two or four cells in the middle.
inline Endpoints contestEndpoints(Size size)
{
    Endpoints endpoints{cellId(size.indexOf({0, size.height - 1}))};
    for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y) {
        for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x)
            endpoints.goals.push_back(cellId(size.indexOf({x, y})));
    }
    return endpoints;
}

} // namespace gridwright
