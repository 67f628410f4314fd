#pragma once

#include "core/base/plane.h"

#include <boost/graph/properties.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace gridwright {

// A plane as a Boost property map. The plane must outlive it.
template <typename T>
auto propertyMap(Plane<T>& plane)
{
    return boost::make_function_property_map<CellId>([&plane](CellId cell) -> T& { return plane[cell]; });
}

// Boost's own colours take four bytes a cell.
enum class SearchColour : std::uint8_t { White, Grey, Black };

} // namespace gridwright

namespace boost {

template <>
struct color_traits<gridwright::SearchColour> {
    static constexpr auto white() { return gridwright::SearchColour::White; }
    static constexpr auto gray() { return gridwright::SearchColour::Grey; }
    static constexpr auto black() { return gridwright::SearchColour::Black; }
};

} // namespace boost
