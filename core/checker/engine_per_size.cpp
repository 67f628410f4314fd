#include "core/checker/engine_per_size.h"

namespace gridwright::checker {

template <>
void runEngine<0>(const Layout&, Supervisor&, int);
template <>
void runEngine<3>(const Layout&, Supervisor&, int);
template <>
void runEngine<4>(const Layout&, Supervisor&, int);
template <>
void runEngine<6>(const Layout&, Supervisor&, int);
template <>
void runEngine<10>(const Layout&, Supervisor&, int);

Engine engineFor(const Layout& layout)
{
    constexpr std::array<std::pair<std::size_t, Engine>, 4> fixed{
        {{3, runEngine<3>}, {4, runEngine<4>}, {6, runEngine<6>}, {10, runEngine<10>}}};
    for (const auto& [words, engine] : fixed) {
        if (layout.spotCount() <= 64 * words && layout.stride() < 64)
            return engine;
    }
    return runEngine<0>;
}

} // namespace gridwright::checker
