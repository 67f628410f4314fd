#pragma once

#include "core/base/plane.h"

#include <array>
#include <initializer_list>

namespace gridwright {

enum class Layer : std::uint8_t {
    Ports,   // The mask of open ports.
    Marks,   // A Mark.
    Parents, // The port that leads to the cell's parent, plus one; 0 for none.
};

// What a cell is to the running algorithm.
enum class Mark : std::uint8_t {
    None,
    Frontier,  // Found, and waiting its turn.
    Visited,   // Dealt with by a search.
    Carved,    // Part of the maze so far.
    Current,   // Being worked on.
    Path,      // On the live path of a depth-first walk.
    Abandoned, // Walked into and backed out of.
    Route,     // On the answer.
};

// A difference between two states. Being an exclusive or, it is undone by applying it again.
struct Change {
    CellId cell;
    Layer layer;
    std::uint8_t difference;
};
static_assert(sizeof(Change) == 8);

// All that can be seen of an algorithm's state. It starts as zeros.
class Planes {
public:
    Planes() = default;
    Planes(std::size_t cellCount, std::initializer_list<Layer> layers)
    {
        for (const Layer layer : layers)
            (*this)[layer] = Plane<std::uint8_t>(cellCount);
    }

    bool has(Layer layer) const { return (*this)[layer].size() > 0; }
    Plane<std::uint8_t>& operator[](Layer layer) { return m_layers[static_cast<std::size_t>(layer)]; }
    const Plane<std::uint8_t>& operator[](Layer layer) const
    {
        return m_layers[static_cast<std::size_t>(layer)];
    }

    Mark mark(CellId cell) const { return static_cast<Mark>((*this)[Layer::Marks][cell]); }
    bool hasParent(CellId cell) const { return (*this)[Layer::Parents][cell] != 0; }
    std::uint8_t parentPort(CellId cell) const
    {
        return static_cast<std::uint8_t>((*this)[Layer::Parents][cell] - 1);
    }

    void apply(Change change) { (*this)[change.layer][change.cell] ^= change.difference; }

    friend bool operator==(const Planes&, const Planes&) = default;

private:
    std::array<Plane<std::uint8_t>, 3> m_layers;
};

} // namespace gridwright
