#pragma once

#include "core/checker/bit_layout.h"
#include "core/checker/supervisor.h"

// The search is compiled once for each of several bitboard lengths, so that every loop over words unrolls
// while its code stays free of templates. CMakeLists.txt lists the same lengths as engine_per_size.cpp.
namespace gridwright::checker {

// Runs the strategies on up to `threads` threads, until the supervisor has a result or all of them have given
// up.
using Engine = void (*)(const Layout&, Supervisor&, int threads);

// With `Words` 0, the length is found at run time.
template <std::size_t Words>
void runEngine(const Layout& layout, Supervisor& supervisor, int threads);

Engine engineFor(const Layout& layout);

} // namespace gridwright::checker
