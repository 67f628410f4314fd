#pragma once

#include "core/checker/layout.h"
#include "core/checker/supervisor.h"

// The search is compiled once for each of several bitboard lengths, so that every loop over words unrolls
// while its code stays free of templates. CMakeLists.txt lists the same lengths as engines.cpp.
namespace gridwright::checker {

// Which of a check's threads this is.
struct Seat {
    int index;
    int count;
};

// Runs one thread's share of the strategies until the supervisor has an answer or they have all given up.
using Engine = void (*)(const Layout&, Supervisor&, Seat);

// With `Words` 0, the length is found at run time.
template <std::size_t Words>
void runEngine(const Layout& layout, Supervisor& supervisor, Seat seat);

Engine engineFor(const Layout& layout);

} // namespace gridwright::checker
