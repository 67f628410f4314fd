#pragma once

#include "core/base/plane.h"
#include "core/base/point.h"

#include <memory>
#include <string_view>

namespace gridwright {

// One of a cell's ways out. Each topology numbers its own from 0.
using Port = std::uint8_t;
using PortMask = std::uint8_t;

inline constexpr Port maxPorts = 8;

constexpr PortMask maskOf(Port port)
{
    return static_cast<PortMask>(1U << port);
}

struct Link {
    CellId cell = noCell;
    Port back = 0; // The port of `cell` that leads back.

    explicit constexpr operator bool() const { return cell != noCell; }
};

// Which cells there are and which are neighbours, whatever the walls. Immutable, so threads share it.
class Topology {
public:
    virtual ~Topology() = default;

    virtual std::string_view id() const = 0;
    virtual Size size() const = 0;
    virtual std::size_t cellCount() const = 0;
    virtual Port portCount() const = 0;

    // Empty where the port leads off the grid.
    virtual Link link(CellId cell, Port port) const = 0;

    virtual Point pointOf(CellId cell) const = 0;

    // noCell off the grid.
    virtual CellId cellAt(Point point) const = 0;

    // No route between the cells is shorter than this.
    virtual int leastSteps(CellId from, CellId to) const = 0;
};

using SharedTopology = std::shared_ptr<const Topology>;

} // namespace gridwright
