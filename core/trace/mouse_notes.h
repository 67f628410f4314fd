#pragma once

#include "core/trace/algorithm_state.h"

#include <string_view>

// How the run of a micromouse is kept in the notes.
namespace gridwright {

// The words of Note::Mouse.
enum class MouseWord : std::uint8_t {
    X,      // In half cells from the left edge of the board.
    Y,      // In half cells from its top edge.
    Facing, // In eighths of a turn, clockwise from up.
    OwnX,   // Of its cell, as its program counts.
    OwnY,
    Distance, // In cells.
    Turns,
    Score, // As a number.
};

// The letters of the mms protocol's colours.
inline constexpr std::string_view mouseColourLetters = "kbacgorwyBCAGRYOV";

// A cell's word of Note::MouseCells. In the masks, bit n is Direction n.
struct MouseCell {
    std::uint8_t colour = 0;  // Its place in mouseColourLetters, plus one.
    std::uint8_t sensed = 0;  // The walls that the mouse has seen or run into.
    std::uint8_t claimed = 0; // The walls that the program has marked.
    std::uint8_t visits = 0;  // It wraps. Its changes are what stops a run at this cell.

    static MouseCell in(const Planes& planes, CellId cell)
    {
        return std::bit_cast<MouseCell>(planes.word(Note::MouseCells, indexOf(cell)));
    }
    std::uint32_t word() const { return std::bit_cast<std::uint32_t>(*this); }
};

inline std::uint32_t mouseWordIn(const Planes& planes, MouseWord which)
{
    return planes.word(Note::Mouse, static_cast<std::size_t>(which));
}

} // namespace gridwright
