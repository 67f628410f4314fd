#pragma once

#include "core/maze/tiling.h"

#include <bit>

namespace gridwright {

using PortMask = std::uint8_t;

inline constexpr Port maxPorts = 8;

// On a weave grid, port 4 + n is a tunnel under the neighbour on side n, to the cell beyond.
inline constexpr Port firstTunnel = 4;

// On a square grid, 8 + n is the corner clockwise from side n. No wall stands there, but a search may cross.
inline constexpr Port firstCorner = 8;

constexpr PortMask maskOf(Port port)
{
    return static_cast<PortMask>(1U << port);
}

constexpr Port portOf(Direction direction)
{
    return static_cast<Port>(direction);
}

// Two sides of a square cell. Taking both for every cell lists each inner wall once.
inline constexpr Port rightSide = portOf(Direction::Right);
inline constexpr Port bottomSide = portOf(Direction::Down);

// The ports of a mask, as a list. portsIn() uses a table, because baseline x86-64 has no popcount instruction
// and a loop over bits would be mispredicted.
struct PortList {
    std::array<Port, maxPorts> ports{};
    std::uint8_t count = 0;

    constexpr auto begin() const { return ports.begin(); }
    constexpr auto end() const { return ports.begin() + count; }
};

inline const PortList& portsIn(unsigned mask)
{
    static constexpr auto lists = [] {
        std::array<PortList, 256> all{};
        for (unsigned each = 0; each < all.size(); ++each) {
            for (unsigned rest = each; rest != 0; rest &= rest - 1)
                all[each].ports[all[each].count++] = static_cast<Port>(std::countr_zero(rest));
        }
        return all;
    }();
    return lists[mask & 0xffU];
}

} // namespace gridwright
