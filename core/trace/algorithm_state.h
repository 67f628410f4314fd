#pragma once

#include "core/base/plane.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <optional>

namespace gridwright {

// A byte for each cell.
enum class Layer : std::uint8_t {
    Ports,   // The mask of open ports.
    Tiles,   // A Tile.
    Marks,   // A Mark.
    Parents, // The port that leads to the cell's parent, plus one; 0 for none.
};

// Lists of words that exist only to explain a run. They grow as they are written, and 0 stands for nothing.
enum class Note : std::uint8_t {
    Distances,  // For each cell, as a number: moves from where the search began.
    Costs,      // For each cell, the cost so far.
    Estimates,  // For each cell, the estimate of the remaining cost.
    MouseCells, // For each cell, a MouseCell.
    Groups,     // For each cell, the set or room that it is in.
    Slots,      // The cells in the worklist, each plus one.
    Keys,       // For each slot, the whole part of its priority, plus one.
    Fractions,  // The fraction of that priority. A float would not keep the exact order.
    Ends,       // The worklist's first slot, and the one after its last.
    Links,      // Pairs of cells to join with a straight line, each plus one.
    Mouse,      // A word for each MouseWord.
};

// What a cell is to the running algorithm.
enum class Mark : std::uint8_t {
    None,
    Frontier,    // Found, and waiting its turn.
    Visited,     // Dealt with by a search.
    Carved,      // Part of the maze so far.
    Current,     // Being worked on.
    Path,        // On the live path of a depth-first walk.
    Abandoned,   // Walked into and backed out of.
    Route,       // On the answer.
    FarFrontier, // These two belong to a search from the goal.
    FarVisited,
    Scanned, // Looked at in passing.
    Flagged, // Picked out by an analysis.
};
inline constexpr std::size_t markCount = 12;

// A group's colour is its number modulo this.
inline constexpr std::uint32_t groupColourCount = 24;

// How many cells have each mark.
using Tally = std::array<std::int64_t, markCount>;

// A difference between two states. Being an exclusive or, it is undone by applying it again.
struct Change {
    static constexpr unsigned layerCount = 4;

    std::uint32_t index : 28;
    std::uint32_t target : 4; // The layers, and then the notes.
    std::uint32_t difference;

    static Change of(Layer layer, CellId cell, unsigned difference)
    {
        assert(indexOf(cell) < 1U << 28U);
        return {static_cast<std::uint32_t>(cell) & 0xfffffffU, static_cast<unsigned>(layer) & 0xfU,
                difference};
    }
    static Change of(Note note, std::size_t index, std::uint32_t difference)
    {
        assert(index < 1U << 28U);
        return {static_cast<std::uint32_t>(index) & 0xfffffffU,
                (static_cast<unsigned>(note) + layerCount) & 0xfU, difference};
    }

    bool isAboutCell() const { return target <= static_cast<unsigned>(Note::Groups) + layerCount; }
};
static_assert(sizeof(Change) == 8);

// The visible state of an algorithm: its layers and its notes.
class Planes {
public:
    Planes() = default;

    // No cell has a mark or a parent. Other layers are assigned by whoever needs them.
    explicit Planes(std::size_t cellCount)
    {
        (*this)[Layer::Marks] = Plane<std::uint8_t>(cellCount);
        (*this)[Layer::Parents] = Plane<std::uint8_t>(cellCount);
    }

    bool has(Layer layer) const { return (*this)[layer].size() > 0; }
    Plane<std::uint8_t>& operator[](Layer layer) { return m_layers[static_cast<std::size_t>(layer)]; }
    const Plane<std::uint8_t>& operator[](Layer layer) const
    {
        return m_layers[static_cast<std::size_t>(layer)];
    }

    Mark mark(CellId cell) const { return static_cast<Mark>((*this)[Layer::Marks][cell]); }
    void setMark(CellId cell, Mark mark) { (*this)[Layer::Marks][cell] = static_cast<std::uint8_t>(mark); }
    bool hasParent(CellId cell) const { return (*this)[Layer::Parents][cell] != 0; }
    std::uint8_t parentPort(CellId cell) const
    {
        return static_cast<std::uint8_t>((*this)[Layer::Parents][cell] - 1);
    }
    Tally tally() const;

    bool has(Note note) const { return !m_notes[static_cast<std::size_t>(note)].empty(); }
    std::uint32_t word(Note note, std::size_t index) const
    {
        const auto& words = m_notes[static_cast<std::size_t>(note)];
        return index < words.size() ? words[index] : 0;
    }
    void setWord(Note note, std::size_t index, std::uint32_t value)
    {
        apply(Change::of(note, index, word(note, index) ^ value));
    }

    // Encodes a number for a note. It is negated so that 0.0 does not become the word 0, which means no
    // value.
    static std::uint32_t wordFor(double number)
    {
        return std::bit_cast<std::uint32_t>(-static_cast<float>(number));
    }
    std::optional<double> number(Note note, std::size_t index) const
    {
        const std::uint32_t bits = word(note, index);
        return bits == 0 ? std::nullopt : std::optional<double>(-std::bit_cast<float>(bits));
    }

    void apply(Change change)
    {
        if (change.target < Change::layerCount) {
            assert(change.index < m_layers[change.target].size());
            m_layers[change.target][cellId(change.index)] ^= static_cast<std::uint8_t>(change.difference);
            return;
        }
        auto& words = m_notes[change.target - Change::layerCount];
        if (change.index >= words.size()) {
            // Reserve for every cell at once, since reallocating millions of words would stall a frame.
            words.reserve((*this)[Layer::Marks].size());
            words.resize(change.index + 1);
        }
        words[change.index] ^= change.difference;
    }

    friend bool operator==(const Planes& a, const Planes& b);

private:
    std::array<Plane<std::uint8_t>, Change::layerCount> m_layers;
    std::array<std::vector<std::uint32_t>, 11> m_notes;
};

} // namespace gridwright
