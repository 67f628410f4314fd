#pragma once

#include "core/formats/recognition.h"

// Our readers of drawings also claim texts in other symbols, and may then misread them. These tell when to
// believe the reader, and when the import.
namespace gridwright {

// Whether the format is a bare drawing, with no signature.
bool isDrawing(const Format& format);
// A maze with its endpoints on floor, or levels of which one is legal.
bool isSound(const Loaded& loaded);
// True of all that Gridwright has saved, so that such a file always opens as it was.
bool needsNoImport(const Loaded& native, const Source& source);
// Whether it is a level with the usual wall, floor, player and box. Any other character in it is then a slip,
// unless that is the commonest.
bool isInUsualSymbols(const Import& import);
// Whether its symbols are understood, but for which of them is the start or the goal.
bool asksOnlyForDirection(const Import& import);
bool isBetterThan(const Loaded& native, const Import& import);

} // namespace gridwright
