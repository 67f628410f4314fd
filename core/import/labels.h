#pragma once

#include "core/import/transcript.h"

namespace gridwright {

// Leaves each labelled symbol its one role. A label that names a cell is for that cell alone where the role
// cannot be meant for all like it, as with a start on plain floor; the cell then gets a symbol of its own.
// Throws for a label that names nothing in the source.
void applyLabels(Transcript& transcript, std::span<const Label> labels);

// The labels after the user has clicked a cell of the transcript that they led to, and chosen a role. It
// replaces the label for the same symbol, and any other start.
std::vector<Label> withCellLabelled(const Transcript& transcript, std::vector<Label> labels, Point cell,
                                    Role role);

// The label that gives a symbol this role. Empty if it cannot be named.
std::optional<Label> labelFor(const Transcript& transcript, SymbolId symbol, Role role);

} // namespace gridwright
