#pragma once

#include <functional>
#include <map>
#include <vector>

namespace gridwright {

// Equal keys keep their order. Clang warns about the std::stable_sort of GCC 12's library.
template <typename T, typename Projection>
void sortStablyBy(std::vector<T>& values, Projection keyOf)
{
    std::multimap<std::decay_t<std::invoke_result_t<Projection, const T&>>, T> ordered;
    for (T& value : values) {
        auto key = std::invoke(keyOf, value);
        ordered.emplace(std::move(key), std::move(value));
    }
    values.clear();
    for (auto& [key, value] : ordered)
        values.push_back(std::move(value));
}

} // namespace gridwright
