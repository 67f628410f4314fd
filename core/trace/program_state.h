#pragma once

#include "core/base/plane.h"

#include <deque>
#include <map>
#include <optional>
#include <string>

namespace gridwright {

enum class VariableKind : std::uint8_t { Value, List, Queue, Heap, Set, Dict };

// One row of a table: an item of a collection, a variable's name, a piece of output or a text on a cell.
struct ProgramEntry {
    std::string text = {};
    CellId cell = noCell;
    CellId target = noCell;                  // Of a dict's value that is itself a cell.
    VariableKind kind = VariableKind::Value; // Of a variable.
};

// The rows in the order of their slots.
using ProgramTable = std::map<std::int64_t, ProgramEntry>;

// The variable in slot n of the table of variables keeps its items in table FirstItems + n.
enum class TableId : std::uint32_t { Variables, Output, CellTexts, FirstItems };

constexpr TableId itemsOfVariable(std::int64_t slot)
{
    return static_cast<TableId>(static_cast<std::int64_t>(TableId::FirstItems) + slot);
}

// Sets or removes one row. Applying it swaps its entry with the table's, so applying it again undoes it.
struct ProgramEdit {
    TableId table;
    std::uint32_t step; // Counted from the first of its block.
    std::int64_t slot;
    std::optional<ProgramEntry> entry;
};

// What an outside program has told of itself, up to some step.
class ProgramState {
public:
    struct Variable {
        const std::string& name;
        VariableKind kind;
        const ProgramTable& items; // A plain value is one item.
    };

    const ProgramTable& operator[](TableId table) const;
    std::vector<Variable> variables() const;

    void apply(ProgramEdit& edit);

    std::vector<std::string> source; // It is the same at every step.

private:
    std::deque<ProgramTable> m_tables;
};

} // namespace gridwright
