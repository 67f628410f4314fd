#pragma once

#include "core/trace/algorithm_state.h"

namespace gridwright {

// A word of Note::Weights: what a spanning tree algorithm knows of one wall.
struct WeighedWall {
    enum class State : std::uint8_t { Waiting, Frontier, Carved, Rejected };
    static constexpr std::size_t wallsToCell = 8;

    std::uint32_t weight = 0; // From 1. 0 for no wall.
    State state = State::Waiting;

    // A wall is kept with the lower of its two cells.
    static std::size_t indexAt(CellId cell, std::uint8_t port) { return indexOf(cell) * wallsToCell + port; }
    static CellId cellOf(std::size_t index) { return cellId(index / wallsToCell); }
    static std::uint8_t portOf(std::size_t index) { return static_cast<std::uint8_t>(index % wallsToCell); }

    static WeighedWall in(const Planes& planes, std::size_t index)
    {
        const std::uint32_t word = planes.word(Note::Weights, index);
        return {word >> 2U, static_cast<State>(word & 3U)};
    }
    std::uint32_t word() const { return weight << 2U | static_cast<std::uint32_t>(state); }
};

} // namespace gridwright
